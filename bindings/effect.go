package bindings

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"moongate/host/script"
	"moongate/host/world"
)

// effectModule shows passing sights and sounds to the players nearby. None of it changes the world.
//
//moongate:module effect
type effectModule struct{ World *world.World }

const (
	usualFlightSpeed = 7
	maxEffectSeconds = 12
)

// sound plays a sound, by its number in Ultima Online.
//
//moongate:func sound
func (m *effectModule) sound(place script.Place, id uint16) {
	m.World.Effects().PlaySound(place.At, id, place.Entity)
}

// at shows an animated graphic for up to 12 seconds (default 1). On a mobile, it follows the mobile.
//
//moongate:func at
func (m *effectModule) at(place script.Place, graphic uint16, hue script.Opt[uint16], seconds script.Opt[float64]) error {
	length := seconds.Or(1)
	if !(length > 0 && length <= maxEffectSeconds) {
		return fmt.Errorf("an effect must last more than 0 and at most %d seconds, got %v", maxEffectSeconds, length)
	}
	here, ticks := anchor(place), math.Ceil(length/world.TickLength.Seconds())
	m.World.Effects().Show(world.Effect{From: here, To: here, Graphic: graphic, Hue: hue.Value, Ticks: uint8(ticks)}, place.Entity, nil)
	return nil
}

// fly sends a graphic, such as an arrow, from one place to another on its map, at a speed from 1 (default 7).
//
//moongate:func fly
func (m *effectModule) fly(from, to script.Place, graphic uint16, hue script.Opt[uint16], speed script.Opt[uint8], explodes script.Opt[bool]) {
	if from.At.Map == to.At.Map {
		m.World.Effects().Show(world.Effect{
			Kind: world.EffectFlying, From: anchor(from), To: anchor(to), Graphic: graphic, Hue: hue.Value,
			Speed: cmp.Or(speed.Value, usualFlightSpeed), Explodes: explodes.Value,
		}, from.Entity, to.Entity)
	}
}

// lightning strikes a place.
//
//moongate:func lightning
func (m *effectModule) lightning(place script.Place) {
	m.World.Effects().Show(world.Effect{Kind: world.EffectLightning, From: anchor(place), To: anchor(place)}, place.Entity, nil)
}

func anchor(place script.Place) world.Anchor {
	if mob, ok := place.Entity.(*world.Mobile); ok && !mob.Is(world.Hidden) {
		return world.Anchor{Serial: mob.Serial(), At: place.At}
	}
	return world.Anchor{At: place.At}
}

// soundFrom plays a sound where it is.
//
//moongate:method Entity.sound
func (m *effectModule) soundFrom(e world.Entity, id uint16) {
	m.World.Effects().PlaySound(e.Position(), id, e)
}

var animations = world.AnimationNames()

// animate has it move as suits its body: "attack", "slash", "pierce", "bash", "slash_2h", "pierce_2h", "bash_2h", "shoot",
// "crossbow", "cast", "cast_area", "hit", "block", "fidget", "eat", "alert", "bow" or "salute".
//
//moongate:method Mobile.animate
func (m *effectModule) animate(mob *world.Mobile, name string) error {
	i := slices.Index(animations, name)
	if i < 0 {
		return fmt.Errorf("there is no animation %q; choose from %s", name, strings.Join(animations, ", "))
	}
	m.World.Effects().Animate(mob, world.Animation(i))
	return nil
}

// showDamage floats a number over it, and takes no hits.
//
//moongate:method Mobile.show_damage
func (m *effectModule) showDamage(mob *world.Mobile, amount uint32) {
	m.World.Effects().ShowDamage(mob, int(amount))
}

// swing tells clients that it has struck at a target, which turns an idle player that way. It plays no animation.
//
//moongate:method Mobile.swing
func (m *effectModule) swing(mob, target *world.Mobile) { m.World.Effects().Swing(mob, target) }
