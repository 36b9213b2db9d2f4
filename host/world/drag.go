package world

import "moongate/host/geo"

// drag is the item on a session's cursor, and how to put it back.
type drag struct {
	item   *Item
	origin Location
	rest   *Item // what was left of the stack
}

// Dragging is the item on the session's cursor, or nil.
func (s *Session) Dragging() *Item { return s.drag.item }

// Lift moves amount of an item to the player's cursor, or tells them why not.
// The lifted part keeps the serial, as clients expect.
func (w *World) Lift(s *Session, serial Serial, amount int) {
	if refusal := w.lift(s, w.items[serial], amount); refusal != Allowed {
		w.Post(s, &DragEnded{Item: serial, Refusal: refusal})
	}
}

func (w *World) lift(s *Session, it *Item, amount int) Refusal {
	if held := s.drag.item; held != nil {
		// The client has lost track of its cursor, so start it afresh.
		w.bounce(s, held, Declined)
		return AlreadyHolding
	}
	if refusal := w.mayLift(s, it); refusal != Allowed {
		return refusal
	}
	if Emit(&w.bus, &ItemLift{Player: s.mobile, Item: it}).Cancelled || it.deleted {
		return Declined
	}
	if !w.RunHook(HookLift, it, s.mobile, nil) || it.Worn() && !w.RunHook(HookUnequip, it, s.mobile, nil) {
		return Declined
	}
	if w.mayLift(s, it) != Allowed {
		return Declined // a hook has moved it
	}
	d := drag{item: it, origin: it.Location()}
	if amount = max(amount, 1); amount < it.Amount() && !it.Worn() {
		var err error
		if d.rest, err = w.split(it, amount); err != nil {
			return CannotLift
		}
	}
	w.relocate(it, Location{Mobile: s.mobile})
	assign(w, &s.drag, d)
	w.Post(s, &Lifted{Item: it})
	return Allowed
}

func (w *World) mayLift(s *Session, it *Item) Refusal {
	if it == nil {
		return CannotLift
	}
	if refusal := w.Reach(s, it); refusal != Allowed {
		return refusal
	}
	if !it.Movable() || it.Worn() && !w.rules.wearable(it.layer) {
		return CannotLift
	}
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
	w.putBack(s)
	w.Post(s, &DragEnded{Item: it.serial, Refusal: why})
}

// CancelDrag puts back what a mobile has on its cursor, if anything.
func (w *World) CancelDrag(m *Mobile) {
	if s := m.Session(); s != nil && s.drag.item != nil {
		w.bounce(s, s.drag.item, Declined)
	}
}

// completeDrop ends a drag in success: the item joins stack, or else goes to a resolved location.
func (w *World) completeDrop(s *Session, to Location, stack *Item) Refusal {
	it := s.drag.item
	assign(w, &s.drag, drag{})
	if stack != nil {
		w.merge(it, stack)
	} else {
		w.relocate(it, to)
	}
	w.Post(s, &DragEnded{Item: it.serial})
	return Allowed
}

// takeFromCursor takes an item off a cursor because a script has other plans for it.
func (w *World) takeFromCursor(it *Item) {
	if !it.Dragged() {
		return
	}
	if s := it.mobile.Session(); s != nil && s.drag.item == it {
		assign(w, &s.drag, drag{})
		w.Post(s, &DragEnded{Item: it.serial, Refusal: Declined})
	}
}

// putBack returns the dragged item to where it came from, or else to the backpack, or else to the player's feet.
func (w *World) putBack(s *Session) {
	d, m := s.drag, s.mobile
	if d.item == nil {
		return
	}
	usable := d.origin.Container == nil || d.origin.Container.Holder() == nil || d.origin.Container.Holder() == m
	if d.origin.Mobile != nil {
		// The unequip hook has run, so the equip hook must too.
		usable = m.Wearing(d.origin.Layer) == nil && w.RunHook(HookEquip, d.item, m, nil)
		if s.drag.item != d.item {
			return
		}
	}
	assign(w, &s.drag, drag{})
	if usable && d.rest != nil && d.rest.Location() == d.origin && alike(d.item, d.rest) {
		w.merge(d.rest, d.item)
	}
	if usable && w.Move(d.item, d.origin) == nil {
		return
	}
	w.putInBackpack(d.item, m)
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
		case Emit(&w.bus, &ItemEquip{Player: m, Item: it}).Cancelled || s.drag.item != it:
			return Declined
		case !w.RunHook(HookEquip, it, m, nil) || s.drag.item != it || m.Wearing(layer) != nil:
			return Declined
		}
		return w.completeDrop(s, WornBy(m, layer), nil)
	})
}

// Drop lets go of the dragged item. With no target, at is a place on the ground.
// On a container it is a pixel in its window, or negative for anywhere.
func (w *World) Drop(s *Session, serial, target Serial, at geo.Point) {
	w.finishDrag(s, serial, func(it *Item) Refusal {
		onto := w.Entity(target)
		if onto == nil && target != 0 {
			return OutOfSight
		}
		if m, ok := onto.(*Mobile); ok && m != s.mobile {
			return w.offer(s, it, m)
		}
		if _, _, refusal := w.planDrop(s, it, onto, at); refusal != Allowed {
			return refusal
		}
		if !w.RunHook(HookDrop, it, s.mobile, onto) || s.drag.item != it {
			return Declined
		}
		to, stack, refusal := w.planDrop(s, it, onto, at) // again, as the hook left things
		if refusal != Allowed {
			return refusal
		}
		return w.completeDrop(s, to, stack)
	})
}

func (w *World) offer(s *Session, it *Item, to *Mobile) Refusal {
	switch {
	case s.mobile.Position().Distance(to.Position()) > reachRange:
		return TooFar
	case !w.Perceives(s, to) || !w.InSight(s.mobile, to):
		return OutOfSight
	}
	if w.RunHook(HookDrop, it, s.mobile, to) && s.drag.item == it {
		Emit(&w.bus, &Offer{Player: s.mobile, Target: to, Item: it})
	}
	return Declined
}
