package vm

import (
	"slices"
	"testing"
	"time"
)

func TestStepsAndTimePaused(t *testing.T) {
	const source = `local function leaf()
  return 1
end
local function tail()
  return leaf()
end
local co = coroutine.wrap(function()
  coroutine.yield()
end)
local n = tail() + leaf()
co()
while n > 0 do
  n = n - 1
end
for _ = 1, 500 do end`
	chunk, err := Compile("x", []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		from int
		step Step
		want []int
	}{
		{10, StepOver, []int{10, 11, 12, 13, 12, 13, 12, 15}},
		{5, StepOver, []int{5, 11, 12, 13, 12, 13, 12, 15}},
		{10, StepIn, []int{10, 5, 2, 2, 11, 8}}, // which is never resumed
		{2, StepOut, []int{2, 2, 11}},
	} {
		var s *State
		var now time.Duration
		var stops []int
		tracer := new(Tracer)
		tracer.Active.Store(true)
		s = New(Options{Tracer: tracer, Statement: func(_ string, line int, stepped bool) {
			if stepped || line == c.from {
				stops, now = append(stops, line), now+time.Hour
				s.Exclude(time.Hour)
				s.Step(c.step)
			}
		}})
		s.budget.clock.wall = func() time.Duration { return now }
		if _, err := s.CallSync(s.Load(chunk, nil)); err != nil || !slices.Equal(stops, c.want) {
			t.Errorf("step %d from line %d: stopped at %v, want %v (%v)", c.step, c.from, stops, c.want, err)
		}
	}
}
