package bindings

import (
	"fmt"
	"slices"
	"strings"

	"moongate/host/pack"
	"moongate/host/world"
)

// heal adds to its hits, up to the maximum, and returns how many it gained.
//
//moongate:method Mobile.heal
func (m *mobileModule) heal(mob *world.Mobile, amount uint32) int {
	before := mob.Stat(world.Hits)
	m.World.SetStat(mob, world.Hits, before+int(amount))
	return mob.Stat(world.Hits) - before
}

var notorieties = pack.NotorietyNames()

// notoriety is "innocent", "ally", "attackable", "criminal", "enemy", "murderer" or "invulnerable".
//
//moongate:get Mobile.notoriety
func (*mobileModule) notoriety(mob *world.Mobile) string {
	return notorieties[min(max(mob.Stat(world.Notoriety), 1), len(notorieties))-1]
}

//moongate:set Mobile.notoriety
func (m *mobileModule) setNotoriety(mob *world.Mobile, name string) error {
	i := slices.Index(notorieties, name)
	if i < 0 {
		return fmt.Errorf("there is no notoriety %q; choose from %s", name, strings.Join(notorieties, ", "))
	}
	m.World.SetStat(mob, world.Notoriety, i+1)
	return nil
}

// load is how many stones it carries: worn, packed, dragged and on offer in a trade.
//
//moongate:get Mobile.load
func (*mobileModule) load(mob *world.Mobile) float64 { return mob.Load() }

//moongate:get Mobile.female
func (*mobileModule) female(mob *world.Mobile) bool { return mob.Is(world.Female) }

//moongate:set Mobile.female
func (m *mobileModule) setFemale(mob *world.Mobile, on bool) {
	m.World.SetMobileFlag(mob, world.Female, on)
}

// hidden is true if only staff see it.
//
//moongate:get Mobile.hidden
func (*mobileModule) hidden(mob *world.Mobile) bool { return mob.Is(world.Hidden) }

//moongate:set Mobile.hidden
func (m *mobileModule) setHidden(mob *world.Mobile, on bool) {
	m.World.SetMobileFlag(mob, world.Hidden, on)
}

// frozen is true if it cannot walk.
//
//moongate:get Mobile.frozen
func (*mobileModule) frozen(mob *world.Mobile) bool { return mob.Is(world.Frozen) }

//moongate:set Mobile.frozen
func (m *mobileModule) setFrozen(mob *world.Mobile, on bool) {
	m.World.SetMobileFlag(mob, world.Frozen, on)
}
