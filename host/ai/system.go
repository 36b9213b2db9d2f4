// Package ai makes monsters act.
//
// A monster's mind is a row in each of a few arrays, indexed by its slot in the world.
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

// beat is how many ticks pass between the thinks of a monster at ease.
const beat = 10

// mood is what a monster is about.
type mood uint8

const (
	atEase mood = iota
	hunting
	homing
	following
	dying
)

// mind is the hot component: every think reads it.
type mind struct {
	profile uint16
	mood    mood
	backend Backend
	last    verb // the newest in its history
}

// memory is the cold component. A monster that has only ever wandered has none.
type memory struct {
	target, master *world.Mobile
	attacker       *world.Mobile // who last provoked it, for those that serve it
	attacked       uint32        // and on which tick
	temperament    string        // in place of its template's
	ownBackend     bool
	phase          uint8
	nextStep       uint32 // the first tick on which it may move again
	nextAttack     uint32
	deadline       uint32             // the tick on which it stops looking for its target, or for the way home
	ready          [maxAttacks]uint32 // the tick on which each attack has cooled down
	route          route
}

// System runs the monsters of one world, on that world's goroutine.
type System struct {
	world    *world.World
	profiles []*Profile
	brain    func(*Turn)
	now      uint32

	schedule  []uint32
	minds     []mind
	memories  []*memory
	histories []history
	blank     memory // stands in for a missing memory, and is never written

	batch   batch
	paths   pathfinder
	brained []*world.Mobile // due on this tick
	around  []*world.Mobile // scratch
	turn    Turn

	news, spareNews []news

	thinks, steps atomic.Uint64
}

// New takes charge of the world's monsters, those spawned later included.
func New(w *world.World) *System {
	s := &System{world: w, profiles: withFallbacks(nil)}
	s.adoptAll(s.profiles)
	world.On(w.Bus(), func(e *world.MobileAdded) {
		if !e.Mobile.Deleted() {
			s.adopt(e.Mobile, s.profiles)
			world.Emit(w.Bus(), &Spawned{e.Mobile})
		}
	})
	world.On(w.Bus(), func(e *world.MobileRemoved) { s.release(e.Mobile.Slot()) })
	world.On(w.Bus(), func(e *world.MobileHurt) { s.wake(e.Mobile) })
	world.On(w.Bus(), func(*world.ContentChanged) { s.adoptAll(s.profiles) })
	return s
}

// Tick lets every monster that is due think and act. Call it once per tick, outside any transaction.
func (s *System) Tick() {
	s.now++
	b := &s.batch
	b.thinks, b.steps, s.brained = 0, 0, s.brained[:0]
	for next := 0; next < len(s.schedule); {
		next = s.sweep(next)
		s.gather()
		s.sense()
		s.act()
	}
	s.runBrains()
	s.findPaths()
	s.thinks.Add(b.thinks)
	s.steps.Add(b.steps)
	s.announce()
}

// Counts returns how often monsters have thought, and how many steps they have taken. Any goroutine may call it.
func (s *System) Counts() (thinks, steps uint64) { return s.thinks.Load(), s.steps.Load() }

func (s *System) adoptAll(former []*Profile) {
	for m := range s.world.Mobiles() {
		s.adopt(m, former)
	}
}

// adopt starts a monster's mind, or restarts it if it has another temperament than it had among the former profiles.
func (s *System) adopt(m *world.Mobile, former []*Profile) {
	if m.IsPlayer() || m.Deleted() {
		return
	}
	slot := m.Slot()
	s.reach(slot)
	mind, memory, name := &s.minds[slot], s.memories[slot], m.Template().AI
	index, known := findProfile(s.profiles, name)
	if memory != nil && memory.temperament != "" {
		if own, ok := findProfile(s.profiles, memory.temperament); ok {
			index, known = own, true
		}
	}
	if !known || m.Inert() {
		mind.profile = noProfile
		s.stop(slot)
		return
	}
	p := s.profiles[index]
	same := s.schedule[slot] != never && former[mind.profile].Name() == p.Name()
	mind.profile = uint16(index)
	if memory == nil || !memory.ownBackend {
		mind.backend = p.rules.Backend
	}
	if memory != nil && (!same || int(memory.phase) >= len(p.rules.Phases)) {
		memory.phase = 0
	}
	switch {
	case p.neverActs() && mind.backend != External:
		s.stop(slot)
	case isDying(m):
		s.setMood(slot, dying)
	case !same:
		s.setMood(slot, atEase)
	}
}

// noProfile marks a slot whose mobile is a player, or has a temperament that is not loaded.
const noProfile = math.MaxUint16

func (s *System) reach(slot int) {
	for len(s.schedule) <= slot {
		s.schedule = append(s.schedule, never)
		s.minds = append(s.minds, mind{profile: noProfile})
		s.memories = append(s.memories, nil)
		s.histories = append(s.histories, history{})
	}
}

func (s *System) stop(slot int) {
	s.setMood(slot, atEase)
	s.schedule[slot] = never
}

func (s *System) release(slot int) {
	if slot < len(s.schedule) {
		s.stop(slot)
		s.minds[slot], s.memories[slot], s.histories[slot] = mind{profile: noProfile}, nil, history{}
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
		s.setMood(slot, dying)
	} else if s.schedule[slot] != everyTick {
		s.schedule[slot] = s.now + 1
	}
}

func (s *System) remember(slot int) *memory {
	if s.reach(slot); s.memories[slot] == nil {
		s.memories[slot] = new(memory)
	}
	return s.memories[slot]
}

// setMood also sets the pace of thinking. Monsters at ease are spread over the beat by slot.
func (s *System) setMood(slot int, to mood) {
	s.minds[slot].mood = to
	s.schedule[slot] = everyTick
	if to == atEase {
		s.schedule[slot] = s.now + beat - (s.now+uint32(slot))%beat
	}
	if memory := s.memories[slot]; memory != nil {
		memory.route.left, memory.route.retry = 0, 0
		if to != hunting {
			memory.target = nil
		}
	}
}

func isDying(m *world.Mobile) bool { return m.Stat(world.Hits) == 0 && m.Stat(world.MaxHits) > 0 }
