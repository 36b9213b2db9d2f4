package world

import (
	"moongate/host/geo"
	"moongate/host/pack"
)

// ItemDrop is emitted when a player is about to let go of any item where it can go, before its hook.
type ItemDrop struct {
	Player    *Mobile
	Item      *Item
	Target    Entity   `lua:"-"` // what it is dropped on; nil for the ground
	To        Location `lua:"-"` // where it will be; for an offer, the ground under Target
	Cancelled bool
}

// ItemDropped is emitted when a player has put an item down or away, or it has fallen from their cursor to their feet.
type ItemDropped struct {
	Player *Mobile
	Item   *Item // If it has joined a stack, this is that stack.
	Joined bool  // Whether it has joined a stack.
}

// dropPlan is where a dropped item ends up: at a location, or in the stack that is there.
type dropPlan struct {
	to    Location
	stack *Item
}

// Drop lets go of the dragged item. With no target, at is a place on the ground.
// On a container it is a pixel in its window, or negative for anywhere.
func (w *World) Drop(s *Session, serial, target Serial, at geo.Point) {
	w.finishDrag(s, serial, func(it *Item) Refusal {
		m, onto := s.mobile, w.Entity(target)
		if onto == nil && target != 0 {
			return OutOfSight
		}
		if other, ok := onto.(*Mobile); ok && other != m {
			return w.offer(s, it, other)
		}
		item, _ := onto.(*Item)
		if onto == m {
			if item, at = m.Wearing(pack.LayerBackpack), Inside(nil).At; item == nil {
				return NoRoom
			}
		}
		refusal, stands := Allowed, func() bool { return true }
		receiver := w.receiver(s, it, item)
		if receiver != nil {
			if refusal, stands = w.access(m, receiver, ToFill, w.rules.HandReach()); refusal != Allowed {
				return refusal
			}
		}
		plan, refusal := w.planDrop(m, it, item, at)
		if refusal != Allowed {
			return refusal
		}
		if !w.mayDrop(s, it, onto, plan.to) || !stands() || w.receiver(s, it, item) != receiver {
			return Declined
		}
		if plan, refusal = w.planDrop(m, it, item, at); refusal != Allowed { // again, as the scripts left things
			return refusal
		}
		Emit(&w.bus, &ItemDropped{Player: m, Item: w.completeDrop(s, plan), Joined: plan.stack != nil})
		return Allowed
	})
}

// receiver is what a player needs access to in order to drop it on target. It is nil for the ground.
func (w *World) receiver(s *Session, it, target *Item) *Item {
	switch {
	case target == nil || !w.Perceives(s, target) || w.IsContainer(target) && !alike(it, target):
		return target
	case target.container != nil:
		return target.container
	case target.OnGround() && !alike(it, target):
		return nil
	}
	return target
}

// mayDrop asks the scripts, and reports whether they agree and have left the item on the cursor.
func (w *World) mayDrop(s *Session, it *Item, onto Entity, to Location) bool {
	return s.drag.item == it && !Emit(&w.bus, &ItemDrop{Player: s.mobile, Item: it, Target: onto, To: to}).Cancelled &&
		s.drag.item == it && w.RunHook(HookDrop, it, s.mobile, onto) && s.drag.item == it
}

func (w *World) offer(s *Session, it *Item, to *Mobile) Refusal {
	if refusal := w.Reach(s.mobile, to, w.rules.HandReach()); refusal != Allowed {
		return refusal
	}
	if w.mayDrop(s, it, to, Ground(to.Position())) && !to.deleted {
		Emit(&w.bus, &Offer{Player: s.mobile, Target: to, Item: it})
	}
	return Declined
}

// planDrop works out where an item that is dropped on target (nil for the ground) ends up.
func (w *World) planDrop(m *Mobile, it, target *Item, at geo.Point) (dropPlan, Refusal) {
	switch {
	case target == nil:
		return w.planGroundDrop(m, it, at)
	case alike(it, target):
		return w.planMerge(it, target)
	case w.IsContainer(target):
		return w.planContainerDrop(it, Location{Container: target, At: at})
	case target.container != nil:
		return w.planContainerDrop(it, target.Location())
	case target.OnGround():
		return w.planGroundDrop(m, it, target.Position())
	}
	return dropPlan{}, NoRoom
}

func (w *World) planContainerDrop(it *Item, to Location) (dropPlan, Refusal) {
	if to.At.X < 0 {
		if stack := stackFor(it, to.Container); stack != nil {
			return w.planMerge(it, stack)
		}
	}
	to, err := w.resolveLocation(it, to)
	if err != nil {
		return dropPlan{}, NoRoom
	}
	return dropPlan{to: to}, w.Fits(to, it)
}

func (w *World) planMerge(it, stack *Item) (dropPlan, Refusal) {
	return dropPlan{stack.Location(), stack}, w.fits(stack.Location(), true, it)
}

// planGroundDrop ignores the client's height: the item settles on the highest surface within arm's reach.
func (w *World) planGroundDrop(m *Mobile, it *Item, at geo.Point) (dropPlan, Refusal) {
	const armHeight = 16 // whatever the rules' reach, or things would land on the floor above
	here, hand := m.Position(), w.rules.HandReach()
	at.Z, at.Map = min(here.Z+min(armHeight, hand.Height), geo.MaxZ), here.Map
	if !hand.Covers(here, at) || w.CheckPoint(at) != nil {
		return dropPlan{}, TooFar
	}
	at, ok := w.resting(at, int(w.terrain.Tile(it.Graphic()).Height))
	if !ok {
		return dropPlan{}, NoRoom
	}
	return dropPlan{to: Ground(at)}, w.ReachPoint(m, at, hand)
}
