// Package perf keeps the figures of a world's latest ticks.
package perf

import "time"

// Phase is one part of a tick.
type Phase int

// The phases, in the order that they run in.
const (
	Timers   Phase = iota // timers, and the scripts that they wake
	Intents               // what players asked for that had to wait for a tick
	Spawners              // spawners and decoration
	Monsters
	Send // encoding, and filling every outbox
	Save // the snapshot; the disk is written elsewhere
	Phases
)

func (p Phase) String() string {
	return [Phases]string{"timers", "intents", "spawners", "monsters", "send", "save"}[p]
}

// Traffic counts what has been queued for clients.
type Traffic struct {
	Writes  uint64 // a tick's update for one player, or an answer between ticks
	Entries uint64 // steps, arrivals and departures in the updates
	Bytes   uint64 // after compression, without WebSocket's framing
}

// Add returns the sum.
func (t Traffic) Add(u Traffic) Traffic {
	return Traffic{t.Writes + u.Writes, t.Entries + u.Entries, t.Bytes + u.Bytes}
}

// Sub returns what has been counted since an earlier reading.
func (t Traffic) Sub(earlier Traffic) Traffic {
	return Traffic{t.Writes - earlier.Writes, t.Entries - earlier.Entries, t.Bytes - earlier.Bytes}
}

// Sample is one tick, with the time since the tick before.
type Sample struct {
	Phases  [Phases]time.Duration
	Between time.Duration // spent on queued work, such as steps and reloads
	Span    time.Duration // from the end of the tick before to the end of this one
	Sent    Traffic
}

// Took is the length of the tick.
func (s *Sample) Took() (sum time.Duration) {
	for _, d := range s.Phases {
		sum += d
	}
	return sum
}

// Cost is the time that something takes in a tick.
type Cost struct{ Mean, Longest time.Duration }

// Recent sums up the ticks in a Window.
type Recent struct {
	Ticks         int
	Span          time.Duration // by the wall clock
	Tick, Between Cost
	Phases        [Phases]Cost
	Sent          Traffic
}

// Report is how a world has been doing.
type Report struct {
	Ticks, Overruns uint64  // since the start
	Sent            Traffic // since the start
	Recent          Recent
}

// windowSize is ten seconds of ticks.
const windowSize = 100

// Window holds the latest samples. The zero value is empty.
type Window struct {
	samples [windowSize]Sample
	added   uint64
}

// Add takes the place of the oldest sample.
func (w *Window) Add(s Sample) {
	w.samples[w.added%windowSize] = s
	w.added++
}

// Recent sums the samples up.
func (w *Window) Recent() Recent {
	samples := w.samples[:min(w.added, windowSize)]
	cost := func(of func(*Sample) time.Duration) (c Cost) {
		for i := range samples {
			d := of(&samples[i])
			c.Mean, c.Longest = c.Mean+d, max(c.Longest, d)
		}
		c.Mean /= time.Duration(max(len(samples), 1))
		return c
	}
	r := Recent{Ticks: len(samples), Tick: cost((*Sample).Took), Between: cost(func(s *Sample) time.Duration { return s.Between })}
	for p := range Phases {
		r.Phases[p] = cost(func(s *Sample) time.Duration { return s.Phases[p] })
	}
	for i := range samples {
		r.Span, r.Sent = r.Span+samples[i].Span, r.Sent.Add(samples[i].Sent)
	}
	return r
}
