package ai

import (
	"errors"
	"fmt"

	"moongate/host/geo"
	"moongate/host/world"
)

// The kinds of order. An order comes before a monster's tree or brain, so it means the same on every backend.
const (
	Following = "follow"
	Staying   = "stay"
	Guarding  = "guard"
	Attacking = "attack"
	Going     = "go"
)

// Order replaces a monster's order. Without a target or a place, it follows or guards its master, and stays where it is.
func (s *System) Order(m *world.Mobile, kind string, target *world.Mobile, place *geo.Point) error {
	if target == nil && (kind == Following || kind == Guarding && place == nil) {
		target = m.Master()
	}
	if kind == Guarding && target == nil && place == nil {
		place = new(m.Position())
	}
	if err := checkOrder(kind, target != nil, place != nil); err != nil {
		return err
	}
	order := &world.Order{Kind: kind, Place: place}
	if target == m {
		return errors.New("a monster cannot be the target of its own order")
	} else if target != nil {
		order.Target = target.Serial()
	}
	if place != nil {
		if err := s.world.CheckPoint(*place); err != nil {
			return err
		} else if place.Map != m.Position().Map {
			return errors.New("a monster cannot walk to another map: use move_to")
		}
	}
	// A script that repeats an order must not start the fight, or the search for a way, all over again.
	if old := m.Instructions().Order; old != nil && old.Kind == kind && old.Target == order.Target &&
		(old.Place == place || old.Place != nil && place != nil && *old.Place == *place) {
		return nil
	}
	return s.edit(m, func(instructions *world.Instructions) { instructions.Order = order })
}

func checkOrder(kind string, target, place bool) error {
	var ok bool
	var takes string
	switch kind {
	case Following:
		ok, takes = target && !place, "a target, unless the monster has a master, and no place"
	case Staying:
		ok, takes = !target, "no target"
	case Guarding:
		ok, takes = target != place, "a target or a place, but not both"
	case Attacking:
		ok, takes = target && !place, "a target, and no place"
	case Going:
		ok, takes = place && !target, "a place, and no target"
	default:
		return unknown("order", kind, []string{Following, Staying, Guarding, Attacking, Going})
	}
	if !ok {
		return fmt.Errorf("the order %s takes %s", kind, takes)
	}
	return nil
}

// CancelOrder leaves a monster to its temperament.
func (s *System) CancelOrder(m *world.Mobile) error {
	if m.Instructions().Order == nil && !m.IsPlayer() {
		return nil
	}
	return s.edit(m, func(instructions *world.Instructions) { instructions.Order = nil })
}

// describeOrder is an order in words.
func (s *System) describeOrder(o *world.Order) string {
	switch {
	case o == nil:
		return ""
	case o.Place != nil:
		return fmt.Sprintf("%s, at %s", o.Kind, *o.Place)
	case o.Target != 0:
		return o.Kind + " " + describe(s.world.Mobile(o.Target))
	}
	return o.Kind
}
