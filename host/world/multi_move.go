package world

import (
	"slices"
	"time"

	"moongate/host/geo"
	"moongate/host/service/phrase"
)

// Sailed says that a multi has moved one tile with its riders, whose own changes are not reported.
type Sailed struct {
	Multi     *Item
	From      geo.Point
	Direction geo.Direction
	Time      time.Duration // over which clients show the move
	Riders    []Rider
}

// Rider is an item or a mobile on a multi, and where it was before the move.
type Rider struct {
	Entity Entity
	From   geo.Point
}

// WasCarried reports whether the player has sailed. ClassicUO may then count its steps from 0 again at any time,
// by an option of which the shard is not told.
func (s *Session) WasCarried() bool { return s.carried }

// Aboard lists what is in or on a multi: items, then mobiles, then offline characters. What content has fixed to the map is not.
func (ms *Multis) Aboard(m *Multi) (all []Entity) {
	w, bounds := ms.world, m.Bounds()
	for it := range w.ItemsIn(bounds) {
		if m.Holds(it.Position()) && it.Multi() == nil && (it.fixtureID() == "" || it.Is(taken)) {
			all = append(all, it)
		}
	}
	for mob := range w.MobilesIn(bounds) {
		if m.Holds(mob.Position()) {
			all = append(all, mob)
		}
	}
	absent := func(mob *Mobile) bool { return !mob.deleted && !mob.InWorld() && m.Holds(mob.Position()) }
	if !m.absentKnown {
		var found []*Mobile
		for a := range w.accounts.All() {
			for _, mob := range a.characters {
				if absent(mob) {
					found = append(found, mob)
				}
			}
		}
		slices.SortFunc(found, func(a, b *Mobile) int { return int(a.serial) - int(b.serial) })
		assign(w, &m.absent, found)
		assign(w, &m.absentKnown, true)
	}
	for _, mob := range m.absent {
		if absent(mob) {
			all = append(all, mob)
		}
	}
	return all
}

// noteAbsent is for a character who has left the map, or has been put somewhere while offline.
func (ms *Multis) noteAbsent(mob *Mobile) {
	for m := range ms.In(geo.Around(mob.Position(), 0)) {
		if mob.IsPlayer() && m.absentKnown && !slices.Contains(m.absent, mob) {
			assign(ms.world, &m.absent, append(slices.Clone(m.absent), mob))
		}
	}
}

// Sail moves a multi one tile with all that is aboard, unless something is in the way.
func (ms *Multis) Sail(m *Multi, d geo.Direction, over time.Duration) *Obstruction {
	w, it := ms.world, m.item
	from := it.Position()
	to := from.Next(d)
	if o := ms.obstruction(m.footprint, to, it.kind.template.Multi.Floats, m); o != nil {
		return o
	}
	sailed, aboard := &Sailed{Multi: it, From: from, Direction: d, Time: over}, ms.Aboard(m)
	if o := ms.barred(m, aboard, from, to, 0); o != nil {
		return o
	}
	for _, e := range aboard {
		if mob, ok := e.(*Mobile); !ok || mob.InWorld() {
			sailed.Riders = append(sailed.Riders, Rider{e, e.Position()})
		}
	}
	w.changes.Notices = append(w.changes.Notices, Posted{Notice: sailed, Area: m.Bounds().Grow(1)})
	ms.carry(m, aboard, to, 0, Carried)
	return nil
}

// Turn faces a multi another way about its centre, with all that is aboard, unless something is in the way.
func (ms *Multis) Turn(m *Multi, facing geo.Direction) (*Obstruction, error) {
	t, at := m.item.kind.template, m.item.Position()
	f, err := ms.Footprint(t.ID, facing)
	if err != nil || facing == m.Facing() {
		return nil, err
	}
	if o := ms.obstruction(f, at, t.Multi.Floats, m); o != nil {
		return o, nil
	}
	quarters := int(facing/2) - m.item.quarters()
	if o := ms.barred(m, ms.Aboard(m), at, at, quarters); o != nil {
		return o, nil
	}
	return nil, ms.move(m, at, quarters)
}

// barred finds a rider who could not have walked to where the move would take them.
func (ms *Multis) barred(m *Multi, aboard []Entity, from, to geo.Point, quarters int) *Obstruction {
	bars := ms.world.movement.Barred
	ms.world.regions.moving = m
	defer func() { ms.world.regions.moving = nil }()
	for _, e := range aboard {
		if mob, ok := e.(*Mobile); ok && bars != nil && mob.InWorld() {
			if at := carried(mob.Position(), from, to, quarters); bars(mob, mob.Position(), at) {
				return &Obstruction{geo.BarsRider, at, mob}
			}
		}
	}
	return nil
}

// Travel puts a multi anywhere on the map, if the rules let every rider go along. Otherwise it returns why not.
func (ms *Multis) Travel(m *Multi, to geo.Point) (refusal string, err error) {
	w, from := ms.world, m.item.Position()
	if err := w.CheckPoint(to); err != nil {
		return "", err
	}
	var journeys []*Travel
	before := w.Begin()
	for _, e := range ms.Aboard(m) {
		if mob, ok := e.(*Mobile); ok && mob.InWorld() && refusal == "" {
			at := carried(mob.Position(), from, to, 0)
			t := &Travel{Mobile: mob, To: at, Cause: "multi"}
			// A rider cannot be sent somewhere else, and a handler may have sunk the boat.
			if refusal = w.movement.MayTravel(t); refusal == "" && (t.To != at || m.footprint == nil) {
				refusal = w.rules.Text(phrase.CannotGoThere)
			}
			journeys = append(journeys, t)
		}
	}
	if refusal == "" {
		err = ms.move(m, to, 0)
	}
	if refusal != "" || err != nil {
		w.Rollback(before) // those who were let through keep their fares
		return refusal, err
	}
	for _, t := range journeys {
		Emit(&w.bus, &Travelled{Mobile: t.Mobile, From: t.From, To: t.To, Cause: t.Cause})
	}
	w.Commit()
	return "", nil
}

// move puts a multi and its riders anywhere on the map, whether or not it fits.
func (ms *Multis) move(m *Multi, to geo.Point, quarters int) error {
	aboard, from := ms.Aboard(m), m.item.Position()
	for _, e := range aboard {
		if err := ms.world.CheckPoint(carried(e.Position(), from, to, quarters)); err != nil {
			return err
		}
	}
	ms.carry(m, aboard, to, quarters, Teleported)
	return nil
}

// carried is where p ends up when a multi's centre goes from one place to another, and it turns.
func carried(p, from, to geo.Point, quarters int) geo.Point {
	dx, dy := geo.Rotate(p.X-from.X, p.Y-from.Y, quarters)
	return geo.Point{X: to.X + dx, Y: to.Y + dy, Z: to.Z + p.Z - from.Z, Map: to.Map}
}

// carry runs no hook, and regions hear of it only once everything has arrived.
func (ms *Multis) carry(m *Multi, aboard []Entity, to geo.Point, quarters int, aspect Aspect) {
	w, it := ms.world, m.item
	from, was := it.Position(), m.footprint
	along := func(p geo.Point) geo.Point { return carried(p, from, to, quarters) }
	w.Begin()
	defer w.Commit()

	// What has been lifted from the deck must not fall back into the sea.
	for player := range w.PlayersIn(m.Bounds().Grow(ViewRange)) {
		if s := player.Session(); s != nil && s.drag.item != nil && s.drag.origin.OnGround() && m.Holds(s.drag.origin.At) {
			assign(w, &s.drag.origin.At, along(s.drag.origin.At))
		}
	}
	w.touchItem(it)
	w.slide(it, to, it.flags&^quartersMask|ItemFlag((it.quarters()+quarters)&3)<<quartersShift)
	for _, e := range aboard {
		switch e := e.(type) {
		case *Item:
			if aspect != Carried {
				w.touchItem(e)
			}
			w.slide(e, along(e.Position()), e.flags)
		case *Mobile:
			if home := e.Home(); !e.IsPlayer() && was.Holds(from, home) {
				w.SetHome(e, along(home))
			}
			if order := e.Instructions().Order; order != nil && order.Place != nil && was.Holds(from, *order.Place) {
				w.EditInstructions(e, func(instructions *Instructions) {
					instructions.Order = &Order{order.Kind, order.Target, new(along(*order.Place))}
				})
			}
			w.shift(e, spotOf(along(e.Position())), e.facing.Turn(2*quarters), false, aspect)
			if s := e.Session(); s != nil && aspect == Carried {
				s.carried = true
			} else {
				w.Place(s)
			}
			w.queueRegionEvents(e)
		}
	}
}

// slide moves an item along the ground. Unlike relocate, it leaves windows open on it and tells no onlooker.
func (w *World) slide(it *Item, to geo.Point, flags ItemFlag) {
	from, old, index := it.Location(), it.flags, w.unlink(it)
	it.flags = flags
	w.link(it, Ground(to), -1)
	w.markUnsaved(it)
	w.OnUndo(func() {
		w.unlink(it)
		it.flags = old
		w.link(it, from, index)
	})
}
