package script

import (
	"fmt"

	"moongate/host/diag"
	"moongate/host/world"
)

const (
	// maxPending bounds the timers and sleeping calls of one state, and the named timers of one handler.
	maxPending = 200_000
	// maxFamily is far lower, since timers that multiply also fire, and so many would take every tick from then on.
	maxFamily = 10_000
)

// familyFor admits one more timer of a function, of whose kind so many are waiting already.
// Timers that multiply are all stopped: refusing more would leave them failing on every tick, and in the save.
func (rt *Runtime) familyFor(function any, waiting int) (*world.TimerFamily, error) {
	family := rt.firing.Find(function)
	switch {
	case family != nil && (family.Stopped || family.Waiting >= maxFamily || family.Waiting > 0 && waiting >= maxPending):
		// The timers through which it came back to itself are stopped too, but not others that it started.
		for f := rt.firing; f != family.Parent; f = f.Parent {
			f.Stopped = true
		}
		rt.familyStopped = true
		return nil, diag.Problem{
			Message: "this timer keeps multiplying, so it was stopped, with all the copies that it had started",
			Hint:    fmt.Sprintf("The limit is %d copies. A timer that repeats need not start itself again; one that fires once may, once.", maxFamily),
		}
	case family != nil:
		return family, nil
	case waiting >= maxPending:
		return nil, diag.Problem{
			Message: fmt.Sprintf("too many timers are waiting: the limit is %d", maxPending),
			Hint:    "Look for one that is started again and again, and never stopped.",
		}
	}
	return &world.TimerFamily{Function: function, Parent: rt.firing}, nil
}

// enterFamily has new timers descend from family, until it is called again with what it returns.
func (rt *Runtime) enterFamily(family *world.TimerFamily) (outer *world.TimerFamily) {
	outer, rt.firing = rt.firing, family
	return outer
}

// sweepFamilies arranges to cancel the timers of stopped families, in one pass however many stop in a tick.
// Until then they do not run.
func (rt *Runtime) sweepFamilies() {
	if !rt.familyStopped || rt.sweep != nil && rt.sweep.Active() {
		return
	}
	rt.sweep = rt.world.After(0, func() {
		rt.familyStopped = false
		for _, t := range rt.world.NamedTimers().All() {
			if t.Family().Stopped {
				rt.world.NamedTimers().Stop(t)
			}
		}
		if rt.live == nil {
			return
		}
		for p := range rt.live.pending {
			if t, ok := p.(*Timer); ok && t.family.Stopped {
				t.drop()
			}
		}
	})
}
