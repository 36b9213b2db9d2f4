package ai

import (
	"moongate/host/geo"
	"moongate/host/world"
)

// followGap is how many tiles a monster lets the one whom it follows or guards get ahead.
const followGap = 2

// heedOrder has a thinking monster drop what it was doing, if its order has changed.
func (s *System) heedOrder(m *world.Mobile) {
	order, old := m.Instructions().Order, s.extraOf(m).order
	if order == old {
		return
	}
	s.ensureExtra(m.Slot()).order = order
	t := s.evaluationOf(m)
	switch {
	case t.mode == dying:
	case t.ordered(Guarding) && old != nil && old.Kind == Guarding && order.Place != nil && old.Place != nil && order.Place.Distance(*old.Place) <= 1:
		// Its post is on a boat under way, which is no reason to break off a fight.
	case t.ordered(Attacking) && s.quarry(&t) != nil:
		s.engage(&t, s.quarry(&t))
	case order == nil && old.Kind == Attacking && t.mode == hunting:
		s.giveUp(&t)
	default:
		s.setMode(m.Slot(), atEase)
	}
	s.wake(m)
}

func (t *evaluation) ordered(kind string) bool { return t.order != nil && t.order.Kind == kind }

// mayFight reports whether a monster's order lets it fight m.
func (t *evaluation) mayFight(m *world.Mobile) bool {
	return t.order == nil || t.ordered(Attacking) && m.Serial() == t.order.Target || t.ordered(Guarding) && m.Serial() != t.order.Target
}

// quarry is whom a monster has been ordered to attack, if they are still to be had.
func (s *System) quarry(t *evaluation) *world.Mobile {
	target := s.world.Mobile(t.order.Target)
	if target == nil || !noticeable(target, t.self) || target == t.extra.target && s.lost(t) {
		return nil
	}
	return target
}

// ward is whom a monster has been ordered to follow or guard, if it can tell where they are.
func (s *System) ward(t *evaluation) *world.Mobile {
	ward := s.world.Mobile(t.order.Target)
	if ward == nil || !ward.InWorld() || ward.Position().Map != t.at.Map || ward != t.self.Master() && !ward.VisibleTo(t.self) {
		return nil
	}
	return ward
}

// post is the place that a guard keeps to.
func (s *System) post(t *evaluation) geo.Point {
	if t.order.Place != nil {
		return *t.order.Place
	} else if ward := s.ward(t); ward != nil {
		return ward.Position()
	}
	return t.self.Home()
}

// orderDecides reports whether a monster's order takes this think. How to fight is left to its tree or brain,
// and so is whom a guard at its post picks a fight with.
func (s *System) orderDecides(t *evaluation) bool {
	switch {
	case t.ordered(Attacking):
		return t.mode != hunting || s.quarry(t) == nil
	case !t.ordered(Guarding) || s.outlived(t):
		return true
	case t.mode == hunting:
		return s.lost(t)
	}
	_, away := s.errand(t)
	return away || s.threat(t) != nil
}

// outlived reports whether the one whom an order is about is gone for good. A master may be back from another world.
func (s *System) outlived(t *evaluation) bool {
	serial := t.order.Target
	return serial != 0 && serial != t.self.Instructions().Master && s.world.Mobile(serial) == nil
}

// errand is where an order wants the monster, and whether it has yet to get there.
func (s *System) errand(t *evaluation) (goal geo.Point, away bool) {
	if t.order.Place == nil {
		ward := s.ward(t)
		if ward == nil {
			return t.at, false
		}
		return ward.Position(), t.at.Distance(ward.Position()) > followGap
	}
	goal = *t.order.Place
	if t.at.Distance(goal) > 1 {
		return goal, true
	}
	if spot, ok := s.world.StandingFor(goal, t.self.Moves()); ok {
		return spot, !arrived(t.at, spot)
	}
	return goal, false // beside an anvil is as near as it can get
}

// threat is who fights the one whom a guard guards, or else a foe that it sees near its post.
func (s *System) threat(t *evaluation) *world.Mobile {
	foe := s.foeOf(t, s.ward(t))
	if foe == nil {
		if foe = s.enemy(t); !s.worthJoining(t, foe) {
			return nil
		}
	}
	return foe
}

// obey carries out an order. One that is over changes the monster's state at once, through InstructionsChanged.
func (s *System) obey(t *evaluation) {
	over := s.outlived(t)
	switch goal, away := s.errand(t); {
	case over:
	case t.ordered(Attacking):
		quarry := s.quarry(t)
		over = quarry == nil
		s.engage(t, quarry)
	case t.mode == hunting:
		s.setMode(int(t.slot), atEase)
	case t.ordered(Guarding) && s.threat(t) != nil:
		s.engage(t, s.threat(t))
	case away:
		s.walkTo(t, goal, 0)
	case t.ordered(Going):
		over = true
		s.world.SetHome(t.self, t.at)
		s.pending = append(s.pending, pendingEvent{kind: arrivedThere, self: t.self, place: t.order.Place})
	}
	if over {
		_ = s.CancelOrder(t.self) // only a player is refused
	}
}

// forbids reports whether an order rules out what a monster's tree or brain has chosen.
func (t *evaluation) forbids(kind actionKind) bool {
	switch kind {
	case obey, emit:
		return false
	case patrol, follow, goHome:
		return true
	case attack, chase, confront, flee:
		return !t.ordered(Attacking) && !t.ordered(Guarding)
	}
	return !t.ordered(Guarding) // the rest take a target, or drop one
}
