package ai

import (
	"errors"

	"moongate/host/world"
)

var (
	errPlayer    = errors.New("a player is not a monster")
	errOwnMaster = errors.New("a monster cannot be its own master")
)

// What follows changes minds only once the caller's transaction commits, so a failed script leaves no trace in them.

// SetProfiles replaces all the temperaments. Monsters keep their fights if their temperament keeps its name.
func (s *System) SetProfiles(profiles []*Profile) {
	profiles = withFallbacks(profiles)
	s.world.OnCommit(func() {
		former := s.profiles
		s.profiles = profiles
		s.adoptAll(former)
	})
}

// Temperaments lists the names that are loaded.
func (s *System) Temperaments() []string { return namesOf(s.profiles, (*Profile).Name) }

// SetTemperament gives one monster another temperament, until the shard stops; "" returns to its template's.
func (s *System) SetTemperament(m *world.Mobile, name string) error {
	if _, ok := findProfile(s.profiles, name); !ok {
		return unknown("temperament", name, s.Temperaments())
	}
	return s.change(m, func(memory *memory) { memory.temperament = name })
}

// SetBackend chooses what makes one monster's decisions, until the shard stops.
func (s *System) SetBackend(m *world.Mobile, b Backend) error {
	if err := between("the backend", int(b), 0, int(External)); err != nil {
		return err
	}
	return s.change(m, func(memory *memory) { memory.ownBackend, s.minds[m.Slot()].backend = true, b })
}

// SetMaster gives a monster someone to follow and fight for, until the shard stops; nil frees it.
func (s *System) SetMaster(m, master *world.Mobile) error {
	if m == master {
		return errOwnMaster
	}
	return s.change(m, func(memory *memory) {
		if memory.master = master; master != nil && memory.target == master {
			s.setMood(m.Slot(), atEase)
		}
	})
}

func (s *System) change(m *world.Mobile, edit func(*memory)) error {
	if m.IsPlayer() {
		return errPlayer
	}
	s.world.OnCommit(func() {
		if !m.Deleted() {
			edit(s.remember(m.Slot()))
			s.adopt(m, s.profiles)
		}
	})
	return nil
}

// Provoke wakes a monster and makes the attacker its target, unless it has one that is no further away.
// m may be a player, whose followers then learn of the attacker.
func (s *System) Provoke(m, attacker *world.Mobile) {
	s.world.OnCommit(func() {
		if m.Deleted() || attacker == nil || attacker == m || !noticeable(attacker) {
			s.wake(m)
			return
		}
		memory := s.remember(m.Slot())
		memory.attacker, memory.attacked = attacker, s.now
		if s.wake(m); !s.thinking(m) || isDying(m) || attacker == memory.master {
			return
		}
		t := s.thoughtOf(m)
		if memory.target == nil || memory.target == attacker || s.lost(&t) ||
			t.at.Distance(attacker.Position()) < t.at.Distance(memory.target.Position()) {
			s.engage(&t, attacker)
		}
	})
}

// Calm makes a monster drop its target and go home.
func (s *System) Calm(m *world.Mobile) {
	s.world.OnCommit(func() {
		if s.Target(m) != nil {
			t := s.thoughtOf(m)
			s.giveUp(&t)
		}
	})
}

// Target is whom a monster is fighting, or nil.
func (s *System) Target(m *world.Mobile) *world.Mobile { return existing(s.recall(m).target) }

// Master is whom a monster serves, or nil.
func (s *System) Master(m *world.Mobile) *world.Mobile { return existing(s.recall(m).master) }

// Phase is the name of a monster's phase, or "" if its temperament has none.
func (s *System) Phase(m *world.Mobile) string {
	if p := s.profileOf(m); p != nil && len(p.rules.Phases) > 0 {
		return p.rules.Phases[s.recall(m).phase].Name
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
	if m.Deleted() || m.Slot() >= len(s.minds) || s.minds[m.Slot()].profile == noProfile {
		return nil
	}
	return s.profiles[s.minds[m.Slot()].profile]
}

// recall returns a mobile's memory, or a blank one, for reading.
func (s *System) recall(m *world.Mobile) *memory {
	if m.Deleted() || m.Slot() >= len(s.memories) || s.memories[m.Slot()] == nil {
		return &s.blank
	}
	return s.memories[m.Slot()]
}

func existing(m *world.Mobile) *world.Mobile {
	if m == nil || m.Deleted() {
		return nil
	}
	return m
}
