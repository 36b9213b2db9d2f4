package world

import (
	"fmt"

	"moongate/host/geo"
)

// AttackRequest is emitted when a player asks to fight a mobile. Nothing comes of it unless a listener acts.
type AttackRequest struct{ Player, Target *Mobile }

// WarModeRequest is emitted just before a player raises or lowers their weapon.
type WarModeRequest struct {
	Player    *Mobile
	On        bool
	Cancelled bool
}

// WarModeChanged tells players whether they are in war mode.
type WarModeChanged struct{ War bool }

// CombatantChanged tells players whom they fight; 0 is nobody.
type CombatantChanged struct{ Target Serial }

// BecameGhost tells players that they have become a ghost.
type BecameGhost struct{ Mobile *Mobile }

// Cured says that a mobile has stopped being poisoned.
type Cured struct{ Mobile *Mobile }

// Died shows a mobile dying into its corpse. The mobile may have been deleted since.
type Died struct {
	Mobile *Mobile
	Corpse Serial
}

// announceFlag posts what a client needs, beyond the mobile's new look, when a flag has changed.
func (w *World) announceFlag(m *Mobile, f MobileFlag, on bool) {
	switch s := m.Session(); {
	case f == WarMode && s != nil:
		w.Post(s, &WarModeChanged{War: on})
	case f == Dead && on && s != nil:
		w.Post(s, &BecameGhost{Mobile: m})
	case f == Poisoned && !on:
		w.postAbout(m, &Cured{Mobile: m})
	}
}

// Combatant is whom the mobile fights, or nil if that is nobody who is on the map. It is not saved.
func (m *Mobile) Combatant() *Mobile {
	if m.extra == nil || m.extra.combatant == nil || !m.extra.combatant.InWorld() {
		return nil
	}
	return m.extra.combatant
}

// SetCombatant changes whom a mobile fights; nil is nobody.
func (w *World) SetCombatant(m, target *Mobile) {
	if m.extra == nil && target == nil || m.extra != nil && m.extra.combatant == target {
		return
	}
	assign(w, &m.more().combatant, target)
	w.tellCombatant(m)
}

func (w *World) tellCombatant(m *Mobile) {
	if target := m.Combatant(); target != nil && target.VisibleTo(m) {
		w.Post(m.Session(), &CombatantChanged{Target: target.serial})
	} else {
		w.Post(m.Session(), &CombatantChanged{})
	}
}

// RequestAttack lets the rules answer a player's wish to fight target, which is nil if they named nobody that they can see.
// A client takes its wish for granted, so it is told how things stand even if nothing changes.
func (w *World) RequestAttack(player, target *Mobile) {
	before := player.Combatant()
	if target != nil && target != player {
		Emit(&w.bus, &AttackRequest{Player: player, Target: target})
	}
	if player.Combatant() == before {
		w.tellCombatant(player)
	}
}

// RequestWarMode changes a player's stance if the rules allow it, and tells them how things stand.
func (w *World) RequestWarMode(player *Mobile, on bool) {
	if player.Is(WarMode) != on && !Emit(&w.bus, &WarModeRequest{Player: player, On: on}).Cancelled {
		w.SetMobileFlag(player, WarMode, on)
	} else {
		w.Post(player.Session(), &WarModeChanged{War: player.Is(WarMode)})
	}
}

// CorpseGraphic is the graphic of every corpse. Clients draw the body instead.
const CorpseGraphic = 0x2006

// Corpse returns the body that the item is the corpse of, and the way it lies.
func (it *Item) Corpse() (body uint16, facing geo.Direction, ok bool) {
	if !it.Is(corpse) {
		return 0, 0, false
	}
	return it.graphic, geo.Direction(it.flags & corpseFacing >> corpseFacingShift), true
}

// BecomeCorpse makes an item on the ground a container that looks like m lying dead, and shows m falling.
func (w *World) BecomeCorpse(it *Item, m *Mobile) error {
	if !it.OnGround() || it.Template().Stackable {
		return fmt.Errorf("%s cannot be a corpse: that must lie on the ground, and not be stackable", it.Name())
	}
	w.SetGraphic(it, m.body)
	w.SetItemHue(it, m.hue)
	w.SetMovable(it, false)
	assign(w, &it.flags, it.flags|corpse|ItemFlag(m.facing)<<corpseFacingShift)
	w.postAbout(m, &Died{Mobile: m, Corpse: it.serial})
	return nil
}
