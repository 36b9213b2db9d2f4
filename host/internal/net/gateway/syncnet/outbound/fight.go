package outbound

import (
	"math"

	wire "moongate/host/wire/syncnet"
	"moongate/host/world"
)

// fight writes the notices of combat and its effects.
func (e *encoder) fight(n world.Notice) (wire.Notice, offset) {
	b := e.b
	switch n := n.(type) {
	case *world.CombatantChanged:
		wire.CombatantStart(b)
		wire.CombatantAddSerial(b, uint32(n.Target))
		return wire.NoticeCombatant, wire.CombatantEnd(b)
	case *world.Swung:
		wire.SwingStart(b)
		wire.SwingAddAttacker(b, uint32(n.Mobile.Serial()))
		wire.SwingAddDefender(b, uint32(n.Target.Serial()))
		return wire.NoticeSwing, wire.SwingEnd(b)
	case *world.Damaged:
		wire.DamageStart(b)
		wire.DamageAddSerial(b, uint32(n.Mobile.Serial()))
		wire.DamageAddAmount(b, int32(min(n.Amount, math.MaxInt32)))
		return wire.NoticeDamage, wire.DamageEnd(b)
	case *world.Died:
		wire.DeathStart(b)
		wire.DeathAddSerial(b, uint32(n.Mobile.Serial()))
		wire.DeathAddCorpse(b, uint32(n.Corpse))
		return wire.NoticeDeath, wire.DeathEnd(b)
	case *world.Animated:
		wire.AnimateStart(b)
		wire.AnimateAddSerial(b, uint32(n.Mobile.Serial()))
		wire.AnimateAddAnimation(b, wire.Animation(n.Animation))
		return wire.NoticeAnimate, wire.AnimateEnd(b)
	case *world.Sound:
		wire.SoundStart(b)
		wire.SoundAddAt(b, e.point(n.At))
		wire.SoundAddId(b, n.ID)
		return wire.NoticeSound, wire.SoundEnd(b)
	case *world.Effect:
		return wire.NoticeEffect, e.effect(n)
	}
	return wire.NoticeNONE, 0
}

func (e *encoder) effect(n *world.Effect) offset {
	b := e.b
	wire.EffectStart(b)
	wire.EffectAddSource(b, uint32(n.From.Serial))
	wire.EffectAddTarget(b, uint32(n.To.Serial))
	wire.EffectAddStart(b, e.point(n.From.At))
	wire.EffectAddFinish(b, e.point(n.To.At))
	wire.EffectAddGraphic(b, n.Graphic)
	wire.EffectAddHue(b, n.Hue)
	wire.EffectAddMilliseconds(b, uint16(n.Ticks)*uint16(world.TickLength.Milliseconds()))
	wire.EffectAddKind(b, wire.EffectKind(n.Kind))
	wire.EffectAddSpeed(b, n.Speed)
	wire.EffectAddExplodes(b, n.Explodes)
	return wire.EffectEnd(b)
}
