package shard

import (
	"net/http"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"moongate/host/internal/store"
	"moongate/host/world"
)

// metrics is what the world's goroutine publishes for HTTP handlers, which must not touch the world.
type metrics struct {
	registry     *prometheus.Registry
	tickSeconds  prometheus.Histogram
	overruns     prometheus.Counter
	reloads      *prometheus.CounterVec
	scriptErrors prometheus.Counter
	panics       prometheus.Counter

	ticks, players, items, mobiles atomic.Uint64
	thinks, steps                  atomic.Uint64
	writes, entries                atomic.Uint64
}

func newMetrics() *metrics {
	m := &metrics{registry: prometheus.NewRegistry()}
	m.registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	factory := promauto.With(m.registry)
	named := func(name, help string) prometheus.Opts {
		return prometheus.Opts{Namespace: "moongate", Name: name, Help: help}
	}
	counter := func(name, help string, value *atomic.Uint64) {
		factory.NewCounterFunc(prometheus.CounterOpts(named(name, help)), func() float64 { return float64(value.Load()) })
	}
	gauge := func(name, help string, value *atomic.Uint64) {
		factory.NewGaugeFunc(prometheus.GaugeOpts(named(name, help)), func() float64 { return float64(value.Load()) })
	}
	m.tickSeconds = factory.NewHistogram(prometheus.HistogramOpts{
		Name: "moongate_tick_seconds", Help: "How long ticks take.", Buckets: prometheus.ExponentialBuckets(0.0001, 2, 14),
	})
	m.overruns = factory.NewCounter(prometheus.CounterOpts(named("tick_overruns_total", "Ticks that took longer than their 100 ms.")))
	m.reloads = factory.NewCounterVec(prometheus.CounterOpts(named("reloads_total", "Reloads, by result.")), []string{"result"})
	m.scriptErrors = factory.NewCounter(prometheus.CounterOpts(named("script_errors_total", "Script errors reported; repeats are folded.")))
	m.panics = factory.NewCounter(prometheus.CounterOpts(named("panics_total", "Faults in the host that the world outlived.")))
	counter("ai_thinks_total", "Decisions made by monsters.", &m.thinks)
	counter("ai_steps_total", "Steps taken by monsters.", &m.steps)
	counter("send_writes_total", "Updates queued by ticks: at most one for each player in each tick.", &m.writes)
	counter("send_entries_total", "Steps, arrivals and departures in those updates.", &m.entries)
	gauge("players", "Players in the world.", &m.players)
	gauge("items", "Items that exist.", &m.items)
	gauge("mobiles", "Monsters and characters that exist.", &m.mobiles)
	return m
}

func (m *metrics) ticked(s *Shard, took time.Duration) {
	m.tickSeconds.Observe(took.Seconds())
	if took > world.TickLength {
		m.overruns.Inc()
	}
	items, mobiles := s.world.Counts()
	thinks, steps := s.monsters.Counts()
	writes, entries := s.sender.Totals()
	m.ticks.Store(s.world.Tick())
	m.players.Store(uint64(s.sender.Players()))
	m.items.Store(uint64(items))
	m.mobiles.Store(uint64(mobiles))
	m.thinks.Store(thinks)
	m.steps.Store(steps)
	m.writes.Store(writes)
	m.entries.Store(entries)
}

func (m *metrics) reloaded(ok bool) {
	result := "failed"
	if ok {
		result = "ok"
	}
	m.reloads.WithLabelValues(result).Inc()
}

func (m *metrics) handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{})
}

// watchSaves publishes a saver's status.
func (m *metrics) watchSaves(status func() store.Status) {
	factory := promauto.With(m.registry)
	gauge := func(name, help string, value func(store.Status) float64) {
		factory.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return value(status()) })
	}
	gauge("moongate_save_age_seconds", "The age of what is on disk.", func(s store.Status) float64 { return time.Since(s.SavedAt).Seconds() })
	gauge("moongate_save_pause_max_seconds", "The longest that a snapshot has held up the world.", func(s store.Status) float64 { return s.Pause.Seconds() })
	factory.NewCounterFunc(prometheus.CounterOpts{Name: "moongate_save_records_total", Help: "Entities and other records written."},
		func() float64 { return float64(status().Records) })
}
