package world

import "time"

const wheelSlots = 1024

// wheel is a hashed timer wheel: a timer waits in the slot of its due tick, for as many turns as it takes.
type wheel struct {
	slots [wheelSlots][]*Timer
}

// Timer is a pending call. Timers due on one tick fire in the order they were set.
type Timer struct {
	due, period uint64
	fn          func() // nil once cancelled or spent
}

// Active reports whether the timer will still fire.
func (t *Timer) Active() bool { return t.fn != nil }

// After calls fn once, when d has passed: at the next tick at the earliest.
func (w *World) After(d time.Duration, fn func()) *Timer {
	return w.schedule(&Timer{due: w.tick + ticksIn(d), fn: fn})
}

// Every calls fn each time d has passed, until the timer is cancelled.
func (w *World) Every(d time.Duration, fn func()) *Timer {
	return w.schedule(&Timer{due: w.tick + ticksIn(d), period: ticksIn(d), fn: fn})
}

// Cancel stops a timer. Cancelling twice is harmless.
func (w *World) Cancel(t *Timer) { assign(w, &t.fn, nil) }

func (w *World) schedule(t *Timer) *Timer {
	w.timers.add(t)
	w.OnUndo(func() { t.fn = nil })
	return t
}

// ticksIn rounds to the nearest tick, so that 0.3 s is 3 ticks whichever way the float fell.
func ticksIn(d time.Duration) uint64 { return uint64(max(1, d.Round(TickLength)/TickLength)) }

func (wh *wheel) add(t *Timer) {
	slot := &wh.slots[t.due%wheelSlots]
	*slot = append(*slot, t)
}

func (wh *wheel) fire(now uint64) {
	slot := &wh.slots[now%wheelSlots]
	waiting := *slot
	*slot = nil
	var due []*Timer
	for _, t := range waiting {
		switch {
		case t.fn == nil:
		case t.due > now:
			*slot = append(*slot, t)
		default:
			due = append(due, t)
		}
	}
	defer func() {
		for _, t := range due { // left over only if a timer panicked
			t.due = now + 1
			wh.add(t)
		}
	}()
	for len(due) > 0 {
		t := due[0]
		due = due[1:]
		fn := t.fn
		if fn == nil {
			continue // cancelled by an earlier timer of this tick
		}
		if t.period > 0 {
			t.due += t.period
			wh.add(t)
		} else {
			t.fn = nil
		}
		fn()
	}
}
