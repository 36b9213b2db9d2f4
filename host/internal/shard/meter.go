package shard

import (
	"sync"
	"time"

	"moongate/host/internal/web/inspect"
	"moongate/host/service/perf"
	"moongate/host/world"
)

// Perf is a shard's figures as of its last tick.
type Perf struct {
	perf.Report
	Players, Items, Mobiles int
	Thinks, Steps           uint64 // of monsters, since the start
}

// Perf may be called from any goroutine, and does not wait for the world's.
func (s *Shard) Perf() Perf {
	m := &s.meter
	m.mu.Lock()
	defer m.mu.Unlock()
	p := m.last
	p.Recent = m.window.Recent()
	return p
}

func (c control) Perf() perf.Report { return c.shard.Perf().Report }

// meter times the ticks.
type meter struct {
	// These belong to the world's goroutine.
	sample        perf.Sample
	lapped, ended time.Time
	worked        time.Duration

	mu     sync.Mutex
	last   Perf
	window perf.Window
}

func (m *meter) begin() {
	if m.lapped = time.Now(); m.ended.IsZero() {
		m.ended = m.lapped.Add(-world.TickLength)
	}
}

// lap ends a phase.
func (m *meter) lap(p perf.Phase) {
	now := time.Now()
	m.sample.Phases[p], m.lapped = now.Sub(m.lapped), now
}

// measure publishes the tick that has just run.
func (s *Shard) measure() {
	m, worked := &s.meter, s.loop.Worked()
	now := Perf{Report: m.last.Report, Players: s.sender.Players()}
	now.Items, now.Mobiles = s.world.Counts()
	now.Thinks, now.Steps = s.monsters.Counts()
	now.Sent = s.sender.Totals()
	now.Ticks++
	if m.sample.Took() > world.TickLength {
		now.Overruns++
	}
	m.sample.Sent = now.Sent.Sub(m.last.Sent)
	m.sample.Between, m.worked = worked-m.worked, worked
	m.sample.Span, m.ended = m.lapped.Sub(m.ended), m.lapped
	s.metrics.ticked(&m.sample, s.world.Tick())
	s.inspector.Ticked(m.sample, func() inspect.Census { return s.census(now) })

	m.mu.Lock()
	defer m.mu.Unlock()
	m.last = now
	m.window.Add(m.sample)
}
