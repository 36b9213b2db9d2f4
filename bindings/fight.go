package bindings

import (
	"moongate/host/script"
	"moongate/host/world"
)

// attackRequest happens when a player asks to fight a mobile. Nothing comes of it unless a handler acts, as by setting combatant.
//
//moongate:event attack_request
type attackRequest = world.AttackRequest

// warMode happens just before a player raises or lowers their weapon, but not when a script does it for them.
//
//moongate:event war_mode
type warMode = world.WarModeRequest

// atWar is true while its weapon is raised.
//
//moongate:get Mobile.war_mode
func (*mobileModule) atWar(mob *world.Mobile) bool { return mob.Is(world.WarMode) }

//moongate:set Mobile.war_mode
func (m *mobileModule) setAtWar(mob *world.Mobile, on bool) {
	m.World.SetMobileFlag(mob, world.WarMode, on)
}

// dead is true for a ghost. Clients draw a dead player as one, whatever its body.
//
//moongate:get Mobile.dead
func (*mobileModule) dead(mob *world.Mobile) bool { return mob.Is(world.Dead) }

//moongate:set Mobile.dead
func (m *mobileModule) setDead(mob *world.Mobile, on bool) {
	m.World.SetMobileFlag(mob, world.Dead, on)
}

// poisoned turns its health bar green.
//
//moongate:get Mobile.poisoned
func (*mobileModule) poisoned(mob *world.Mobile) bool { return mob.Is(world.Poisoned) }

//moongate:set Mobile.poisoned
func (m *mobileModule) setPoisoned(mob *world.Mobile, on bool) {
	m.World.SetMobileFlag(mob, world.Poisoned, on)
}

// combatant is whom it fights, which a player's client marks. It is nil while they are off the map, and is not saved.
//
//moongate:get Mobile.combatant
func (*mobileModule) combatant(mob *world.Mobile) script.Opt[*world.Mobile] {
	return orNil(mob.Combatant())
}

//moongate:set Mobile.combatant
func (m *mobileModule) setCombatant(mob *world.Mobile, target script.Opt[*world.Mobile]) {
	m.World.SetCombatant(mob, target.Value)
}

// becomeCorpse makes an item on the ground an immovable container that looks like the mobile lying dead, and shows the
// mobile falling. Delete a monster, or set a player's dead, afterwards.
//
//moongate:method Item.become_corpse
func (m *itemModule) becomeCorpse(item *world.Item, of *world.Mobile) error {
	return m.World.BecomeCorpse(item, of)
}

// corpseBody is the body that it is the corpse of; nil for any other item.
//
//moongate:get Item.corpse_body
func (*itemModule) corpseBody(item *world.Item) script.Opt[uint16] {
	body, _, ok := item.Corpse()
	return script.Opt[uint16]{Value: body, Set: ok}
}
