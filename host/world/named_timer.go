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

// NamedTimerDue is emitted when a named timer's time comes. One that nobody handles sleeps until NamedTimers.Retry.
type NamedTimerDue struct {
	NamedTimer *NamedTimer
	Handled    bool
}

type namedTimerKey struct{ handler, key string }

// NamedTimers holds a world's active named timers.
type NamedTimers struct {
	w     *World
	byID  map[int64]*NamedTimer
	byKey map[namedTimerKey]*NamedTimer
	count map[string]int // by handler
	last  int64
}

// NamedTimers returns the timers that are saved.
func (w *World) NamedTimers() *NamedTimers { return &w.namedTimers }

func (t *NamedTimer) unsavedMark() *bool { return &t.unsaved }
func (t *NamedTimer) varsSlot() **Table  { return &t.args }

// ID is never reused.
func (t *NamedTimer) ID() int64 { return t.id }

// Handler names what is to be called.
func (t *NamedTimer) Handler() string { return t.handler }

// Key tells one of a handler's named timers from the others, and may be "".
func (t *NamedTimer) Key() string { return t.key }

// Args is the named timer's own copy of its arguments.
func (t *NamedTimer) Args() *Table { return Vars(t) }

// Active reports whether the named timer will still fire.
func (t *NamedTimer) Active() bool { return !t.stopped }

// Family returns the timer's family. One from a save or another world is the first of its own.
func (t *NamedTimer) Family() *TimerFamily {
	if t.family == nil {
		t.Join(&TimerFamily{Function: t.handler})
	}
	return t.family
}

// Join puts a timer that has no family yet in one.
func (t *NamedTimer) Join(family *TimerFamily) {
	if t.family = family; !t.stopped {
		family.Waiting++
	}
}

// Count is how many of a handler's named timers are active.
func (l *NamedTimers) Count(handler string) int { return l.count[handler] }

// Start sets a named timer that repeats if every is above 0. One with a key replaces the handler's named timer of that key.
func (l *NamedTimers) Start(handler, key string, after, every time.Duration, args *Table) *NamedTimer {
	if old := l.Get(handler, key); old != nil {
		l.Stop(old)
	}
	l.last++
	t := &NamedTimer{id: l.last, handler: handler, key: key, due: l.w.tick + ticksIn(after)}
	t.args = args.copyFor(t)
	if every > 0 {
		t.period = ticksIn(every)
	}
	l.add(t)
	l.w.OnUndo(func() { l.remove(t) })
	l.w.markUnsaved(t)
	l.schedule(t)
	return t
}

// Stop cancels a named timer. Stopping one twice is harmless.
func (l *NamedTimers) Stop(t *NamedTimer) {
	if !t.stopped {
		l.w.Cancel(t.timer)
		l.remove(t)
		l.w.OnUndo(func() { l.add(t) })
		l.w.markUnsaved(t)
	}
}

// Get returns a handler's active named timer with that key, or nil.
func (l *NamedTimers) Get(handler, key string) *NamedTimer {
	return l.byKey[namedTimerKey{handler, key}]
}

// All lists the active named timers, oldest first.
func (l *NamedTimers) All() []*NamedTimer {
	return slices.SortedFunc(maps.Values(l.byID), func(a, b *NamedTimer) int { return cmp.Compare(a.id, b.id) })
}

// Remaining is how long it is until a named timer is next due.
func (l *NamedTimers) Remaining(t *NamedTimer) time.Duration {
	return lengthOf(max(t.due, l.w.tick) - l.w.tick)
}

func lengthOf(ticks uint64) time.Duration { return time.Duration(ticks) * TickLength }

// Retry has the named timers that nobody handled fire again at the next tick.
func (l *NamedTimers) Retry() {
	for _, t := range l.All() {
		if !t.timer.Active() {
			l.schedule(t)
		}
	}
}

func (l *NamedTimers) schedule(t *NamedTimer) {
	assign(l.w, &t.timer, l.w.schedule(&Timer{due: max(t.due, l.w.tick+1), fn: func() { l.fire(t) }}))
}

func (l *NamedTimers) fire(t *NamedTimer) {
	// It is stopped or scheduled again first, so that its handler sees it as it will be.
	due := t.due
	if t.period == 0 {
		l.Stop(t)
	} else {
		t.due = l.w.tick + t.period
		l.w.markUnsaved(t)
		l.schedule(t)
	}
	if !Emit(&l.w.bus, &NamedTimerDue{NamedTimer: t}).Handled {
		l.w.Cancel(t.timer)
		l.add(t)
		t.due = due
	}
}

func (l *NamedTimers) add(t *NamedTimer) {
	if l.byID[t.id] == nil {
		l.tally(t, 1)
	}
	t.stopped, l.byID[t.id] = false, t
	if t.key != "" {
		l.byKey[namedTimerKey{t.handler, t.key}] = t
	}
}

func (l *NamedTimers) remove(t *NamedTimer) {
	t.stopped = true
	l.tally(t, -1)
	delete(l.byID, t.id)
	delete(l.byKey, namedTimerKey{t.handler, t.key})
}

func (l *NamedTimers) tally(t *NamedTimer, by int) {
	if l.count[t.handler] += by; t.family != nil {
		t.family.Waiting += by
	}
}
