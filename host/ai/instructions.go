package ai

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"moongate/host/world"
)

// maxFlags is how many flags one monster may have set.
const maxFlags = 64

var (
	errPlayer    = errors.New("a player is not a monster")
	errOwnMaster = errors.New("a monster cannot be its own master")

	namePattern = regexp.MustCompile(`^[\pL_][\pL\pM\pN_.:-]{0,63}$`)
)

// What scripts tell a monster is kept in its world.Instructions, which are saved and undone with the rest of the world.
// The loop follows it in assignProfile, once the change has been committed.

func (s *System) edit(m *world.Mobile, change func(*world.Instructions)) error {
	if m.IsPlayer() {
		return errPlayer
	}
	s.world.EditInstructions(m, change)
	return nil
}

// SetTemperament gives one monster another temperament; "" returns to its template's.
func (s *System) SetTemperament(m *world.Mobile, name string) error {
	if _, ok := findProfile(s.profiles, name); !ok && name != "" {
		return unknown("temperament", name, s.Temperaments())
	}
	return s.edit(m, func(instructions *world.Instructions) { instructions.Temperament = name })
}

// SetBackend chooses what makes one monster's decisions. Only External takes the name of a brain.
func (s *System) SetBackend(m *world.Mobile, b Backend, brain string) error {
	if err := between("the backend", int(b), 0, int(External)); err != nil {
		return err
	}
	return s.edit(m, func(instructions *world.Instructions) { instructions.Backend, instructions.Brain = b.String(), brain })
}

// ResetBackend leaves the choice of backend to a monster's template and temperament again.
func (s *System) ResetBackend(m *world.Mobile) error {
	return s.edit(m, func(instructions *world.Instructions) { instructions.Backend, instructions.Brain = "", "" })
}

// SetMaster gives a monster someone to follow and fight for; nil frees it.
// It ends an order that is about the old master, or that is to attack the new one.
func (s *System) SetMaster(m, master *world.Mobile) error {
	if m.IsPlayer() {
		return errPlayer
	} else if m == master {
		return errOwnMaster
	}
	before := m.Instructions()
	s.world.Relations().SetMaster(m, master)
	if o, now := before.Order, m.Instructions().Master; o != nil && o.Target != 0 && now != before.Master &&
		(o.Target == before.Master || o.Target == now && o.Kind == Attacking) {
		return s.CancelOrder(m)
	}
	return nil
}

// SetFlag sets or clears what the condition "flag NAME" asks about.
func (s *System) SetFlag(m *world.Mobile, name string, on bool) error {
	if err := checkName(name); err != nil {
		return err
	} else if Flag(m, name) == on && !m.IsPlayer() {
		return nil
	} else if on && len(m.Instructions().Flags) >= maxFlags {
		return fmt.Errorf("a monster may have %d flags at most; keep other facts in its vars", maxFlags)
	}
	return s.edit(m, func(instructions *world.Instructions) { instructions.SetFlag(name, on) })
}

// Flag reports whether a monster has a flag.
func Flag(m *world.Mobile, name string) bool { return slices.Contains(m.Instructions().Flags, name) }

func checkName(name string) error {
	if !namePattern.MatchString(name) {
		return fmt.Errorf("%.80q cannot name a flag or a signal: use one word of up to 64 letters, digits and _ . : -, starting with a letter", name)
	}
	return nil
}

// Refresh has the loop look at a monster anew, as when its brain has failed.
func (s *System) Refresh(m *world.Mobile) {
	s.world.OnCommit(func() { s.assignProfile(m, s.profiles) })
}

// findOwnProfile falls back on the template's while a monster's own temperament is missing.
// A pet has none meanwhile and stands still, or a tamed orc would turn on the town.
func (s *System) findOwnProfile(m *world.Mobile) (int, bool) {
	if instructions := m.Instructions(); instructions.Temperament != "" {
		if index, ok := findProfile(s.profiles, instructions.Temperament); ok || instructions.Master != 0 {
			return index, ok
		}
	}
	return findProfile(s.profiles, m.Template().AI)
}

// backendOf falls back on the profile's while a monster's brain is missing.
func (s *System) backendOf(m *world.Mobile, p *Profile) Backend {
	own := m.Instructions().Backend
	concerned := own == External.String() || m.Template().Brain != "" || s.states[m.Slot()].backend == External
	switch {
	case concerned && s.hasBrain != nil && s.hasBrain(m):
		return External
	case own == ECS.String():
		return ECS
	case own == Tree.String():
		return Tree
	}
	return p.rules.Backend
}
