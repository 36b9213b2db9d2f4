// Package tick is the goroutine that owns a world: it ticks, and between ticks does the work that others queue.
package tick

import (
	"errors"
	"runtime/debug"
	"time"
)

// inboxSize is how much work may wait before those who queue more have to wait too.
const inboxSize = 1024

// ErrStopped is for work that the loop did not live to finish.
var ErrStopped = errors.New("the shard has stopped")

// Options are what a Loop runs. All are called on its goroutine.
type Options struct {
	// Period is the time between ticks. With 0 the loop ticks only in Step.
	Period time.Duration
	Tick   func()
	// Settle follows every tick and every piece of queued work.
	Settle func()
	// Panicked cleans up after a panic. The loop then goes on.
	Panicked func(cause any, stack []byte)
}

// Loop runs one thing at a time.
type Loop struct {
	Options
	inbox   chan func()
	stop    chan struct{}
	stopped chan struct{}
	worked  time.Duration
}

// New makes a loop that does nothing until Start.
func New(o Options) *Loop {
	return &Loop{Options: o, inbox: make(chan func(), inboxSize), stop: make(chan struct{}), stopped: make(chan struct{})}
}

// Start launches the goroutine.
func (l *Loop) Start() { go l.run() }

// Stop ends the goroutine, and drops the work that is still queued.
func (l *Loop) Stop() {
	close(l.stop)
	<-l.stopped
}

// Stopped is closed once the goroutine has ended.
func (l *Loop) Stopped() <-chan struct{} { return l.stopped }

// Post queues work, waiting for room if the loop is behind, so the loop's own goroutine must not call it.
func (l *Loop) Post(work func()) {
	select {
	case l.inbox <- work:
	case <-l.stopped:
	}
}

// Call runs work on the loop and waits for it. It reports false if the loop stopped first.
func (l *Loop) Call(work func()) bool {
	done := make(chan struct{})
	l.Post(func() {
		defer close(done)
		l.do(work) // so that the caller sees it settled
	})
	select {
	case <-done:
		return true
	case <-l.stopped:
		return false
	}
}

// Step runs n ticks now and waits for them.
func (l *Loop) Step(n int) {
	for range n {
		l.Call(l.Tick)
	}
}

// Worked is all the time spent on queued work, which includes the ticks of Step. Only the loop's goroutine may call it.
func (l *Loop) Worked() time.Duration { return l.worked }

func (l *Loop) run() {
	defer close(l.stopped)
	var due <-chan time.Time
	if l.Period > 0 {
		// A ticker drops the beats that a slow tick overruns, so the world slows down instead of racing to catch up.
		ticker := time.NewTicker(l.Period)
		defer ticker.Stop()
		due = ticker.C
	}
	for {
		select {
		case <-l.stop:
			return
		case <-due:
			l.do(l.Tick)
		case work := <-l.inbox:
			began := time.Now()
			l.do(work)
			l.worked += time.Since(began)
		}
	}
}

func (l *Loop) do(work func()) {
	l.guard(work)
	l.guard(l.Settle)
}

func (l *Loop) guard(work func()) {
	defer func() {
		if cause := recover(); cause != nil {
			l.Panicked(cause, debug.Stack())
		}
	}()
	work()
}
