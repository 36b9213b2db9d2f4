package bindings

import "moongate/host/service/perf"

// phaseCost is the time that something takes in a tick.
type phaseCost struct {
	Name    string
	Mean    float64 // In seconds.
	Longest float64 // In seconds.
}

// perfReport is how the last 100 ticks went.
type perfReport struct {
	Ticks    int         // How many ticks it covers.
	Seconds  float64     // How long ago they began, by the wall clock.
	Tick     phaseCost   // The whole tick.
	Phases   []phaseCost // Its parts, in order.
	Between  phaseCost   // The work between two ticks, such as players' steps and reloads.
	Writes   float64     // Updates and answers queued for clients.
	Entries  float64     // Steps, arrivals and departures in them.
	Bytes    float64     // Their size.
	Overruns int         // Ticks that took over 100 ms, since the shard started.
}

// perf returns the shard's load. Under `moongate test` nothing is measured, and `ticks` is 0.
//
//moongate:func perf
func (m *shardModule) perf() perfReport {
	report := m.Shard.Perf()
	r := report.Recent
	cost := func(name string, c perf.Cost) phaseCost {
		return phaseCost{name, c.Mean.Seconds(), c.Longest.Seconds()}
	}
	out := perfReport{
		Ticks: r.Ticks, Seconds: r.Span.Seconds(), Tick: cost("tick", r.Tick), Between: cost("between ticks", r.Between),
		Writes: float64(r.Sent.Writes), Entries: float64(r.Sent.Entries), Bytes: float64(r.Sent.Bytes), Overruns: int(report.Overruns),
	}
	for p := range perf.Phases {
		out.Phases = append(out.Phases, cost(p.String(), r.Phases[p]))
	}
	return out
}
