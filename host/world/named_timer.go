package world

import (
	"cmp"
	"maps"
	"slices"
	"time"
)

// NamedTimer is a timer that is saved. It names its handler instead of holding a function.
type NamedTimer struct {
	id           int64
	handler, key string
	args         *Table
	due, period  uint64
	timer        *Timer
	family       *TimerFamily // nil until it is asked for
	stopped      bool
	unsaved      bool
}

// NamedTimerDue is emitted when a named timer's time comes. One that nobody handles sleeps until RetryNamedTimers.
type NamedTimerDue struct {
	NamedTimer *NamedTimer
	Handled    bool
}

type namedTimerKey struct{ handler, key string }

type namedTimers struct {
	byID  map[int64]*NamedTimer
	byKey map[namedTimerKey]*NamedTimer
	count map[string]int // by handler
	last  int64
}

func (a *NamedTimer) unsavedMark() *bool { return &a.unsaved }
func (a *NamedTimer) varsSlot() **Table  { return &a.args }

// ID is never reused.
func (a *NamedTimer) ID() int64 { return a.id }

// Handler names what is to be called.
func (a *NamedTimer) Handler() string { return a.handler }

// Key tells one of a handler's named timers from the others, and may be "".
func (a *NamedTimer) Key() string { return a.key }

// Args is the named timer's own copy of its arguments.
func (a *NamedTimer) Args() *Table { return Vars(a) }

// Active reports whether the named timer will still fire.
func (a *NamedTimer) Active() bool { return !a.stopped }

// Family returns the timer's family. One from a save or another world is the first of its own.
func (a *NamedTimer) Family() *TimerFamily {
	if a.family == nil {
		a.Join(&TimerFamily{Function: a.handler})
	}
	return a.family
}

// Join puts a timer that has no family yet in one.
func (a *NamedTimer) Join(family *TimerFamily) {
	if a.family = family; !a.stopped {
		family.Waiting++
	}
}

// CountNamedTimers is how many of a handler's named timers are active.
func (w *World) CountNamedTimers(handler string) int { return w.namedTimers.count[handler] }

// StartNamedTimer sets a named timer that repeats if every is above 0. One with a key replaces the handler's named timer of that key.
func (w *World) StartNamedTimer(handler, key string, after, every time.Duration, args *Table) *NamedTimer {
	if old := w.NamedTimer(handler, key); old != nil {
		w.StopNamedTimer(old)
	}
	w.namedTimers.last++
	a := &NamedTimer{id: w.namedTimers.last, handler: handler, key: key, due: w.tick + ticksIn(after)}
	a.args = args.copyFor(a)
	if every > 0 {
		a.period = ticksIn(every)
	}
	w.namedTimers.add(a)
	w.OnUndo(func() { w.namedTimers.remove(a) })
	w.markUnsaved(a)
	w.scheduleNamed(a)
	return a
}

// StopNamedTimer cancels a named timer. Stopping one twice is harmless.
func (w *World) StopNamedTimer(a *NamedTimer) {
	if !a.stopped {
		w.Cancel(a.timer)
		w.namedTimers.remove(a)
		w.OnUndo(func() { w.namedTimers.add(a) })
		w.markUnsaved(a)
	}
}

// NamedTimer returns a handler's active named timer with that key, or nil.
func (w *World) NamedTimer(handler, key string) *NamedTimer {
	return w.namedTimers.byKey[namedTimerKey{handler, key}]
}

// NamedTimers lists the active named timers, oldest first.
func (w *World) NamedTimers() []*NamedTimer {
	return slices.SortedFunc(maps.Values(w.namedTimers.byID), func(a, b *NamedTimer) int { return cmp.Compare(a.id, b.id) })
}

// Remaining is how long it is until a named timer is next due.
func (w *World) Remaining(a *NamedTimer) time.Duration {
	return lengthOf(max(a.due, w.tick) - w.tick)
}

func lengthOf(ticks uint64) time.Duration { return time.Duration(ticks) * TickLength }

// RetryNamedTimers has the named timers that nobody handled fire again at the next tick.
func (w *World) RetryNamedTimers() {
	for _, a := range w.NamedTimers() {
		if !a.timer.Active() {
			w.scheduleNamed(a)
		}
	}
}

func (w *World) scheduleNamed(a *NamedTimer) {
	assign(w, &a.timer, w.schedule(&Timer{due: max(a.due, w.tick+1), fn: func() { w.fireNamed(a) }}))
}

func (w *World) fireNamed(a *NamedTimer) {
	// It is stopped or scheduled again first, so that its handler sees it as it will be.
	due := a.due
	if a.period == 0 {
		w.StopNamedTimer(a)
	} else {
		a.due = w.tick + a.period
		w.markUnsaved(a)
		w.scheduleNamed(a)
	}
	if !Emit(&w.bus, &NamedTimerDue{NamedTimer: a}).Handled {
		w.Cancel(a.timer)
		w.namedTimers.add(a)
		a.due = due
	}
}

func (l *namedTimers) add(a *NamedTimer) {
	if l.byID[a.id] == nil {
		l.tally(a, 1)
	}
	a.stopped, l.byID[a.id] = false, a
	if a.key != "" {
		l.byKey[namedTimerKey{a.handler, a.key}] = a
	}
}

func (l *namedTimers) remove(a *NamedTimer) {
	a.stopped = true
	l.tally(a, -1)
	delete(l.byID, a.id)
	delete(l.byKey, namedTimerKey{a.handler, a.key})
}

func (l *namedTimers) tally(a *NamedTimer, by int) {
	if l.count == nil {
		l.count = map[string]int{}
	}
	if l.count[a.handler] += by; a.family != nil {
		a.family.Waiting += by
	}
}
