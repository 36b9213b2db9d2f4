package inspect

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"moongate/host/service/perf"
)

const (
	ticksPerPoint = 10
	keptPoints    = 300
	// ownScripts stands for the shard's lua folder among the packs. No pack can have this name.
	ownScripts = "lua/"
)

// StatsPoint sums up ten ticks.
type StatsPoint struct {
	Tick            uint64             `json:"tick" doc:"Ticks since the start."`
	Time            time.Time          `json:"time"`
	TickMS          float64            `json:"tick_ms" doc:"The mean."`
	LongestTickMS   float64            `json:"longest_tick_ms"`
	PhaseMS         map[string]float64 `json:"phase_ms" doc:"The mean of each phase of a tick."`
	BetweenMS       float64            `json:"between_ms" doc:"The mean of the work between two ticks."`
	LuaMS           map[string]float64 `json:"lua_ms" doc:"Lua time per tick, by pack. \"lua/\" is the shard's own folder."`
	Players         int                `json:"players"`
	Monsters        int                `json:"monsters" doc:"Every mobile that is not a player's."`
	Items           int                `json:"items"`
	BytesPerSecond  float64            `json:"bytes_per_second" doc:"Sent to clients."`
	WritesPerSecond float64            `json:"writes_per_second"`
	SaveAgeSeconds  float64            `json:"save_age_seconds"`
	SaveError       string             `json:"save_error,omitempty"`
	Overruns        uint64             `json:"overruns" doc:"Ticks over 100 ms since the start."`
}

// Stats is the last five minutes.
type Stats struct {
	Phases []string     `json:"phases" nullable:"false" doc:"In the order that they run in."`
	Points []StatsPoint `json:"points" nullable:"false" doc:"Oldest first."`
}

// Census is what is read of the world once for each point.
type Census struct {
	Players, Monsters, Items int
	Ticks, Overruns          uint64
	Lua                      map[string]time.Duration // by pack, since the start
	SavedAt                  time.Time
	SaveErr                  error
}

type history struct {
	// These belong to the world's goroutine.
	window perf.Window
	ticks  int
	lua    map[string]time.Duration

	mu     sync.Mutex
	points []StatsPoint
}

// Ticked adds a tick to the history. It calls count only when a point is due.
func (in *Inspector) Ticked(sample perf.Sample, count func() Census) {
	h := &in.history
	h.window.Add(sample)
	if h.ticks++; h.ticks%ticksPerPoint != 0 {
		return
	}
	r, c := h.window.Recent(), count()
	seconds := max(r.Span, time.Microsecond).Seconds()
	p := StatsPoint{
		Tick: c.Ticks, Time: time.Now(), TickMS: milliseconds(r.Tick.Mean), LongestTickMS: milliseconds(r.Tick.Longest),
		BetweenMS: milliseconds(r.Between.Mean), PhaseMS: map[string]float64{}, LuaMS: map[string]float64{},
		Players: c.Players, Monsters: c.Monsters, Items: c.Items, Overruns: c.Overruns,
		BytesPerSecond: float64(r.Sent.Bytes) / seconds, WritesPerSecond: float64(r.Sent.Writes) / seconds,
	}
	if !c.SavedAt.IsZero() {
		p.SaveAgeSeconds = time.Since(c.SavedAt).Seconds()
	}
	if c.SaveErr != nil {
		p.SaveError = c.SaveErr.Error()
	}
	for phase := range perf.Phases {
		p.PhaseMS[phase.String()] = milliseconds(r.Phases[phase].Mean)
	}
	for pack, total := range c.Lua {
		p.LuaMS[cmp.Or(pack, ownScripts)] = milliseconds(total-h.lua[pack]) / ticksPerPoint
	}
	h.window, h.lua = perf.Window{}, c.Lua

	h.mu.Lock()
	defer h.mu.Unlock()
	h.points = append(h.points[max(len(h.points)+1-keptPoints, 0):], p)
}

// Stats returns the points after a tick, or all if this run has not reached it. It does not wait for the world,
// so it answers while a tick is stuck.
func (in *Inspector) Stats(after uint64) Stats {
	s := Stats{Points: []StatsPoint{}}
	for phase := range perf.Phases {
		s.Phases = append(s.Phases, phase.String())
	}
	h := &in.history
	h.mu.Lock()
	defer h.mu.Unlock()
	if n := len(h.points); n > 0 && after > h.points[n-1].Tick {
		after = 0
	}
	s.Points = slices.DeleteFunc(append(s.Points, h.points...), func(p StatsPoint) bool { return p.Tick <= after })
	return s
}
