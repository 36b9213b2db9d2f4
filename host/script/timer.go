package script

import (
	"errors"
	"time"

	"moongate/host/diag"
	"moongate/host/world"
)

// Timer calls a Lua function later. Starting and cancelling one are undone
// with the call that did it.
type Timer struct {
	fn       *Func
	family   *world.TimerFamily
	delay    time.Duration
	repeats  bool
	fromLoad bool
	active   bool
	stop     func() // takes it off the world's wheel
}

// After calls fn once, after d of simulation time. A reload cancels a timer
// that a file's top level started, since the new top level starts its own;
// any other still fires, on the old code.
func After(c *Call, d time.Duration, fn *Func) (*Timer, error) {
	fn.label, fn.oneShot = "timer.after", true
	return c.startTimer(&Timer{fn: fn, delay: d})
}

// Every calls fn each d of simulation time, until it is cancelled or the scripts are reloaded.
func Every(c *Call, d time.Duration, fn *Func) (*Timer, error) {
	if d <= 0 {
		return nil, errors.New("the interval must be more than 0 seconds")
	}
	fn.label = "timer.every"
	return c.startTimer(&Timer{fn: fn, delay: d, repeats: true})
}

func (c *Call) startTimer(t *Timer) (*Timer, error) {
	s := t.fn.state
	if s.retired {
		return nil, diag.Problem{
			Message: errRetired.Error(),
			Hint:    "Use timer.every, or wait in a loop. For a timer that outlasts a reload, use timer.define and timer.start.",
		}
	}
	var err error
	if t.family, err = c.rt.familyFor(t.fn.fn.Proto, len(s.pending)); err != nil {
		return nil, err
	}
	t.family.Waiting++
	t.active, t.fromLoad = true, s.loading
	s.track(t)
	c.rt.world.OnUndo(t.drop)
	c.rt.world.OnCommit(t.arm)
	return t, nil
}

// schedule calls fn after d of simulation time, unless stop is called first.
func (rt *Runtime) schedule(d time.Duration, fn func()) (stop func()) {
	t := rt.world.After(d, fn)
	return func() { rt.world.Cancel(t) }
}

func (t *Timer) arm() {
	if t.active {
		t.stop = t.fn.state.rt.schedule(t.delay, t.fire)
	}
}

func (t *Timer) fire() {
	t.stop = nil
	if t.repeats {
		t.arm()
	} else {
		t.drop()
	}
	if rt := t.fn.state.rt; !t.family.Stopped {
		defer rt.enterFamily(rt.enterFamily(t.family))
		t.fn.Call()
	}
}

// Active reports whether the timer will still fire.
func (t *Timer) Active() bool { return t.active }

// Cancel stops the timer, and reports whether it was active.
func (t *Timer) Cancel() bool {
	if !t.active {
		return false
	}
	t.active = false
	w := t.fn.state.rt.world
	w.OnUndo(func() { t.active = true })
	w.OnCommit(t.drop)
	return true
}

func (t *Timer) outlivesReload() bool { return !t.repeats && !t.fromLoad }
func (t *Timer) where() (string, int) { return t.fn.Where() }

func (t *Timer) drop() {
	t.active = false
	if _, waiting := t.fn.state.pending[t]; waiting {
		delete(t.fn.state.pending, t)
		t.family.Waiting--
	}
	if t.stop != nil {
		t.stop()
		t.stop = nil
	}
}
