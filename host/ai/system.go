// Package ai makes monsters act.
//
// A monster's state is a row in each of a few arrays, indexed by its slot in the world.
// A tick sweeps the schedule for those that are due and takes them through the passes
// in batches: evaluate conditions into a mask, look the mask up in the profile's
// decision table, then run one loop per action. A steady tick allocates nothing.
// Listeners, door hooks and brains can change anything, so they run after the passes.
package ai

import (
	"math"
	"sync/atomic"

	"moongate/host/world"
)

// A schedule entry is the tick of the next think, or one of these.
const (
	everyTick = 0
	never     = math.MaxUint32
)

// thinkInterval is how many ticks pass between the thinks of a monster at ease.
const thinkInterval = 10

// mode is what a monster is about.
type mode uint8

const (
	atEase mode = iota
	hunting
	homing
	following
	dying
)

// state is the hot component: every think reads it.
type state struct {
	profile uint16
	mode    mode
	backend Backend
	ordered bool       // its instructions have an order
	last    actionKind // the newest in its history
}

// extra is the cold component. A monster that has only ever wandered has none.
type extra struct {
	target     *world.Mobile
	attacker   *world.Mobile // who last provoked it, for those that serve it
	attacked   uint32        // and on which tick
	order      *world.Order  // the last that it has heeded
	phase      uint8
	nextStep   uint32 // the first tick on which it may move again
	nextAttack uint32
	deadline   uint32             // the tick on which it stops looking for its target, or for the way home
	ready      [maxAttacks]uint32 // the tick on which each attack has cooled down
	route      route
}

// System runs the monsters of one world, on that world's goroutine.
type System struct {
	world    *world.World
	profiles []*Profile
	brain    func(*Turn)
	hasBrain func(*world.Mobile) bool
	now      uint32

	schedule  []uint32
	states    []state
	extras    []*extra
	histories []history
	blank     extra // stands in for a missing extra, and is never written

	batch     batch
	paths     pathfinder
	dueBrains []*world.Mobile // due on this tick
	around    []*world.Mobile // scratch
	turn      Turn

	pending, sparePending []pendingEvent

	thinks, steps atomic.Uint64
}

// New takes charge of the world's monsters, those spawned later included. They stand still until SetProfiles.
func New(w *world.World) *System {
	s := &System{world: w}
	world.On(w.Bus(), func(e *world.MobileAdded) {
		if !e.Mobile.Deleted() {
			s.assignProfile(e.Mobile, s.profiles)
			world.Emit(w.Bus(), &Spawned{e.Mobile})
		}
	})
	world.On(w.Bus(), func(e *world.MobileRemoved) { s.release(e.Mobile.Slot()) })
	world.On(w.Bus(), func(e *world.MobileHurt) { s.wake(e.Mobile) })
	world.On(w.Bus(), func(e *world.InstructionsChanged) {
		s.assignProfile(e.Mobile, s.profiles)
		s.wake(e.Mobile)
	})
	world.On(w.Bus(), func(*world.ContentChanged) { s.assignProfiles(s.profiles) })
	return s
}

// Tick lets every monster that is due think and act. Call it once per tick, outside any transaction.
func (s *System) Tick() {
	s.now++
	b := &s.batch
	b.thinks, b.steps, s.dueBrains = 0, 0, s.dueBrains[:0]
	for next := 0; next < len(s.schedule); {
		next = s.sweep(next)
		s.gather()
		s.decide()
		s.act()
	}
	s.runBrains()
	s.world.Movement().RunMonsterHooks()
	s.findPaths()
	s.thinks.Add(b.thinks)
	s.steps.Add(b.steps)
	s.emitPending()
}

// Counts returns how many decisions monsters have made, and how many steps they have taken. Any goroutine may call it.
func (s *System) Counts() (thinks, steps uint64) { return s.thinks.Load(), s.steps.Load() }

func (s *System) assignProfiles(former []*Profile) {
	for m := range s.world.Mobiles() {
		s.assignProfile(m, former)
	}
}

// assignProfile starts a monster's state, or restarts it if it has another temperament than it had among the former profiles.
func (s *System) assignProfile(m *world.Mobile, former []*Profile) {
	if m.IsPlayer() || m.Deleted() {
		return
	}
	slot := m.Slot()
	s.ensureSlot(slot)
	state, extra := &s.states[slot], s.extras[slot]
	index, known := s.findOwnProfile(m)
	if !known || m.Inert() {
		state.profile = noProfile
		s.stop(slot)
		return
	}
	p := s.profiles[index]
	same := s.schedule[slot] != never && former[state.profile].Name() == p.Name()
	state.profile, state.backend, state.ordered = uint16(index), s.backendOf(m, p), m.Instructions().Order != nil
	if extra != nil && (!same || int(extra.phase) >= len(p.rules.Phases)) {
		extra.phase = 0
	}
	switch {
	case !m.InWorld() || p.neverActs() && state.backend != External && !state.ordered:
		if s.stop(slot); extra != nil {
			extra.order = nil
		}
		return
	case isDying(m):
		s.setMode(slot, dying)
	case !same || extra != nil && extra.target != nil && extra.target == m.Master() && !state.ordered:
		s.setMode(slot, atEase)
	}
	s.heedOrder(m)
}

// noProfile marks a slot whose mobile is a player, or has a temperament that is not loaded.
const noProfile = math.MaxUint16

func (s *System) ensureSlot(slot int) {
	for len(s.schedule) <= slot {
		s.schedule = append(s.schedule, never)
		s.states = append(s.states, state{profile: noProfile})
		s.extras = append(s.extras, nil)
		s.histories = append(s.histories, history{})
	}
}

func (s *System) stop(slot int) {
	s.setMode(slot, atEase)
	s.schedule[slot] = never
}

func (s *System) release(slot int) {
	if slot < len(s.schedule) {
		s.stop(slot)
		s.states[slot], s.extras[slot], s.histories[slot] = state{profile: noProfile}, nil, history{}
	}
}

// thinking reports whether m is a monster that the loop runs.
func (s *System) thinking(m *world.Mobile) bool {
	return !m.Deleted() && m.Slot() < len(s.schedule) && s.schedule[m.Slot()] != never
}

// wake has a monster think on the next tick.
func (s *System) wake(m *world.Mobile) {
	if !s.thinking(m) {
		return
	}
	if slot := m.Slot(); isDying(m) {
		s.setMode(slot, dying)
	} else if s.schedule[slot] != everyTick {
		s.schedule[slot] = s.now + 1
	}
}

func (s *System) ensureExtra(slot int) *extra {
	if s.ensureSlot(slot); s.extras[slot] == nil {
		s.extras[slot] = new(extra)
	}
	return s.extras[slot]
}

// setMode also sets the pace of thinking. Monsters at ease are spread over the thinkInterval by slot.
func (s *System) setMode(slot int, to mode) {
	s.states[slot].mode = to
	s.schedule[slot] = everyTick
	if to == atEase {
		s.schedule[slot] = s.now + thinkInterval - (s.now+uint32(slot))%thinkInterval
	}
	if extra := s.extras[slot]; extra != nil {
		extra.route.left, extra.route.retry = 0, 0
		if to != hunting {
			extra.target = nil
		}
	}
}

func isDying(m *world.Mobile) bool { return m.Stat(world.Hits) == 0 && m.Stat(world.MaxHits) > 0 }
