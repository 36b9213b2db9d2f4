package world

import (
	"fmt"
	"math"

	"moongate/host/pack"
)

// Stat is a number that clients show or rules share. What it does is up to the rules.
// The stats are listed in tools/statgen/table.go.
type Stat uint8

// Each stat needs a bit of mobileExtra.ownStats.
const _ uint32 = 1<<statCount - 1

// String is the stat's name in saves.
func (s Stat) String() string { return statNames[s] }

func (s Stat) isPool() bool { return uint32(pools)>>s&1 != 0 }

// MarshalText makes a stat its name in JSON.
func (s Stat) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText is the inverse of MarshalText.
func (s *Stat) UnmarshalText(name []byte) error {
	for *s = range statCount {
		if s.String() == string(name) {
			return nil
		}
	}
	return fmt.Errorf("there is no stat %q", name)
}

// Stat returns the mobile's own value, or else its template's.
func (m *Mobile) Stat(s Stat) int {
	if m.extra != nil && m.extra.ownStats&(1<<s) != 0 {
		if s.isPool() {
			return min(int(m.extra.stats[s]), m.Stat(s+1)) // a reload may have lowered the maximum
		}
		return int(m.extra.stats[s])
	}
	return m.defaultStat(s)
}

// SetStat changes a stat, clamped to what it can be: hits, mana and stamina stay within their maximum.
func (w *World) SetStat(m *Mobile, s Stat, value int) {
	low, high, aspect := 0, math.MaxInt32, StatsChanged
	switch {
	case s.isPool():
		high = m.Stat(s + 1)
	case s == Notoriety:
		low, high = 1, 7
	case s == Pace:
		low, high, aspect = pack.SlowestPace, pack.FastestPace, LookChanged
	}
	if s == Hits || s == MaxHits {
		aspect = HitsChanged
	}
	value = min(max(value, low), high)
	if m.extra != nil && m.extra.ownStats&(1<<s) != 0 && value == int(m.extra.stats[s]) {
		return
	}
	if s == Hits && value < m.Stat(Hits) && !m.IsPlayer() {
		defer w.OnCommit(func() { Emit(&w.bus, &MobileHurt{Mobile: m}) })
	}
	if s == Notoriety {
		w.relations.restyle(m)
	} else {
		w.touchMobile(m, aspect)
	}
	if !s.isPool() {
		w.revise(m)
	}
	extra := m.more()
	assign(w, &extra.stats[s], int32(value))
	assign(w, &extra.ownStats, extra.ownStats|1<<s)
	if s > 0 && (s - 1).isPool() && int(extra.stats[s-1]) > value {
		assign(w, &extra.stats[s-1], int32(value))
	}
}
