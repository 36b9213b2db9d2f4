package ai

import (
	"moongate/host/geo"
	"moongate/host/world"
)

// nearest picks among those around that the monster sees, and the oldest of those equally near.
func (s *System) nearest(t *evaluation, wanted func(*world.Mobile) bool) *world.Mobile {
	var best *world.Mobile
	least := geo.Far
	for _, m := range s.around {
		distance := t.at.Distance(m.Position())
		if (distance < least || distance == least && m.Serial() < best.Serial()) &&
			wanted(m) && s.foe(t, m) && s.world.InSight(t.self, m) {
			best, least = m, distance
		}
	}
	return best
}

// foe reports whether m can be fought: it is there, and is not the monster, its master, its ward or a fellow follower.
func (s *System) foe(t *evaluation, m *world.Mobile) bool {
	master := t.self.Master()
	return m != nil && m != t.self && m != master && noticeable(m, t.self) && (master == nil || m.Master() != master) && t.mayFight(m)
}

func (s *System) prey(t *evaluation) *world.Mobile {
	if !s.world.PlayerNear(t.at) {
		return nil
	}
	relations := s.world.Relations()
	if relations.Partial(t.self) || relations.AnyPets() {
		s.lookAround(t, t.profile.rules.Sight)
	} else { // only a player can be prey, and there are far fewer of those to look at
		s.around = s.world.AppendPlayers(s.around[:0], geo.Around(t.at, t.profile.rules.Sight))
	}
	if len(s.around) == 0 {
		return nil
	}
	return s.nearest(t, func(m *world.Mobile) bool {
		relation := relations.Relation(m, t.self)
		return (relation == world.Enemy || relation != world.Ally && relations.OfPlayer(m)) && s.vulnerable(t, m)
	})
}

func (s *System) enemy(t *evaluation) *world.Mobile {
	relations := s.world.Relations()
	if !relations.Partial(t.self) {
		return nil
	}
	s.lookAround(t, t.profile.rules.Sight)
	return s.nearest(t, func(m *world.Mobile) bool { return relations.Foe(m, t.self) && s.vulnerable(t, m) })
}

func (s *System) vulnerable(t *evaluation, m *world.Mobile) bool {
	return world.Standing(m.Stat(world.Notoriety)) != world.Invulnerable && s.world.Relations().Notoriety(m, t.self) != world.Invulnerable
}

func (s *System) outlaw(t *evaluation) *world.Mobile {
	s.lookAround(t, t.profile.rules.Sight)
	return s.nearest(t, func(m *world.Mobile) bool {
		notoriety := s.world.Relations().Notoriety(m, t.self)
		return notoriety >= world.Criminal && notoriety <= world.Murderer
	})
}

func (s *System) lookAround(t *evaluation, radius int) {
	s.around = s.around[:0]
	for m := range s.world.MobilesIn(geo.Around(t.at, radius)) {
		s.around = append(s.around, m)
	}
}

func (s *System) allysFoe(t *evaluation, radius int) *world.Mobile {
	s.lookAround(t, radius)
	ally := s.nearest(t, func(m *world.Mobile) bool {
		relations, target := s.world.Relations(), s.extraOf(m).target
		return s.profileOf(m) == t.profile && s.worthJoining(t, target) &&
			!relations.Foe(m, t.self) && relations.Relation(target, t.self) != world.Ally
	})
	if ally == nil {
		return nil
	}
	return s.extraOf(ally).target
}

// foeOf is whom a master or a ward is fighting, if the monster can join in.
func (s *System) foeOf(t *evaluation, master *world.Mobile) *world.Mobile {
	if master == nil {
		return nil
	}
	var attacker *world.Mobile
	if extra := s.extraOf(master); s.now <= extra.attacked+t.profile.searchTicks {
		attacker = extra.attacker
	}
	for _, m := range [...]*world.Mobile{s.Target(master), master.Combatant(), attacker} {
		if s.worthJoining(t, m) {
			return m
		}
	}
	return nil
}

// worthJoining keeps a monster out of a fight that it would give up at once.
func (s *System) worthJoining(t *evaluation, m *world.Mobile) bool {
	return s.foe(t, m) && t.at.Distance(m.Position()) <= 2*t.profile.rules.Sight && s.anchor(t).Distance(m.Position()) <= s.leash(t)
}
