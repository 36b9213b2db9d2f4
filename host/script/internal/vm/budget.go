package vm

import (
	"errors"
	"fmt"
	"time"

	lua "github.com/yuin/gopher-lua"
)

// checkEvery is how many instructions pass between looks at the clock. It is
// small because one instruction can be slow: t[1e6] = 1 fills an array.
const checkEvery = 64

// budget is what the outermost running call may still spend. Everything that
// the call starts draws on it, and once it is spent it stays spent.
type budget struct {
	slice   int // instructions until the next check
	reserve int // instructions after those
	clock   stopwatch
	spent   error
	hint    string        // for spent
	stop    chan struct{} // closed
}

func (b *budget) init() {
	epoch := time.Now()
	b.clock = stopwatch{wall: func() time.Duration { return time.Since(epoch) }, processor: processorTime}
	b.stop = make(chan struct{})
	close(b.stop)
}

func (s *State) refill() {
	b := &s.budget
	b.slice = min(checkEvery, s.opts.Instructions)
	if s.memory.work += checkEvery; s.memory.work >= lookEvery {
		b.slice = 0 // or calls too short to use up a slice would never be looked at
	}
	b.reserve = s.opts.Instructions - b.slice
	b.clock.start(s.opts.Time)
	b.spent = nil
}

// nextSlice is called when the slice is overdrawn, and reports whether the call may go on.
func (s *State) nextSlice() bool {
	b := &s.budget
	if b.spent != nil {
		return false
	}
	b.reserve += b.slice
	b.hint = "Look for a loop that never ends, or spread the work out with wait()."
	switch {
	case b.reserve < 0:
		b.spent = fmt.Errorf("script ran too long: over its budget of %d instructions", s.opts.Instructions)
	case b.clock.expired():
		b.spent = fmt.Errorf("script ran too long: over its budget of %v", s.opts.Time)
	case s.outOfMemory(checkEvery - b.slice):
		b.spent = fmt.Errorf("scripts keep too much memory: over the limit of %d MB", s.opts.MaxMemory>>20)
		b.hint = s.memory.hint
	default:
		b.slice = min(checkEvery, b.reserve)
		b.reserve -= b.slice
		return true
	}
	b.slice = -1
	return false
}

// Charge counts work that a Go function does for a script as so many
// instructions (about 10 ns each), and raises a Lua error if the budget is spent.
func (s *State) Charge(L *lua.LState, instructions int) {
	if !s.Running() {
		return
	}
	if s.budget.slice -= instructions; s.budget.slice < 0 && !s.nextSlice() {
		L.RaiseError("%v", s.budget.spent)
	}
}

// Done makes a thread the context of its own LState. gopher-lua calls it before
// every instruction, which is what lets it count them.
func (t *thread) Done() <-chan struct{} {
	s := t.state
	if s.budget.slice--; s.budget.slice >= 0 || s.nextSlice() {
		return nil
	}
	return s.budget.stop
}

func (t *thread) Err() error                  { return errors.Join(t.state.budget.spent) }
func (t *thread) Deadline() (time.Time, bool) { return time.Time{}, false }
func (t *thread) Value(any) any               { return nil }
