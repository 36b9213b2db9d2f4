package bot

import (
	"slices"

	"moongate/host/internal/net/intent"
	"moongate/host/wire/syncnet"
	"moongate/host/wire/uo"
	"moongate/host/world"
)

// Fight is what a client has seen of combat. The lists are in order of arrival.
type Fight struct {
	Combatant  world.Serial
	Swings     []Swing
	Damage     []Damage
	Deaths     []Death
	Animations []world.Serial // of the mobiles that moved
	Sounds     []uint16
	Effects    []Effect
}

// Swing is one blow, whether or not it hit.
type Swing struct{ Attacker, Defender world.Serial }

// Damage is a number that floated over a mobile.
type Damage struct {
	Serial world.Serial
	Amount int
}

// Death is a mobile that was seen to fall. It is only noted if the client knew the mobile and its corpse.
type Death struct{ Mobile, Corpse world.Serial }

// Effect is a passing graphic. Source and Target are 0 for a bare place.
type Effect struct {
	Source, Target world.Serial
	Graphic, Hue   uint16
}

// Attack asks to fight a mobile.
func (b *Bot) Attack(serial world.Serial) error { return b.do(intent.Attack{Serial: serial}) }

func (v *View) fell(mobile, corpse world.Serial) {
	if v.Mobiles[mobile] != nil && v.Items[corpse] != nil {
		v.Deaths = append(v.Deaths, Death{mobile, corpse})
	}
}

func (v *View) syncFight(notice any) {
	switch n := notice.(type) {
	case *syncnet.CombatantT:
		v.Combatant = world.Serial(n.Serial)
	case *syncnet.SwingT:
		v.Swings = append(v.Swings, Swing{world.Serial(n.Attacker), world.Serial(n.Defender)})
	case *syncnet.DamageT:
		v.Damage = append(v.Damage, Damage{world.Serial(n.Serial), int(n.Amount)})
	case *syncnet.DeathT:
		v.fell(world.Serial(n.Serial), world.Serial(n.Corpse))
	case *syncnet.AnimateT:
		v.Animations = append(v.Animations, world.Serial(n.Serial))
	case *syncnet.SoundT:
		v.Sounds = append(v.Sounds, n.Id)
	case *syncnet.EffectT:
		v.Effects = append(v.Effects, Effect{world.Serial(n.Source), world.Serial(n.Target), n.Graphic, n.Hue})
	}
}

func (d *uoDriver) receiveFight(v *View, frame []byte) error {
	switch frame[0] {
	case 0xAA:
		return on(d, frame, func(p *uo.Combatant) { v.Combatant = world.Serial(p.Serial) })
	case 0x2F:
		return on(d, frame, func(p *uo.Swing) {
			v.Swings = append(v.Swings, Swing{world.Serial(p.Attacker), world.Serial(p.Defender)})
		})
	case 0x0B:
		return on(d, frame, func(p *uo.Damage) { v.Damage = append(v.Damage, Damage{world.Serial(p.Serial), int(p.Amount)}) })
	case 0x17:
		return on(d, frame, func(p *uo.Poison) {
			if m := v.Mobiles[world.Serial(p.Serial)]; m != nil {
				m.Poisoned = p.On
			}
		})
	case 0xAF:
		return on(d, frame, func(p *uo.Death) {
			serial := world.Serial(p.Mobile)
			if v.fell(serial, world.Serial(p.Corpse)); serial != v.Self {
				v.forget(serial) // as ClassicUO does
			}
		})
	case 0x2C:
		v.Weather = world.Weather{}
		return nil
	case 0x89:
		return on(d, frame, func(*uo.CorpseClothes) {})
	case 0xE2:
		return on(d, frame, func(p *uo.Animate) { v.Animations = append(v.Animations, world.Serial(p.Serial)) })
	case 0x54:
		return on(d, frame, func(p *uo.Sound) { v.Sounds = append(v.Sounds, p.Sound) })
	case 0xC0:
		return on(d, frame, func(p *uo.Effect) {
			v.Effects = append(v.Effects, Effect{world.Serial(p.Source), world.Serial(p.Target), p.Graphic, uint16(p.Hue + min(p.Hue, 1))})
		})
	}
	v.Packets = append(v.Packets, slices.Clone(frame))
	return nil
}

func isGhost(body uint16) bool {
	switch body {
	case 0x192, 0x193, 0x25F, 0x260, 0x2B6, 0x2B7:
		return true
	}
	return false
}
