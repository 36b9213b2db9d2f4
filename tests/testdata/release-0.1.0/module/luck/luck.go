package luck

import "moongate/host/world"

//go:generate go run moongate/tools/bindgen

// Luck is fortune and its reversals.
//
//moongate:module luck
type Luck struct{ World *world.World }

// Bless restores a mobile's hits, and returns how many it has.
//
//moongate:func bless
func (l *Luck) Bless(m *world.Mobile) int {
	l.World.SetStat(m, world.Hits, m.Stat(world.MaxHits))
	return m.Stat(world.Hits)
}
