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

// hits is kept from 0 to max_hits.
//
//moongate:get Mobile.hits
func (*mobileModule) hits(mob *world.Mobile) int { return mob.Stat(world.Hits) }

//moongate:set Mobile.hits
func (m *mobileModule) setHits(mob *world.Mobile, n int) { m.World.SetStat(mob, world.Hits, n) }

//moongate:get Mobile.max_hits
func (*mobileModule) maxHits(mob *world.Mobile) int { return mob.Stat(world.MaxHits) }

//moongate:set Mobile.max_hits
func (m *mobileModule) setMaxHits(mob *world.Mobile, n int) { m.World.SetStat(mob, world.MaxHits, n) }

// mana is kept from 0 to max_mana.
//
//moongate:get Mobile.mana
func (*mobileModule) mana(mob *world.Mobile) int { return mob.Stat(world.Mana) }

//moongate:set Mobile.mana
func (m *mobileModule) setMana(mob *world.Mobile, n int) { m.World.SetStat(mob, world.Mana, n) }

//moongate:get Mobile.max_mana
func (*mobileModule) maxMana(mob *world.Mobile) int { return mob.Stat(world.MaxMana) }

//moongate:set Mobile.max_mana
func (m *mobileModule) setMaxMana(mob *world.Mobile, n int) { m.World.SetStat(mob, world.MaxMana, n) }

// stamina is kept from 0 to max_stamina.
//
//moongate:get Mobile.stamina
func (*mobileModule) stamina(mob *world.Mobile) int { return mob.Stat(world.Stamina) }

//moongate:set Mobile.stamina
func (m *mobileModule) setStamina(mob *world.Mobile, n int) { m.World.SetStat(mob, world.Stamina, n) }

//moongate:get Mobile.max_stamina
func (*mobileModule) maxStamina(mob *world.Mobile) int { return mob.Stat(world.MaxStamina) }

//moongate:set Mobile.max_stamina
func (m *mobileModule) setMaxStamina(mob *world.Mobile, n int) {
	m.World.SetStat(mob, world.MaxStamina, n)
}

//moongate:get Mobile.strength
func (*mobileModule) strength(mob *world.Mobile) int { return mob.Stat(world.Strength) }

//moongate:set Mobile.strength
func (m *mobileModule) setStrength(mob *world.Mobile, n int) { m.World.SetStat(mob, world.Strength, n) }

//moongate:get Mobile.dexterity
func (*mobileModule) dexterity(mob *world.Mobile) int { return mob.Stat(world.Dexterity) }

//moongate:set Mobile.dexterity
func (m *mobileModule) setDexterity(mob *world.Mobile, n int) {
	m.World.SetStat(mob, world.Dexterity, n)
}

//moongate:get Mobile.intelligence
func (*mobileModule) intelligence(mob *world.Mobile) int { return mob.Stat(world.Intelligence) }

//moongate:set Mobile.intelligence
func (m *mobileModule) setIntelligence(mob *world.Mobile, n int) {
	m.World.SetStat(mob, world.Intelligence, n)
}

//moongate:get Mobile.level
func (*mobileModule) level(mob *world.Mobile) int { return mob.Stat(world.Level) }

//moongate:set Mobile.level
func (m *mobileModule) setLevel(mob *world.Mobile, n int) { m.World.SetStat(mob, world.Level, n) }

//moongate:get Mobile.attack
func (*mobileModule) attack(mob *world.Mobile) int { return mob.Stat(world.Attack) }

//moongate:set Mobile.attack
func (m *mobileModule) setAttack(mob *world.Mobile, n int) { m.World.SetStat(mob, world.Attack, n) }

//moongate:get Mobile.defense
func (*mobileModule) defense(mob *world.Mobile) int { return mob.Stat(world.Defense) }

//moongate:set Mobile.defense
func (m *mobileModule) setDefense(mob *world.Mobile, n int) { m.World.SetStat(mob, world.Defense, n) }

//moongate:get Mobile.exp
func (*mobileModule) exp(mob *world.Mobile) int { return mob.Stat(world.Exp) }

//moongate:set Mobile.exp
func (m *mobileModule) setExp(mob *world.Mobile, n int) { m.World.SetStat(mob, world.Exp, n) }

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
