package script

import (
	"errors"
	"fmt"
	"time"

	"moongate/host/diag"
	"moongate/host/world"
)

const namedTimerKind = "timer handler"

// DefineNamedTimer names the function that the world's named timers of that handler call, until the next reload.
func DefineNamedTimer(c *Call, handler string, fn *Func, override bool) error {
	if handler == "" {
		return errors.New("the handler's name is empty")
	}
	fn.label = "timer " + handler
	return DefineOrReplace(c, namedTimerKind, handler, fn, override)
}

// StartNamedTimer starts a saved timer. It holds no code, so a call from before a reload may start one too.
func StartNamedTimer(c *Call, handler, key string, after, every time.Duration, args *world.Table) (*world.NamedTimer, error) {
	switch _, known := Lookup[*Func](c.rt, namedTimerKind, handler); {
	case c.Loading() && key == "":
		return nil, diag.Problem{Message: "a timer that a file's top level starts needs a key", Hint: "Without one, each reload and restart would add another."}
	case !c.Loading() && !known: // during a load, a later file may yet define it
		hint := diag.DidYouMean(handler, c.rt.Names(namedTimerKind))
		if hint == "" {
			hint = fmt.Sprintf("Put timer.define(%q, function(...) end) at a file's top level.", handler)
		}
		return nil, diag.Problem{Message: fmt.Sprintf("there is no timer handler %q", handler), Hint: hint}
	}
	if args != nil {
		for _, key := range args.Keys() {
			if n, ok := key.(float64); !ok || n < 1 || n > maxNamedTimerArgs || n != float64(int(n)) {
				return nil, diag.Problem{
					Message: fmt.Sprintf("args must be a list of up to %d values, but has the key %v", maxNamedTimerArgs, key),
					Hint:    "To pass a table, put it in the list: args = { { name = value } }.",
				}
			}
		}
	}
	w := c.rt.world
	var family *world.TimerFamily
	if old := w.NamedTimers().Get(handler, key); old != nil {
		family = old.Family() // it takes the place of another, so no limit is nearer
	}
	if family == nil || family.Stopped {
		var err error
		if family, err = c.rt.familyFor(handler, w.NamedTimers().Count(handler)); err != nil {
			return nil, err
		}
	}
	t := w.NamedTimers().Start(handler, key, after, every, args)
	t.Join(family)
	return t, nil
}

const maxNamedTimerArgs = 100

// runNamedTimer leaves a named timer unhandled, and so kept, unless its handler can run.
//
//moongate:listener
func (rt *Runtime) runNamedTimer(e *world.NamedTimerDue) {
	if rt.live == nil || e.Handled {
		return
	}
	family := e.NamedTimer.Family()
	if e.Handled = family.Stopped; e.Handled {
		return
	}
	defer rt.enterFamily(rt.enterFamily(family))
	fn, ok := Lookup[*Func](rt, namedTimerKind, e.NamedTimer.Handler())
	if !ok {
		rt.live.report(Failure{Problem: diag.Problem{
			Severity: diag.Warning,
			Message:  fmt.Sprintf("a timer is due, but no script defines its handler %q", e.NamedTimer.Handler()),
			Hint:     "The timer is kept, and fires once a reload defines the handler. To be rid of it, define one that cancels it.",
		}})
		rt.settle()
		return
	}
	if e.Handled = fn.unusable() == nil; !e.Handled {
		return
	}
	c := rt.begin(fn)
	var values []Value
	args := e.NamedTimer.Args()
	for _, key := range args.Keys() {
		// A nil in the list leaves a gap in its keys.
		for n, _ := key.(float64); len(values) < min(int(n), maxNamedTimerArgs); {
			values = append(values, CopyPlain(c, args.Get(float64(len(values)+1))))
		}
	}
	c.finish(fn.state.vm.Call(fn.fn, values...))
}

// CopyPlain is FromPlain with Lua's own tables, for data that a script may change without the host seeing it.
func CopyPlain(c *Call, v world.Value) Value {
	from, ok := v.(*world.Table)
	if !ok {
		return FromPlain(c, v)
	}
	t := c.l.CreateTable(from.Len(), 0)
	for _, key := range from.Keys() {
		t.RawSet(FromPlain(c, key), CopyPlain(c, from.Get(key)))
	}
	return t
}
