package metrics

import (
	"sync"
	"time"

	"moongate/host/service/perf"
	"moongate/host/world"
)

// Figures are a shard's as of its last tick.
type Figures struct {
	perf.Report
	Players, Items, Mobiles int
	Thinks, Steps           uint64 // of monsters, since the start
}

// Meter times the ticks. Only the world's goroutine may call Begin, Lap and End.
type Meter struct {
	Now func() time.Time

	sample        perf.Sample
	lapped, ended time.Time
	worked        time.Duration

	mu     sync.Mutex
	last   Figures
	window perf.Window
}

// Figures does not wait for the world's goroutine.
func (m *Meter) Figures() Figures {
	m.mu.Lock()
	defer m.mu.Unlock()
	f := m.last
	f.Recent = m.window.Recent()
	return f
}

// Begin starts a tick.
func (m *Meter) Begin() {
	if m.lapped = m.Now(); m.ended.IsZero() {
		m.ended = m.lapped.Add(-world.TickLength)
	}
}

// Lap ends a phase.
func (m *Meter) Lap(p perf.Phase) {
	now := m.Now()
	m.sample.Phases[p], m.lapped = now.Sub(m.lapped), now
}

// End publishes the tick that has just run, and adds the counts of ticks and overruns to now.
// worked is all the time that has been spent between ticks.
func (m *Meter) End(now *Figures, worked time.Duration) *perf.Sample {
	now.Ticks, now.Overruns = m.last.Ticks+1, m.last.Overruns
	if m.sample.Took() > world.TickLength {
		now.Overruns++
	}
	m.sample.Sent = now.Sent.Sub(m.last.Sent)
	m.sample.Between, m.worked = worked-m.worked, worked
	m.sample.Span, m.ended = m.lapped.Sub(m.ended), m.lapped

	m.mu.Lock()
	defer m.mu.Unlock()
	m.last = *now
	m.window.Add(m.sample)
	return &m.sample
}
