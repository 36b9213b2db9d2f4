package world

import (
	"cmp"
	"maps"
	"slices"
	"time"
)

// Alarm is a timer that is saved. It names its handler instead of holding a function.
type Alarm struct {
	id           int64
	handler, key string
	args         *Table
	due, period  uint64
	timer        *Timer
	stopped      bool
	unsaved      bool
}

// AlarmDue is emitted when an alarm's time comes. One that nobody handles sleeps until WakeAlarms.
type AlarmDue struct {
	Alarm   *Alarm
	Handled bool
}

type alarmKey struct{ handler, key string }

type alarms struct {
	byID  map[int64]*Alarm
	byKey map[alarmKey]*Alarm
	last  int64
}

func (a *Alarm) unsavedMark() *bool { return &a.unsaved }
func (a *Alarm) varsSlot() **Table  { return &a.args }

// ID is never reused.
func (a *Alarm) ID() int64 { return a.id }

// Handler names what is to be called.
func (a *Alarm) Handler() string { return a.handler }

// Key tells one of a handler's alarms from the others, and may be "".
func (a *Alarm) Key() string { return a.key }

// Args is the alarm's own copy of its arguments.
func (a *Alarm) Args() *Table { return Vars(a) }

// Active reports whether the alarm will still go off.
func (a *Alarm) Active() bool { return !a.stopped }

// StartAlarm sets an alarm that repeats if every is above 0. One with a key replaces the handler's alarm of that key.
func (w *World) StartAlarm(handler, key string, after, every time.Duration, args *Table) *Alarm {
	if old := w.Alarm(handler, key); old != nil {
		w.StopAlarm(old)
	}
	w.alarms.last++
	a := &Alarm{id: w.alarms.last, handler: handler, key: key, due: w.tick + ticksIn(after)}
	a.args = args.copyFor(a)
	if every > 0 {
		a.period = ticksIn(every)
	}
	w.alarms.add(a)
	w.OnUndo(func() { w.alarms.remove(a) })
	w.markUnsaved(a)
	w.wind(a)
	return a
}

// StopAlarm cancels an alarm. Stopping one twice is harmless.
func (w *World) StopAlarm(a *Alarm) {
	if !a.stopped {
		w.Cancel(a.timer)
		w.alarms.remove(a)
		w.OnUndo(func() { w.alarms.add(a) })
		w.markUnsaved(a)
	}
}

// Alarm returns a handler's active alarm with that key, or nil.
func (w *World) Alarm(handler, key string) *Alarm { return w.alarms.byKey[alarmKey{handler, key}] }

// Alarms lists the active alarms, oldest first.
func (w *World) Alarms() []*Alarm {
	return slices.SortedFunc(maps.Values(w.alarms.byID), func(a, b *Alarm) int { return cmp.Compare(a.id, b.id) })
}

// Remaining is how long it is until an alarm is next due.
func (w *World) Remaining(a *Alarm) time.Duration {
	return lengthOf(max(a.due, w.tick) - w.tick)
}

func lengthOf(ticks uint64) time.Duration { return time.Duration(ticks) * TickLength }

// WakeAlarms has the alarms that nobody handled go off again at the next tick.
func (w *World) WakeAlarms() {
	for _, a := range w.Alarms() {
		if !a.timer.Active() {
			w.wind(a)
		}
	}
}

func (w *World) wind(a *Alarm) {
	assign(w, &a.timer, w.schedule(&Timer{due: max(a.due, w.tick+1), fn: func() { w.ring(a) }}))
}

func (w *World) ring(a *Alarm) {
	// It is spent or wound again first, so that its handler sees it as it will be.
	due := a.due
	if a.period == 0 {
		w.StopAlarm(a)
	} else {
		a.due = w.tick + a.period
		w.markUnsaved(a)
		w.wind(a)
	}
	if !Emit(&w.bus, &AlarmDue{Alarm: a}).Handled {
		w.Cancel(a.timer)
		w.alarms.add(a)
		a.due = due
	}
}

func (l *alarms) add(a *Alarm) {
	a.stopped, l.byID[a.id] = false, a
	if a.key != "" {
		l.byKey[alarmKey{a.handler, a.key}] = a
	}
}

func (l *alarms) remove(a *Alarm) {
	a.stopped = true
	delete(l.byID, a.id)
	delete(l.byKey, alarmKey{a.handler, a.key})
}
