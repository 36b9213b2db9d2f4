package vm

import (
	"runtime/metrics"
	"slices"
	"time"
	"weak"

	lua "github.com/yuin/gopher-lua"
)

// lookEvery is how many instructions pass between looks at the heap.
const lookEvery = 8192

// memory keeps a State within Options.MaxMemory. Go does not say who owns the
// heap, so its growth is only the cue for a census of what scripts can reach.
type memory struct {
	work     int // instructions since the last look
	sample   [1]metrics.Sample
	floor    int // the smallest live heap since the last census
	headroom int // growth above floor that calls for another

	held       []weak.Pointer[lua.LFunction]
	coroutines int // unfinished; too high if some were dropped
	over       bool
	hint       string
}

func (m *memory) init(limit int) {
	m.sample[0].Name = "/gc/heap/live:bytes"
	m.floor, m.headroom = m.liveHeap(), limit
}

func (m *memory) liveHeap() int {
	metrics.Read(m.sample[:])
	return int(m.sample[0].Value.Uint64())
}

// Hold says that the host keeps fn, so that what fn can reach counts as the
// scripts' memory. It does not keep fn alive.
func (s *State) Hold(fn *lua.LFunction) {
	m := &s.memory
	if len(m.held) == cap(m.held) {
		m.held = slices.DeleteFunc(m.held, func(p weak.Pointer[lua.LFunction]) bool { return p.Value() == nil })
		m.held = slices.Grow(m.held, len(m.held))
	}
	m.held = append(m.held, weak.Make(fn))
}

// OverMemory reports whether scripts were found to keep more than MaxMemory.
// Only dropping the State is sure to free it.
func (s *State) OverMemory() bool { return s.memory.over }

// ClearOverMemory clears OverMemory until a census next finds the limit broken.
func (s *State) ClearOverMemory() { s.memory.over = false }

// outOfMemory notes some work, and reports whether it is now that the limit is found broken.
func (s *State) outOfMemory(instructions int) bool {
	m := &s.memory
	if m.work += instructions; m.work < lookEvery {
		return false
	}
	m.work = 0
	live := m.liveHeap()
	if m.floor = min(m.floor, live); live-m.floor < m.headroom {
		return false
	}
	began := time.Now()
	c := s.takeCensus()
	s.budget.clock.exclude(time.Since(began))
	limit := s.opts.MaxMemory
	m.floor, m.headroom = live, max(limit-c.bytes, limit/4)
	if c.bytes <= limit {
		return false
	}
	m.over, m.hint = true, "Look for a table that only grows. The most is kept by "+c.largest()+"."
	return true
}
