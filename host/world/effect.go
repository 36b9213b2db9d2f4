package world

import "moongate/host/geo"

// Animation is a movement that every kind of body has its own way of making.
type Animation uint8

// The animations. A body that cannot hold a weapon makes its usual attack for those up to AnimateCrossbow.
const (
	AnimateAttack Animation = iota
	AnimateSlash
	AnimatePierce
	AnimateBash
	AnimateSlashTwoHanded
	AnimatePierceTwoHanded
	AnimateBashTwoHanded
	AnimateShoot
	AnimateCrossbow
	AnimateCast
	AnimateCastArea
	AnimateHit
	AnimateBlock
	AnimateFidget
	AnimateEat
	AnimateAlert
	AnimateBow
	AnimateSalute
)

// AnimationNames lists the names of the animations, in order.
func AnimationNames() []string {
	return []string{
		"attack", "slash", "pierce", "bash", "slash_2h", "pierce_2h", "bash_2h", "shoot", "crossbow",
		"cast", "cast_area", "hit", "block", "fidget", "eat", "alert", "bow", "salute",
	}
}

func (a Animation) String() string { return AnimationNames()[a] }

// Animated has a mobile make a movement, once.
type Animated struct {
	Mobile    *Mobile
	Animation Animation
}

// Damaged floats a number over a mobile.
type Damaged struct {
	Mobile *Mobile
	Amount int
}

// Swung says that a mobile has struck at another, whether or not it hit.
type Swung struct{ Mobile, Target *Mobile }

// Sound is heard from a place. IDs are numbered as in Ultima Online.
type Sound struct {
	ID uint16
	At geo.Point
}

// EffectKind is the way in which an Effect is shown.
type EffectKind uint8

// The kinds of effect.
const (
	EffectStill     EffectKind = iota // stays at From, or follows it if that is a mobile
	EffectFlying                      // from From to To
	EffectLightning                   // strikes From
)

// Anchor is a place, and the mobile there if Serial is not 0.
type Anchor struct {
	Serial Serial
	At     geo.Point
}

// Effect is a passing picture.
type Effect struct {
	Kind         EffectKind
	From, To     Anchor
	Graphic, Hue uint16
	Speed        uint8 // of a flight
	Ticks        uint8 // how long a still effect lasts
	Explodes     bool  // at the end of a flight
}

// Effects sends players what they see and hear that changes no entity.
type Effects struct{ w *World }

// Effects returns the world's sights and sounds.
func (w *World) Effects() *Effects { return &w.effects }

// Show shows an effect to the players who have its start in view. from and to are what is at its ends, or nil.
func (fx *Effects) Show(e Effect, from, to Entity) {
	fx.w.postAround(e.From.At, ViewRange, &e, concealedIn(from), concealedIn(to))
}

// PlaySound has the players who have p in view hear a sound. source is what makes it, or nil.
func (fx *Effects) PlaySound(p geo.Point, id uint16, source Entity) {
	fx.w.postAround(p, ViewRange, &Sound{ID: id, At: p}, concealedIn(source))
}

// Animate shows a mobile making a movement.
func (fx *Effects) Animate(m *Mobile, a Animation) {
	fx.w.postAbout(m, &Animated{Mobile: m, Animation: a})
}

// ShowDamage floats a number over a mobile. It takes no hits.
func (fx *Effects) ShowDamage(m *Mobile, amount int) {
	fx.w.postAbout(m, &Damaged{Mobile: m, Amount: amount})
}

// Swing tells onlookers that m has struck at target.
func (fx *Effects) Swing(m, target *Mobile) {
	if m.InWorld() {
		fx.w.postAround(m.Position(), ViewRange, &Swung{Mobile: m, Target: target}, m, target)
	}
}

// postAbout tells those who can see a mobile.
func (w *World) postAbout(m *Mobile, n Notice) {
	if m.InWorld() {
		w.postAround(m.Position(), ViewRange, n, m)
	}
}
