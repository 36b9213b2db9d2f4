// Package ai makes monsters act.
//
// A monster's mind is a row in each of a few arrays, indexed by its slot in the world.
// A tick sweeps the schedule for those that are due and takes them through the passes
// in batches: evaluate conditions into a mask, look the mask up in the profile's
// decision table, then run one loop per action. A steady tick allocates nothing.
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
)

// mind is the hot component: every think reads it.
type mind struct {
	profile uint16
	mood    mood
}

// memory is the cold component: only a monster that moves or hunts reads it.
// It has no pointers, so the collector never scans the array.
type memory struct {
	target   world.Serial
	nextStep uint32 // the first tick on which it may move again
	deadline uint32 // the tick on which it stops looking for its target, or for the way home
}

// System runs the monsters of one world, on that world's goroutine.
type System struct {
	world    *world.World
	profiles []profile
	now      uint32

	schedule []uint32
	minds    []mind
	memories []memory

	batch         batch
	thinks, steps atomic.Uint64
}

// New takes charge of the world's monsters, those spawned later included.
func New(w *world.World) *System {
	s := &System{world: w, profiles: builtinProfiles()}
	s.followContent()
	world.On(w.Bus(), func(e *world.MobileAdded) { s.adopt(e.Mobile) })
	world.On(w.Bus(), func(e *world.MobileRemoved) { s.release(e.Mobile.Slot()) })
	world.On(w.Bus(), func(*world.ContentChanged) { s.followContent() })
	return s
}

// Tick lets every monster that is due think and act. Call it once per tick, outside any transaction.
func (s *System) Tick() {
	s.now++
	for next := 0; next < len(s.schedule); {
		next = s.sweep(next)
		s.sense()
		s.decide()
		s.act()
		s.thinks.Add(uint64(len(s.batch.thoughts)))
		s.steps.Add(s.batch.steps)
	}
}

// Counts returns how often monsters have thought, and how many steps they have taken. Any goroutine may call it.
func (s *System) Counts() (thinks, steps uint64) { return s.thinks.Load(), s.steps.Load() }

// followContent gives each monster the profile that its template names now.
func (s *System) followContent() {
	for m := range s.world.Mobiles() {
		s.adopt(m)
	}
}

// adopt starts a monster's mind, or restarts it if its profile has changed.
func (s *System) adopt(m *world.Mobile) {
	if m.IsPlayer() || m.Deleted() {
		return
	}
	slot := m.Slot()
	for len(s.schedule) <= slot {
		s.schedule = append(s.schedule, never)
		s.minds = append(s.minds, mind{})
		s.memories = append(s.memories, memory{})
	}
	index, known := findProfile(s.profiles, m.Template().AI)
	if !known || m.Inert() || s.profiles[index].neverActs() {
		s.release(slot)
		return
	}
	if s.schedule[slot] == never {
		s.memories[slot] = memory{}
	} else if s.minds[slot].profile == uint16(index) {
		return
	}
	s.minds[slot].profile = uint16(index)
	s.setMood(slot, atEase)
}

func (s *System) release(slot int) {
	if slot < len(s.schedule) {
		s.schedule[slot] = never
	}
}

// setMood also sets the pace of thinking. Monsters at ease are spread over the beat by slot.
func (s *System) setMood(slot int, to mood) {
	s.minds[slot].mood = to
	s.schedule[slot] = everyTick
	if to == atEase {
		s.schedule[slot] = s.now + beat - (s.now+uint32(slot))%beat
	}
}
