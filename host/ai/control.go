package ai

import (
	"errors"

	"moongate/host/world"
)

var (
	errPlayer    = errors.New("a player is not a monster")
	errOwnMaster = errors.New("a monster cannot be its own master")
)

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

// SetTemperament gives one monster another temperament, until the shard stops; "" returns to its template's.
func (s *System) SetTemperament(m *world.Mobile, name string) error {
	if _, ok := findProfile(s.profiles, name); !ok {
		return unknown("temperament", name, s.Temperaments())
	}
	return s.change(m, func(extra *extra) { extra.temperament = name })
}

// SetBackend chooses what makes one monster's decisions, until the shard stops.
func (s *System) SetBackend(m *world.Mobile, b Backend) error {
	if err := between("the backend", int(b), 0, int(External)); err != nil {
		return err
	}
	return s.change(m, func(extra *extra) { extra.ownBackend, s.states[m.Slot()].backend = true, b })
}

// SetMaster gives a monster someone to follow and fight for, until the shard stops; nil frees it.
func (s *System) SetMaster(m, master *world.Mobile) error {
	if m == master {
		return errOwnMaster
	}
	if !m.IsPlayer() {
		s.world.Relations().SetMaster(m, master)
	}
	return s.change(m, func(extra *extra) {
		if extra.master = master; master != nil && extra.target == master {
			s.setMode(m.Slot(), atEase)
		}
	})
}

func (s *System) change(m *world.Mobile, edit func(*extra)) error {
	if m.IsPlayer() {
		return errPlayer
	}
	s.world.OnCommit(func() {
		if !m.Deleted() {
			edit(s.ensureExtra(m.Slot()))
			s.assignProfile(m, s.profiles)
		}
	})
	return nil
}

// Provoke wakes a monster and makes the attacker its target, unless it has one that is no further away.
// m may be a player, whose followers then learn of the attacker.
func (s *System) Provoke(m, attacker *world.Mobile) {
	s.world.OnCommit(func() {
		if m.Deleted() || attacker == nil || attacker == m || !noticeable(attacker, m) {
			s.wake(m)
			return
		}
		extra := s.ensureExtra(m.Slot())
		extra.attacker, extra.attacked = attacker, s.now
		if s.wake(m); !s.thinking(m) || isDying(m) || attacker == extra.master {
			return
		}
		t := s.evaluationOf(m)
		if extra.target == nil || extra.target == attacker || s.lost(&t) ||
			t.at.Distance(attacker.Position()) < t.at.Distance(extra.target.Position()) {
			s.engage(&t, attacker)
		}
	})
}

// Calm makes a monster drop its target and go home.
func (s *System) Calm(m *world.Mobile) {
	s.world.OnCommit(func() {
		if s.Target(m) != nil {
			t := s.evaluationOf(m)
			s.giveUp(&t)
		}
	})
}

// Target is whom a monster is fighting, or nil.
func (s *System) Target(m *world.Mobile) *world.Mobile { return existing(s.extraOf(m).target) }

// Master is whom a monster serves, or nil.
func (s *System) Master(m *world.Mobile) *world.Mobile { return existing(s.extraOf(m).master) }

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
