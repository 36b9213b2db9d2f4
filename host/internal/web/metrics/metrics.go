// Package metrics times the ticks, and publishes a shard's figures for Prometheus.
package metrics

import (
	"net/http"
	"regexp"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"moongate/host/internal/cluster/link"
	"moongate/host/internal/save/store"
	"moongate/host/service/perf"
)

// Metrics is what the world's goroutine publishes for HTTP handlers, which must not touch the world.
type Metrics struct {
	registry     *prometheus.Registry
	tickSeconds  prometheus.Histogram
	phaseSeconds [perf.Phases]prometheus.Observer
	between      prometheus.Counter
	reloads      *prometheus.CounterVec
	ScriptErrors prometheus.Counter
	Panics       prometheus.Counter
	Tick         atomic.Uint64 // the world's latest
}

// New publishes the figures of a meter.
func New(meter *Meter) *Metrics {
	m := &Metrics{registry: prometheus.NewRegistry()}
	liveHeap := collectors.WithGoCollectorRuntimeMetrics(collectors.GoRuntimeMetricsRule{Matcher: regexp.MustCompile(`^/gc/heap/live:bytes$`)})
	m.registry.MustRegister(collectors.NewGoCollector(liveHeap), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	factory := promauto.With(m.registry)
	named := func(name, help string) prometheus.Opts {
		return prometheus.Opts{Namespace: "moongate", Name: name, Help: help}
	}
	counter := func(name, help string, value func(Figures) uint64) {
		factory.NewCounterFunc(prometheus.CounterOpts(named(name, help)), func() float64 { return float64(value(meter.Figures())) })
	}
	gauge := func(name, help string, value func(Figures) int) {
		factory.NewGaugeFunc(prometheus.GaugeOpts(named(name, help)), func() float64 { return float64(value(meter.Figures())) })
	}
	buckets := prometheus.ExponentialBuckets(0.0001, 2, 14)
	m.tickSeconds = factory.NewHistogram(prometheus.HistogramOpts{Name: "moongate_tick_seconds", Help: "How long ticks take.", Buckets: buckets})
	phases := factory.NewHistogramVec(prometheus.HistogramOpts{
		Name: "moongate_tick_phase_seconds", Help: "How long each phase of a tick takes.", Buckets: buckets,
	}, []string{"phase"})
	for p := range perf.Phases {
		m.phaseSeconds[p] = phases.WithLabelValues(p.String())
	}
	m.between = factory.NewCounter(prometheus.CounterOpts(named("between_ticks_seconds_total", "Time spent between ticks on intents, reloads and other queued work.")))
	m.reloads = factory.NewCounterVec(prometheus.CounterOpts(named("reloads_total", "Reloads, by result.")), []string{"result"})
	m.ScriptErrors = factory.NewCounter(prometheus.CounterOpts(named("script_errors_total", "Script errors reported; repeats are folded.")))
	m.Panics = factory.NewCounter(prometheus.CounterOpts(named("panics_total", "Faults in the host that the world outlived.")))
	counter("tick_overruns_total", "Ticks that took longer than their 100 ms.", func(p Figures) uint64 { return p.Overruns })
	counter("ai_thinks_total", "Decisions made by monsters.", func(p Figures) uint64 { return p.Thinks })
	counter("ai_steps_total", "Steps taken by monsters.", func(p Figures) uint64 { return p.Steps })
	counter("send_writes_total", "Writes queued for clients: one at most for each player in each tick, and answers between ticks.",
		func(p Figures) uint64 { return p.Sent.Writes })
	counter("send_entries_total", "Steps, arrivals and departures in those writes.", func(p Figures) uint64 { return p.Sent.Entries })
	counter("send_bytes_total", "Bytes in those writes.", func(p Figures) uint64 { return p.Sent.Bytes })
	gauge("players", "Players in the world.", func(p Figures) int { return p.Players })
	gauge("items", "Items that exist.", func(p Figures) int { return p.Items })
	gauge("mobiles", "Monsters and characters that exist.", func(p Figures) int { return p.Mobiles })
	return m
}

// Ticked records a tick that has ended.
func (m *Metrics) Ticked(s *perf.Sample, tick uint64) {
	m.tickSeconds.Observe(s.Took().Seconds())
	for p, took := range s.Phases {
		m.phaseSeconds[p].Observe(took.Seconds())
	}
	m.between.Add(s.Between.Seconds())
	m.Tick.Store(tick)
}

// Reloaded counts a reload.
func (m *Metrics) Reloaded(ok bool) {
	result := "failed"
	if ok {
		result = "ok"
	}
	m.reloads.WithLabelValues(result).Inc()
}

// Handler serves them all.
func (m *Metrics) Handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{})
}

// WatchSaves publishes a saver's status.
func (m *Metrics) WatchSaves(status func() store.Status) {
	factory := promauto.With(m.registry)
	gauge := func(name, help string, value func(store.Status) float64) {
		factory.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return value(status()) })
	}
	gauge("moongate_save_age_seconds", "The age of what is on disk.", func(s store.Status) float64 { return time.Since(s.SavedAt).Seconds() })
	gauge("moongate_save_pause_max_seconds", "The longest that a snapshot has held up the world.", func(s store.Status) float64 { return s.Pause.Seconds() })
	factory.NewCounterFunc(prometheus.CounterOpts{Name: "moongate_save_records_total", Help: "Entities and other records written."},
		func() float64 { return float64(status().Records) })
}

// WatchCluster publishes a link's state and traffic.
func (m *Metrics) WatchCluster(l *link.Link) {
	factory := promauto.With(m.registry)
	named := func(name, help string) prometheus.Opts {
		return prometheus.Opts{Namespace: "moongate", Subsystem: "cluster", Name: name, Help: help}
	}
	counter := func(name, help string, value func(link.Status) uint64) {
		factory.NewCounterFunc(prometheus.CounterOpts(named(name, help)), func() float64 { return float64(value(l.Status())) })
	}
	counter("sent_messages_total", "Messages sent to the hub.", func(s link.Status) uint64 { return s.SentMessages })
	counter("sent_bytes_total", "Bytes of their subjects and payloads.", func(s link.Status) uint64 { return s.SentBytes })
	counter("received_messages_total", "Messages received from the hub.", func(s link.Status) uint64 { return s.ReceivedMessages })
	counter("received_bytes_total", "Bytes of their subjects and payloads.", func(s link.Status) uint64 { return s.ReceivedBytes })
	counter("dropped_messages_total", "Messages that could not be sent.", func(s link.Status) uint64 { return s.Dropped })
	factory.NewGaugeFunc(prometheus.GaugeOpts(named("connected", "1 while the link is up.")), func() float64 {
		if l.Connected() {
			return 1
		}
		return 0
	})
	factory.NewGaugeFunc(prometheus.GaugeOpts(named("live_worlds", "Worlds that are being heard, with this one.")),
		func() float64 { return float64(l.LiveWorlds()) })
}
