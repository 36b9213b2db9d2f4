package script

import (
	"errors"
	"time"

	"moongate/host/script/internal/vm"
	"moongate/host/world"
)

var errAbandoned = errors.New("it was still waiting when its code was retired")

// Nothing is the result of a Wait that has none.
type Nothing struct{}

// Wait is a script that sleeps until Go has a T for it. A bound function
// makes one with Suspend, arranges for Resume to be called, and returns it.
type Wait[T any] struct {
	fn       *Func
	task     *vm.Task
	then     func(error)
	job      *Job
	family   *world.TimerFamily
	encode   func(*Call, T) Value // nil until the script sleeps
	early    T
	done     bool
	cleanups []func()
}

// Suspend prepares to put the calling script to sleep. Where it cannot sleep
// (a file's top level, a sort comparator), Suspend raises that error in the
// script and does not return, so call it before changing anything.
func Suspend[T any](c *Call) *Wait[T] {
	w := &Wait[T]{fn: c.fn, then: c.then, job: c.job, family: c.rt.firing, task: c.fn.state.vm.Task(c.l)}
	c.rt.world.OnUndo(func() {
		w.cleanups = nil // what they would clean up is being undone as well
		w.drop()
	})
	return w
}

// Sleep is Suspend, with a Resume after d of simulation time.
func Sleep(c *Call, d time.Duration) *Wait[Nothing] {
	w, rt := Suspend[Nothing](c), c.rt
	rt.world.OnCommit(func() {
		if !w.done {
			w.OnAbandon(rt.schedule(d, func() { w.Resume(Nothing{}) }))
		}
	})
	return w
}

// Resume wakes the script, which gets value as the function's result. Inside
// another script's call it takes effect when that commits. Only the first
// Resume counts, and none once the script has been abandoned.
func (w *Wait[T]) Resume(value T) {
	if w.done {
		return
	}
	if w.encode == nil {
		w.early, w.done = value, true
		return
	}
	s := w.fn.state
	s.rt.world.OnCommit(func() {
		if w.done {
			return
		}
		w.done, w.cleanups = true, nil
		delete(s.pending, w)
		defer s.rt.enterFamily(s.rt.enterFamily(w.family))
		c := s.rt.begin(w.fn)
		c.then, c.job = w.then, w.job
		if _, nothing := any(value).(Nothing); nothing {
			c.finish(w.task.Resume())
		} else {
			c.finish(w.task.Resume(w.encode(c, value)))
		}
	})
}

// OnAbandon adds a function to run if the script is ended without a Resume,
// because it slept too long after a reload or the shard is stopping.
func (w *Wait[T]) OnAbandon(cleanup func()) { w.cleanups = append(w.cleanups, cleanup) }

// Await puts the script to sleep on what a bound function returned. A nil Wait gives it nil at once.
func Await[T any](c *Call, w *Wait[T], encode func(*Call, T) Value) int {
	switch {
	case w == nil:
		return c.Return(FromNothing(c, Nothing{}))
	case w.done:
		return c.Return(encode(c, w.early))
	}
	w.encode = encode
	w.fn.state.track(w)
	if w.job != nil {
		w.job.asleep = w
	}
	return w.fn.state.vm.Suspend(c.l)
}

func (w *Wait[T]) outlivesReload() bool { return w.job == nil }
func (w *Wait[T]) where() (string, int) { return w.task.Where() }

func (w *Wait[T]) drop() {
	if w.done {
		return
	}
	w.done = true
	delete(w.fn.state.pending, w)
	if w.encode != nil {
		w.task.Abandon()
		if rt := w.fn.state.rt; w.then != nil && w.job == nil {
			rt.held = append(rt.held, func() { w.then(errAbandoned) })
		}
	}
	for _, cleanup := range w.cleanups {
		cleanup()
	}
}
