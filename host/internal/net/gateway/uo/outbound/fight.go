package outbound

import (
	"slices"

	"moongate/host/pack"
	wire "moongate/host/wire/uo"
	"moongate/host/world"
)

// fight writes the notices of combat and its effects.
func (e *gameEncoder) fight(n world.Notice) {
	switch n := n.(type) {
	case *world.WarModeChanged:
		e.put(&wire.WarMode{On: n.War})
	case *world.CombatantChanged:
		e.put(&wire.Combatant{Serial: uint32(n.Target)})
	case *world.Swung:
		e.put(&wire.Swing{Attacker: uint32(n.Mobile.Serial()), Defender: uint32(n.Target.Serial())})
	case *world.Damaged:
		e.put(&wire.Damage{Serial: uint32(n.Mobile.Serial()), Amount: capped(n.Amount)})
	case *world.Cured:
		e.poison(n.Mobile)
	case *world.Died:
		e.put(&wire.Death{Mobile: uint32(n.Mobile.Serial()), Corpse: uint32(n.Corpse)})
	case *world.BecameGhost:
		e.put(&wire.DeathScreen{})
		e.resumeWeather(n.Mobile)
	case *world.Animated:
		e.animate(n)
	case *world.Sound:
		e.put(&wire.Sound{Sound: n.ID, X: uint16(n.At.X), Y: uint16(n.At.Y), Z: int16(n.At.Z)})
	case *world.Effect:
		e.effect(n)
	}
}

func (e *gameEncoder) poison(m *world.Mobile) {
	e.put(&wire.Poison{Serial: uint32(m.Serial()), On: m.Is(world.Poisoned)})
}

// body is what the client draws. It knows a ghost by its body alone.
func body(m *world.Mobile) uint16 {
	switch b := m.Body(); {
	case !m.Is(world.Dead):
		return b
	case b == 0x190 || b == 0x191 || b == 0x25D || b == 0x25E: // human or elf
		return b + 2
	case b == 0x29A || b == 0x29B: // gargoyle
		return b + 0x1C
	case !m.IsPlayer():
		return b
	case m.Is(world.Female):
		return 0x193
	}
	return 0x192
}

// dressCorpse draws a person's corpse in the first thing inside it for each layer.
func (e *gameEncoder) dressCorpse(corpse *world.Item) {
	p := wire.CorpseClothes{Corpse: uint32(corpse.Serial())}
	for _, it := range corpse.Contents() {
		layer := e.world.LayerOf(it)
		taken := slices.ContainsFunc(p.Clothes, func(g wire.CorpseGarment) bool { return g.Layer == uint8(layer) })
		if layer != 0 && layer < pack.LayerMount && !taken && !it.Is(world.Invisible) && !e.world.IsContainer(it) {
			e.put(new(contained(it)))
			p.Clothes = append(p.Clothes, wire.CorpseGarment{Layer: uint8(layer), Serial: uint32(it.Serial())})
		}
	}
	if len(p.Clothes) > 0 {
		e.put(&p)
	}
}

func (e *gameEncoder) animate(n *world.Animated) {
	move := [...]struct{ kind, action uint16 }{
		world.AnimateAttack:          {wire.AnimateAttack, 0},
		world.AnimateShoot:           {wire.AnimateAttack, 1},
		world.AnimateCrossbow:        {wire.AnimateAttack, 2},
		world.AnimateBash:            {wire.AnimateAttack, 3},
		world.AnimateSlash:           {wire.AnimateAttack, 4},
		world.AnimatePierce:          {wire.AnimateAttack, 5},
		world.AnimateBashTwoHanded:   {wire.AnimateAttack, 6},
		world.AnimateSlashTwoHanded:  {wire.AnimateAttack, 7},
		world.AnimatePierceTwoHanded: {wire.AnimateAttack, 8},
		world.AnimateCast:            {wire.AnimateCast, 0},
		world.AnimateCastArea:        {wire.AnimateCast, 1},
		world.AnimateHit:             {wire.AnimateHit, 0},
		world.AnimateBlock:           {wire.AnimateBlock, 0},
		world.AnimateFidget:          {wire.AnimateFidget, 0},
		world.AnimateEat:             {wire.AnimateEat, 0},
		world.AnimateAlert:           {wire.AnimateAlert, 0},
		world.AnimateBow:             {wire.AnimateEmote, 0},
		world.AnimateSalute:          {wire.AnimateEmote, 1},
	}[n.Animation]
	if move.kind == wire.AnimateEmote && !world.IsPerson(n.Mobile.Body()) {
		move.kind, move.action = wire.AnimateFidget, 0 // the one kind that the client does not fit to the body
	}
	const variations = 3
	e.put(&wire.Animate{Serial: uint32(n.Mobile.Serial()), Kind: move.kind, Action: move.action, Variation: uint8(e.world.Tick() % variations)})
}

func (e *gameEncoder) effect(n *world.Effect) {
	from, to := n.From.At, n.To.At
	p := wire.Effect{
		Source: uint32(n.From.Serial), Target: uint32(n.To.Serial), Graphic: n.Graphic, Hue: uint32(max(n.Hue, 1) - 1),
		X: uint16(from.X), Y: uint16(from.Y), Z: int8(from.Z), ToX: uint16(to.X), ToY: uint16(to.Y), ToZ: int8(to.Z),
		Speed: n.Speed, Duration: uint8(min(2*int(n.Ticks), 255)), FixedDirection: n.Kind == world.EffectStill, Explodes: n.Explodes,
	}
	switch {
	case n.Kind == world.EffectFlying:
		p.Kind = wire.EffectFlying
	case n.Kind == world.EffectLightning:
		p.Kind = wire.EffectLightning
	case n.From.Serial != 0:
		p.Kind = wire.EffectOnSource
	default:
		p.Kind = wire.EffectAtPlace
	}
	e.put(&p)
}
