package ai

import "moongate/host/world"

// What follows changes monsters only once the caller's transaction commits, so a failed script leaves no trace in them.

// SetProfiles replaces all the temperaments. Monsters keep their fights if their temperament keeps its name.
func (s *System) SetProfiles(profiles []*Profile) {
	s.world.OnCommit(func() {
		former := s.profiles
		s.profiles = profiles
		s.assignProfiles(former)
	})
}

// Temperaments lists the names that are loaded.
func (s *System) Temperaments() []string { return namesOf(s.profiles, (*Profile).Name) }

// Provoke wakes a monster and makes the attacker its target, unless it has one that is no further away,
// or an order that rules it out. m may be a player, whose followers then learn of the attacker.
func (s *System) Provoke(m, attacker *world.Mobile) {
	s.world.OnCommit(func() {
		if m.Deleted() || attacker == nil || attacker == m || !noticeable(attacker, m) {
			s.wake(m)
			return
		}
		extra := s.ensureExtra(m.Slot())
		extra.attacker, extra.attacked = attacker, s.now
		if s.wake(m); !s.thinking(m) || isDying(m) || attacker == m.Master() {
			return
		}
		t := s.evaluationOf(m)
		if !t.mayFight(attacker) {
			return
		}
		if extra.target == nil || extra.target == attacker || s.lost(&t) ||
			t.at.Distance(attacker.Position()) < t.at.Distance(extra.target.Position()) {
			s.engage(&t, attacker)
		}
	})
}

// Calm makes a monster drop its target and go home. It ends an order to attack.
func (s *System) Calm(m *world.Mobile) {
	if o := m.Instructions().Order; o != nil && o.Kind == Attacking {
		_ = s.CancelOrder(m) // a player has none
	}
	s.world.OnCommit(func() {
		if s.Target(m) != nil {
			t := s.evaluationOf(m)
			s.giveUp(&t)
		}
	})
}

// Target is whom a monster is fighting, or nil.
func (s *System) Target(m *world.Mobile) *world.Mobile { return existing(s.extraOf(m).target) }

// Phase is the name of a monster's phase, or "" if its temperament has none.
func (s *System) Phase(m *world.Mobile) string {
	if p := s.profileOf(m); p != nil && len(p.rules.Phases) > 0 {
		return p.rules.Phases[s.extraOf(m).phase].Name
	}
	return ""
}

// TemperamentOf names a monster's temperament. It is "" for a player, or if that is not loaded.
func (s *System) TemperamentOf(m *world.Mobile) string {
	if p := s.profileOf(m); p != nil {
		return p.Name()
	}
	return ""
}

func (s *System) profileOf(m *world.Mobile) *Profile {
	if m.Deleted() || m.Slot() >= len(s.states) || s.states[m.Slot()].profile == noProfile {
		return nil
	}
	return s.profiles[s.states[m.Slot()].profile]
}

// extraOf returns a mobile's extra, or a blank one, for reading.
func (s *System) extraOf(m *world.Mobile) *extra {
	if m.Deleted() || m.Slot() >= len(s.extras) || s.extras[m.Slot()] == nil {
		return &s.blank
	}
	return s.extras[m.Slot()]
}

func existing(m *world.Mobile) *world.Mobile {
	if m == nil || m.Deleted() {
		return nil
	}
	return m
}
