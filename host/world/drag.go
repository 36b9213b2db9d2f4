package world

import (
	"cmp"

	"moongate/host/geo"
	"moongate/host/pack"
	"moongate/host/service/phrase"
)

// drag is the item on a session's cursor, and how to put it back.
type drag struct {
	item   *Item
	origin Location
	rest   *Item     // what was left of the stack
	stood  geo.Point // where the player was
	before []fill    // how full the origin was, and the player: the item always fits back in
	decays uint64
}

// Dragging is the item on the session's cursor, or nil.
func (s *Session) Dragging() *Item { return s.drag.item }

// Lift moves amount of an item to the player's cursor, or tells them why not.
// The lifted part keeps the serial, as clients expect.
func (w *World) Lift(s *Session, serial Serial, amount int) {
	if refusal := w.lift(s, w.items.get(serial), amount); refusal != Allowed {
		w.Post(s, &DragEnded{Item: serial, Refusal: refusal})
	}
}

func (w *World) lift(s *Session, it *Item, amount int) Refusal {
	if held := s.drag.item; held != nil {
		// The client has lost track of its cursor, so start it afresh.
		w.bounce(s, held, Declined)
		return AlreadyHolding
	}
	if it == nil {
		return CannotLift
	}
	m := s.mobile
	refusal, stands := w.access(m, it, ToLift, w.rules.HandReach())
	if refusal != Allowed {
		return refusal
	}
	if Emit(&w.bus, &ItemLift{Player: m, Item: it}).Cancelled || it.deleted {
		return Declined
	}
	if !w.RunHook(HookLift, it, m, nil) || it.Worn() && !w.RunHook(HookUnequip, it, it.mobile, nil) || !stands() {
		return Declined
	}
	d := drag{item: it, origin: it.Location(), stood: m.Position(), before: w.fills(it.Location()), decays: it.decayTick()}
	if amount = max(amount, 1); amount < it.Amount() && !it.Worn() {
		var err error
		if d.rest, err = w.split(it, amount); err != nil {
			return CannotLift
		}
		w.succeed(it, d.rest)
	}
	w.relocate(it, Location{Mobile: s.mobile})
	assign(w, &s.drag, d)
	w.Post(s, &Lifted{Item: it})
	return Allowed
}

// finishDrag runs try on the dragged item, if serial names it, and puts it back unless try found it a place.
func (w *World) finishDrag(s *Session, serial Serial, try func(*Item) Refusal) {
	it := s.drag.item
	if it == nil || it.serial != serial {
		if it != nil {
			w.bounce(s, it, Declined)
		}
		w.Post(s, &DragEnded{Item: serial, Refusal: Declined})
		return
	}
	if refusal := try(it); s.drag.item == it {
		w.bounce(s, it, refusal)
	}
}

func (w *World) bounce(s *Session, it *Item, why Refusal) {
	fell := w.putBack(s)
	w.Post(s, &DragEnded{Item: it.serial, Refusal: why})
	if fell {
		w.Tell(s.mobile, w.rules.Text(phrase.AtYourFeet))
		Emit(&w.bus, &ItemDropped{Player: s.mobile, Item: it})
	}
}

// CancelDrag puts back what a mobile has on its cursor, if anything.
func (w *World) CancelDrag(m *Mobile) {
	if s := m.Session(); s != nil && s.drag.item != nil {
		w.bounce(s, s.drag.item, Declined)
	}
}

// completeDrop ends a drag in success, and returns the item or the stack that it has joined.
func (w *World) completeDrop(s *Session, plan dropPlan) *Item {
	it := s.drag.item
	assign(w, &s.drag, drag{})
	w.spawners.RemoveMember(it)
	if plan.stack != nil {
		w.merge(it, plan.stack)
	} else {
		w.relocate(it, plan.to)
	}
	w.Post(s, &DragEnded{Item: it.serial})
	return cmp.Or(plan.stack, it)
}

// takeFromCursor takes an item off a cursor because a script has other plans for it.
func (w *World) takeFromCursor(it *Item) {
	if !it.Dragged() {
		return
	}
	if s := it.mobile.Session(); s != nil && s.drag.item == it {
		assign(w, &s.drag, drag{})
		w.spawners.RemoveMember(it)
		w.Post(s, &DragEnded{Item: it.serial, Refusal: Declined})
	}
}

// putBack returns the dragged item to where it came from, if the player could drop it there now, or else to
// the backpack. It reports whether there was no room there either, so that it fell to the player's feet.
func (w *World) putBack(s *Session) (fell bool) {
	d, m := s.drag, s.mobile
	returns := w.mayReturn(s)
	if s.drag.item != d.item {
		return false
	}
	joins := d.rest != nil && d.rest.Location() == d.origin && alike(d.item, d.rest)
	// What was worn is not weighed again: its equip hook has already run.
	returns = returns && (d.origin.Mobile != nil || w.fits(d.origin, joins, d.item) == Allowed)
	backpack := m.Wearing(pack.LayerBackpack)
	packs := !returns && backpack != nil && w.Fits(Inside(backpack), d.item) == Allowed
	assign(w, &s.drag, drag{})
	switch {
	case returns && w.Move(d.item, d.origin) == nil:
		if joins {
			w.rejoin(d.rest, d.item)
		}
		w.setDecay(d.item, d.decays)
	case returns || packs:
		w.putInBackpack(d.item, m)
	default:
		w.spawners.RemoveMember(d.item)
		w.relocate(d.item, Ground(m.Position()))
		return true
	}
	return false
}

func (w *World) mayReturn(s *Session) bool {
	d, m := s.drag, s.mobile
	switch box := d.origin.Container; {
	case box != nil:
		return w.windows.SeesInside(s, box) && w.Access(m, box, ToFill, w.rules.HandReach()) == Allowed
	case d.origin.Mobile != nil:
		// The unequip hook has run, so the equip hook must too.
		return d.origin.Mobile == m && m.Wearing(d.origin.Layer) == nil && w.RunHook(HookEquip, d.item, m, nil)
	}
	return m.Position() == d.stood || w.ReachPoint(m, d.origin.At, w.rules.HandReach()) == Allowed
}

// Equip puts the dragged item on the player, on the layer that the item belongs on.
func (w *World) Equip(s *Session, serial, wearer Serial) {
	w.finishDrag(s, serial, func(it *Item) Refusal {
		m, layer := s.mobile, w.LayerOf(it)
		switch {
		case wearer != m.serial:
			return NotYours
		case !w.rules.wearable(layer) || m.Wearing(layer) != nil:
			return CannotWear
		case w.Fits(WornBy(m, layer), it) != Allowed:
			return TooHeavy
		case Emit(&w.bus, &ItemEquip{Player: m, Item: it}).Cancelled || s.drag.item != it:
			return Declined
		case !w.RunHook(HookEquip, it, m, nil) || s.drag.item != it || m.Wearing(layer) != nil:
			return Declined
		}
		w.completeDrop(s, dropPlan{to: WornBy(m, layer)})
		return Allowed
	})
}
