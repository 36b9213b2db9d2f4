package view

import (
	"slices"

	"moongate/host/geo"
	"moongate/host/world"
)

// Multi is a multi as a client is shown it. The zero Multi is none.
type Multi struct {
	Serial, FirstPart world.Serial
	Footprint         *geo.Footprint
	At                geo.Point
	Hue               uint16
}

// Bounds is the tiles around it.
func (m *Multi) Bounds() geo.Rect {
	if m.Footprint == nil {
		return geo.Nowhere()
	}
	return m.Footprint.Around(m.At)
}

// ShowMulti takes a client from what it was shown of a multi to what it should have now. It is also
// sent when only the view has moved, for a protocol that shows the parts one by one.
type ShowMulti struct {
	Was, Now Multi
	// The client was shown what is in Sight, still has what is in Kept, and should now have what is in View.
	Sight, Kept, View geo.Rect

	// Sail is set if one step leads from Was to Now. Riders, which the client knows, have come along, and may include Self.
	Sail   *world.Sailed
	Riders []world.Entity
	Self   *world.Mobile
}

// Known reports whether the client still has the multi as it was, if it takes multis whole.
func (n *ShowMulti) Known() bool { return !n.Was.Bounds().Intersect(n.Kept).Empty() }

// sailed notes a sail for those who may have seen any of it. They are told at the tick, with everything in its last place.
func (s *Sender) sailed(n *world.Sailed, area geo.Rect) {
	note := func(v *viewer) {
		if v != nil && (len(v.sails) == 0 || v.sails[len(v.sails)-1] != n) {
			v.sails = append(v.sails, n)
		}
	}
	for c := range cellsOf(area).except(cellsOf(geo.Nowhere())) {
		for _, v := range s.watched[c] {
			if overlaps(&v.sight, &area) {
				note(v)
			}
		}
	}
	for _, r := range n.Riders {
		if m, ok := r.Entity.(*world.Mobile); ok {
			note(s.player(m.Session())) // they may have come aboard since the last tick
		}
	}
}

// followMultis brings a viewer's multis up to date. They alone are listed for each viewer, since one
// is in view when any part of it is, and may have changed its shape.
func (wk *worker) followMultis(v *viewer, view geo.Rect) {
	multis := wk.sender.world.Multis()
	if multis.Count()+len(v.multis)+len(v.sails) == 0 || v.kept == view && !wk.sender.multisChanged {
		return
	}
	encoder, before := wk.encoders[v.protocol], append(wk.multis[:0], v.multis...)
	// v.sight is emptied when the map is shown again, but a UO client forgets nothing unless it is another map.
	sight := v.multiSight
	before = slices.DeleteFunc(before, func(m Multi) bool { return m.At.Map != view.Map })
	v.multis, v.multiSight = v.multis[:0], view
	tell := func(was, now Multi) {
		n := &wk.multi
		*n = ShowMulti{Was: was, Now: now, Sight: sight, Kept: v.kept.Intersect(view), View: view, Self: v.mobile, Riders: n.Riders[:0]}
		if bounds := now.Bounds(); was == now && encloses(&n.Kept, &bounds) {
			return
		}
		if i := slices.IndexFunc(v.sails, n.glides); i >= 0 {
			n.Sail = v.sails[i]
			v.sails = slices.Delete(v.sails, i, i+1)
			wk.followRiders(v, n.Sail, n)
		}
		wk.out = encoder.Append(wk.out, n)
	}
	for m := range multis.In(view) {
		if it := m.Item(); v.observer.Sees(it.Secrecy()) {
			var was Multi
			now := Multi{it.Serial(), m.FirstPart(), m.Footprint(), it.Position(), it.Hue()}
			if i := slices.IndexFunc(before, func(m Multi) bool { return m.Serial == now.Serial }); i >= 0 {
				was = before[i]
				before = slices.Delete(before, i, i+1)
			}
			tell(was, now)
			v.multis = append(v.multis, now)
		}
	}
	for _, gone := range before {
		tell(gone, Multi{})
	}
	for _, sail := range v.sails {
		wk.followRiders(v, sail, nil)
	}
	clear(v.sails)
	wk.multis, v.sails = before, v.sails[:0]
}

// glides reports whether a sail is all that has changed, and the client can follow it. ClassicUO has a design by its centre.
func (n *ShowMulti) glides(sail *world.Sailed) bool {
	moved := n.Was
	moved.At = moved.At.Next(sail.Direction)
	return sail.Multi.Serial() == n.Was.Serial && sail.From == n.Was.At && moved == n.Now && n.Known() &&
		(n.Was.Footprint.Client != geo.NoClientMulti || n.Kept.Contains(n.Was.At) && n.View.Contains(n.Now.At))
}

// followRiders lists in glide, which may be nil, the riders that can go with it. The others are shown anew or forgotten.
func (wk *worker) followRiders(v *viewer, sail *world.Sailed, glide *ShowMulti) {
	w := wk.sender.world
	for _, r := range sail.Riders {
		e := r.Entity
		it, isItem := e.(*world.Item)
		switch at := r.From.Next(sail.Direction); {
		case !w.Perceives(v.session, e):
			stays := v.sight.Contains(at) && world.InView(v.mobile.Position()).Contains(at)
			if v.sight.Contains(r.From) && !stays && wk.was.Sees(e.(interface{ Secrecy() world.Secrecy }).Secrecy()) {
				wk.forget(v, e)
			}
		case isItem && !it.OnGround():
		case glide != nil && glide.Kept.Contains(r.From) && e.Position().Distance(at) <= 1 && (!isItem || e.Position() == at):
			glide.Riders = append(glide.Riders, e)
		case e == world.Entity(v.mobile):
			wk.shows = wk.encoders[v.protocol].Append(wk.shows, &world.Placed{Mobile: v.mobile})
		default:
			wk.show(v, e)
		}
	}
}
