package outbound

import (
	"slices"

	"moongate/host/geo"
	"moongate/host/internal/net/view"
	"moongate/host/service/window"
	wire "moongate/host/wire/uo"
	"moongate/host/world"
)

// showMulti names a multi of the client's own files. A pack's design goes as an item for each part, which
// any client can draw and walk on, around an empty multi with which they can glide.
func (e *gameEncoder) showMulti(n *view.ShowMulti) {
	was, now := &n.Was, &n.Now
	step := wire.BoatStep{Serial: uint32(now.Serial), X: uint16(now.At.X), Y: uint16(now.At.Y), Z: int16(now.At.Z)}
	unchanged := *was == *now || n.Sail != nil
	switch {
	case now.Footprint == nil:
		e.put(&wire.Remove{Serial: uint32(was.Serial)})
	case !isDesign(now):
		if !unchanged || !n.Known() {
			e.put(multiItem(now, now.Serial, wire.KindMulti, uint16(now.Footprint.Client), now.At))
		}
	case n.View.Contains(now.At):
		if !unchanged || !n.Kept.Contains(was.At) {
			e.put(multiItem(now, now.Serial, wire.KindMulti, wire.EmptyMulti, now.At))
		}
	case was.Footprint != nil && (n.Sight.Contains(was.At) || !isDesign(was)):
		e.put(&wire.Remove{Serial: uint32(was.Serial)})
	}

	for i := 0; isDesign(was) && i < len(was.Footprint.Parts); i++ {
		stays := isDesign(now) && now.FirstPart == was.FirstPart && i < len(now.Footprint.Parts) && n.View.Contains(partAt(now, i))
		if !stays && n.Sight.Contains(partAt(was, i)) {
			e.put(&wire.Remove{Serial: uint32(was.FirstPart) + uint32(i)})
		}
	}
	for i := 0; isDesign(now) && i < len(now.Footprint.Parts); i++ {
		switch at, serial := partAt(now, i), now.FirstPart+world.Serial(i); {
		case !n.View.Contains(at) || at.Z < geo.MinZ || at.Z > geo.MaxZ || min(at.X, at.Y) < 0:
		case !unchanged || !n.Kept.Contains(partAt(was, i)) || len(step.Riders) == wire.MaxRiders/2:
			e.put(multiItem(now, serial, 0, now.Footprint.Parts[i].Graphic, at))
		case n.Sail != nil:
			step.Riders = append(step.Riders, rider(serial, at))
		}
	}
	if n.Sail != nil {
		e.sail(n, &step)
	}
}

func (e *gameEncoder) sail(n *view.ShowMulti, step *wire.BoatStep) {
	step.Speed, step.Direction = wire.BoatSpeed(n.Sail.Time), uint8(n.Sail.Direction)
	step.Facing = uint8(n.Sail.Multi.Multi().Facing())
	for _, r := range n.Riders {
		// Without smooth movement, ClassicUO would forget the size of a listed stack, and which way a corpse lies.
		if it, ok := r.(*world.Item); ok && (it.Amount() > 1 || it.Graphic() == world.CorpseGraphic || len(step.Riders) >= wire.MaxRiders*3/4) {
			e.showItem(it)
		} else if len(step.Riders) < wire.MaxRiders {
			step.Riders = append(step.Riders, rider(r.Serial(), r.Position()))
		}
	}
	if e.put(step); slices.Contains(n.Riders, world.Entity(n.Self)) {
		e.resumeWeather(n.Self)
	}
}

func isDesign(m *view.Multi) bool {
	return m.Footprint != nil && m.Footprint.Client == geo.NoClientMulti
}

func partAt(m *view.Multi, i int) geo.Point {
	p := &m.Footprint.Parts[i]
	return geo.Point{X: m.At.X + p.X, Y: m.At.Y + p.Y, Z: m.At.Z + p.Z, Map: m.At.Map}
}

func multiItem(m *view.Multi, serial world.Serial, kind uint8, graphic uint16, at geo.Point) *wire.GroundItem {
	return &wire.GroundItem{
		Kind: kind, Serial: uint32(serial), Graphic: graphic, Hue: m.Hue, Amount: 1, X: uint16(at.X), Y: uint16(at.Y), Z: int8(at.Z),
	}
}

func rider(serial world.Serial, at geo.Point) wire.Rider {
	return wire.Rider{Serial: uint32(serial), X: uint16(at.X), Y: uint16(at.Y), Z: int16(at.Z)}
}

// cursor has no preview for a design without a stand-in, since only a multi of the client's own can follow the mouse.
func (e *gameEncoder) cursor(n *window.Cursor) {
	if n.Preview.Footprint != nil && n.Preview.Client != geo.NoClientMulti {
		e.put(&wire.PlaceMulti{Cursor: n.ID, Multi: uint16(n.Preview.Client)})
	} else {
		e.put(&wire.Target{Ground: n.Ground, Cursor: n.ID, Intent: uint8(n.Intent)})
	}
}
