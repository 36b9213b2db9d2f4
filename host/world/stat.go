package world

import (
	"fmt"
	"math"
)

// Stat is a number that clients show or rules share. What it does is up to the rules.
type Stat uint8

// The stats of a mobile.
const (
	Hits Stat = iota
	MaxHits
	Mana
	MaxMana
	Stamina
	MaxStamina
	Strength
	Dexterity
	Intelligence
	Level
	Attack
	Defense
	Exp
	Notoriety // 1 innocent, 2 ally, 3 attackable, 4 criminal, 5 enemy, 6 murderer, 7 invulnerable
	Armor
	MinDamage
	MaxDamage
	statCount
)

// String is the stat's name in saves.
func (s Stat) String() string {
	return [statCount]string{
		"hits", "max_hits", "mana", "max_mana", "stamina", "max_stamina",
		"strength", "dexterity", "intelligence", "level", "attack", "defense", "exp", "notoriety",
		"armor", "min_damage", "max_damage",
	}[s]
}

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
		if s == Hits || s == Mana || s == Stamina {
			return min(int(m.extra.stats[s]), m.Stat(s+1)) // a reload may have lowered the maximum
		}
		return int(m.extra.stats[s])
	}
	t := m.kind.template
	switch s {
	case Hits, Mana, Stamina:
		return m.Stat(s + 1) // full
	case MaxHits:
		return t.Hits
	case MaxMana:
		return t.Mana
	case MaxStamina:
		return t.Stamina
	case Strength:
		return t.Strength
	case Dexterity:
		return t.Dexterity
	case Intelligence:
		return t.Intelligence
	case Level:
		return t.Level
	case Attack:
		return t.Attack
	case Defense:
		return t.Defense
	case Armor:
		return m.Stat(Defense)
	case MinDamage, MaxDamage:
		return 0
	case Exp:
		return t.Exp
	}
	return min(max(t.Notoriety, 1), 7)
}

// SetStat changes a stat, clamped to what it can be: hits, mana and stamina stay within their maximum.
func (w *World) SetStat(m *Mobile, s Stat, value int) {
	low, high, aspect := 0, math.MaxInt32, Trained
	switch s {
	case Hits, Mana, Stamina:
		high = m.Stat(s + 1)
	case Notoriety:
		low, high, aspect = 1, 7, Restyled
	}
	if s == Hits || s == MaxHits {
		aspect = Hurt
	}
	value = min(max(value, low), high)
	if m.extra != nil && m.extra.ownStats&(1<<s) != 0 && value == int(m.extra.stats[s]) {
		return
	}
	if s == Hits && value < m.Stat(Hits) && !m.IsPlayer() {
		defer w.OnCommit(func() { Emit(&w.bus, &MobileHurt{Mobile: m}) })
	}
	w.touchMobile(m, aspect)
	extra := m.more()
	assign(w, &extra.stats[s], int32(value))
	assign(w, &extra.ownStats, extra.ownStats|1<<s)
	if (s == MaxHits || s == MaxMana || s == MaxStamina) && int(extra.stats[s-1]) > value {
		assign(w, &extra.stats[s-1], int32(value))
	}
}
