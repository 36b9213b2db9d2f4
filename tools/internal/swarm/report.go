package swarm

import (
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
)

// Report is a run's outcome. Rates and percentiles cover the measured part, and are the walkers'.
// Gaps, Stale and Drops cover the whole run.
type Report struct {
	Protocol string  `json:"protocol"`
	Bots     int     `json:"bots"`
	Seconds  float64 `json:"seconds"`

	// From sending a step to reading its acknowledgement, in milliseconds.
	AckP50 float64 `json:"ack_p50_ms"`
	AckP95 float64 `json:"ack_p95_ms"`
	AckP99 float64 `json:"ack_p99_ms"`
	AckMax float64 `json:"ack_max_ms"`

	Steps   float64 `json:"steps_per_second"`
	Entries float64 `json:"entries_per_second"` // steps, arrivals and departures received
	Bytes   float64 `json:"bytes_per_second"`

	Denied int `json:"denied_steps"`
	Lines  int `json:"lines"`
	Swings int `json:"swings"`
	Trades int `json:"trades"`

	Gaps    int    `json:"gaps"`  // steps seen that do not follow from the one before
	Stale   int    `json:"stale"` // wrong beliefs about another walker, and unanswered steps, once all have stopped
	Drops   int    `json:"drops"`
	Trouble string `json:"trouble,omitempty"` // why the first was dropped

	OwnCores float64 `json:"loadbot_cores"`
	Server   *Server `json:"server,omitempty"`
}

// Server is what the shard's /metrics said.
type Server struct {
	Cores    float64 `json:"cores"`
	Writes   float64 `json:"writes_per_second"`
	TickMean float64 `json:"tick_mean_ms"`
	Overruns int     `json:"tick_overruns"`
	MiB      float64 `json:"resident_mib"`
}

// Sound reports whether everyone stayed connected and saw every step.
func (r *Report) Sound() bool { return r.Gaps+r.Stale+r.Drops == 0 }

const cpuSeconds = "process_cpu_seconds_total"

type sample struct {
	tally
	at             time.Time
	swings, trades int
	ownCPU         float64
	server         map[string]float64
}

func (s *swarm) sample() (now sample, err error) {
	if s.HTTP != "" {
		if now.server, err = scrape(s.HTTP); err != nil {
			return now, fmt.Errorf("reading the shard's metrics: %w", err)
		}
	}
	now.at, now.ownCPU = time.Now(), ownCPU()
	for _, w := range s.walkers {
		w.mu.Lock()
		t := w.tally
		w.mu.Unlock()
		now.steps, now.denied, now.lines = now.steps+t.steps, now.denied+t.denied, now.lines+t.lines
		now.entries, now.bytes = now.entries+t.entries, now.bytes+t.bytes
	}
	for _, p := range s.pairs {
		now.swings, now.trades = now.swings+int(p.swings.Load()), now.trades+int(p.trades.Load())
	}
	return now, nil
}

// ownCPU is 0 where the system does not say.
func ownCPU() float64 {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	families, _ := registry.Gather()
	for _, family := range families {
		if family.GetName() == cpuSeconds {
			return family.GetMetric()[0].GetCounter().GetValue()
		}
	}
	return 0
}

func scrape(address string) (map[string]float64, error) {
	client := http.Client{
		Timeout: answerTimeout, Transport: &http.Transport{DisableKeepAlives: true},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	response, err := client.Get("http://" + address + "/metrics")
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("/metrics answered %s", response.Status)
	}
	text, err := io.ReadAll(response.Body)
	metrics := map[string]float64{}
	for line := range strings.Lines(string(text)) {
		if words := strings.Fields(line); len(words) == 2 {
			metrics[words[0]], _ = strconv.ParseFloat(words[1], 64)
		}
	}
	return metrics, err
}

func (s *swarm) report(before, after sample, stale int) *Report {
	seconds := after.at.Sub(before.at).Seconds()
	rate := func(from, to int) float64 { return float64(to-from) / seconds }
	r := &Report{
		Protocol: string(s.Protocol), Bots: s.Walkers + s.Fighters + s.Traders, Seconds: seconds,
		Steps: rate(before.steps, after.steps), Entries: rate(before.entries, after.entries), Bytes: rate(before.bytes, after.bytes),
		Denied: after.denied - before.denied, Lines: after.lines - before.lines,
		Swings: after.swings - before.swings, Trades: after.trades - before.trades,
		Stale: stale, OwnCores: (after.ownCPU - before.ownCPU) / seconds,
	}
	var acks []time.Duration
	for _, w := range s.walkers {
		w.mu.Lock()
		acks, r.Gaps = append(acks, w.acks...), r.Gaps+w.tally.gaps
		w.mu.Unlock()
	}
	if slices.Sort(acks); len(acks) > 0 {
		at := func(percent int) float64 { return acks[(len(acks)*percent+99)/100-1].Seconds() * 1000 }
		r.AckP50, r.AckP95, r.AckP99, r.AckMax = at(50), at(95), at(99), at(100)
	}
	s.mu.Lock()
	if r.Drops = s.drops; s.trouble != nil {
		r.Trouble = s.trouble.Error()
	}
	s.mu.Unlock()
	if after.server != nil {
		grew := func(name string) float64 { return after.server[name] - before.server[name] }
		r.Server = &Server{
			Cores: grew(cpuSeconds) / seconds, Writes: grew("moongate_send_writes_total") / seconds,
			TickMean: 1000 * grew("moongate_tick_seconds_sum") / max(grew("moongate_tick_seconds_count"), 1),
			Overruns: int(grew("moongate_tick_overruns_total")), MiB: after.server["process_resident_memory_bytes"] / (1 << 20),
		}
	}
	return r
}

// String is the report as a table.
func (r *Report) String() string {
	var b strings.Builder
	row := func(name, format string, values ...any) {
		fmt.Fprintf(&b, "%-10s %s\n", name, fmt.Sprintf(format, values...))
	}
	row("run", "%d bots over %s for %.1f s", r.Bots, r.Protocol, r.Seconds)
	row("step ack", "p50 %.2f ms, p95 %.2f ms, p99 %.2f ms, longest %.2f ms", r.AckP50, r.AckP95, r.AckP99, r.AckMax)
	row("did", "%.0f steps/s (%d denied), %d lines, %d swings, %d trades", r.Steps, r.Denied, r.Lines, r.Swings, r.Trades)
	row("received", "%.0f entries/s, %.0f bytes/s", r.Entries, r.Bytes)
	if s := r.Server; s != nil {
		row("shard", "%.3f cores, %.0f writes/s, mean tick %.2f ms, %d overruns, %.0f MiB", s.Cores, s.Writes, s.TickMean, s.Overruns, s.MiB)
	}
	row("loadbot", "%.3f cores", r.OwnCores)
	row("faults", "%d gaps, %d stale, %d dropped", r.Gaps, r.Stale, r.Drops)
	if r.Trouble != "" {
		row("first drop", "%s", r.Trouble)
	}
	return b.String()
}
