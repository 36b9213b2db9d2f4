package uo

// The kinds of Animate.
const (
	AnimateAttack = 0
	AnimateBlock  = 1
	AnimateHit    = 4
	AnimateFidget = 5
	AnimateEat    = 6
	AnimateEmote  = 7
	AnimateAlert  = 8
	AnimateCast   = 11
)

// Animate (to the client) names a kind of movement, and the client picks the frames that suit the mobile's body.
type Animate struct {
	Serial       uint32
	Kind, Action uint16
	Variation    uint8
}

// ID is 0xE2.
func (*Animate) ID() byte { return 0xE2 }

// Fields implements Packet.
func (p *Animate) Fields(c *Codec) {
	c.U32(&p.Serial)
	c.U16(&p.Kind)
	c.U16(&p.Action)
	c.U8(&p.Variation)
}

// Sound (to the client) plays once, more quietly from further away.
type Sound struct {
	Sound, X, Y uint16
	Z           int16
}

// ID is 0x54.
func (*Sound) ID() byte { return 0x54 }

// Fields implements Packet.
func (p *Sound) Fields(c *Codec) {
	c.Filler("\x01")
	c.U16(&p.Sound)
	c.Pad(2)
	c.U16(&p.X)
	c.U16(&p.Y)
	c.I16(&p.Z)
}

// The kinds of Effect.
const (
	EffectFlying    = 0
	EffectLightning = 1
	EffectAtPlace   = 2
	EffectOnSource  = 3
)

// Effect (to the client) shows a passing graphic.
type Effect struct {
	Kind                     uint8
	Source, Target           uint32
	Graphic, X, Y            uint16
	Z                        int8
	ToX, ToY                 uint16
	ToZ                      int8
	Speed                    uint8
	Duration                 uint8 // in units of 50 ms
	FixedDirection, Explodes bool
	Hue                      uint32 // one less than an item's
	Blend                    uint32
}

// ID is 0xC0.
func (*Effect) ID() byte { return 0xC0 }

// Fields implements Packet.
func (p *Effect) Fields(c *Codec) {
	c.U8(&p.Kind)
	c.U32(&p.Source)
	c.U32(&p.Target)
	c.U16(&p.Graphic)
	c.U16(&p.X)
	c.U16(&p.Y)
	c.I8(&p.Z)
	c.U16(&p.ToX)
	c.U16(&p.ToY)
	c.I8(&p.ToZ)
	c.U8(&p.Speed)
	c.U8(&p.Duration)
	c.Pad(2)
	c.Bool(&p.FixedDirection)
	c.Bool(&p.Explodes)
	c.U32(&p.Hue)
	c.U32(&p.Blend)
}
