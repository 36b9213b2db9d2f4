package uo

import "time"

// KindMulti is the Kind of a GroundItem whose graphic is a multi's number.
const KindMulti = 2

// EmptyMulti is a number past the end of every client's files. ClassicUO gives it no parts, but lets it sail.
const EmptyMulti = 0x3FFF

// MaxRiders is how many entries fit in a BoatStep.
const MaxRiders = 6000

// PlaceMulti (to the client) is a target cursor that shows a multi, centred on the tile under the mouse. Target answers it.
type PlaceMulti struct {
	Cursor uint32
	Multi  uint16
	Hue    uint16
}

// ID is 0x99.
func (*PlaceMulti) ID() byte { return 0x99 }

// Fields implements Packet.
func (p *PlaceMulti) Fields(c *Codec) {
	c.Filler("\x01")
	c.U32(&p.Cursor)
	c.Pad(12)
	c.U16(&p.Multi)
	c.Pad(6) // an offset from the mouse
	c.U16(&p.Hue)
	c.Pad(2)
}

// BoatStep (to the client) moves a multi and its riders to their new places, smoothly if the player has chosen that.
type BoatStep struct {
	Serial            uint32
	Speed             uint8 // see BoatSpeed
	Direction, Facing uint8
	X, Y              uint16
	Z                 int16
	Riders            []Rider
}

// Rider is an item or a mobile in a BoatStep.
type Rider struct {
	Serial uint32
	X, Y   uint16
	Z      int16
}

// BoatSpeed is the Speed of a step that takes so long: tens of milliseconds, except that those below 5 are codes.
func BoatSpeed(step time.Duration) uint8 { return uint8(min(max(step/(10*time.Millisecond), 5), 255)) }

// ID is 0xF6.
func (*BoatStep) ID() byte { return 0xF6 }

// Fields implements Packet.
func (p *BoatStep) Fields(c *Codec) {
	c.U32(&p.Serial)
	c.U8(&p.Speed)
	c.U8(&p.Direction)
	c.U8(&p.Facing)
	c.U16(&p.X)
	c.U16(&p.Y)
	c.I16(&p.Z)
	list(c, 2, &p.Riders, func(r *Rider, c *Codec) {
		c.U32(&r.Serial)
		c.U16(&r.X)
		c.U16(&r.Y)
		c.I16(&r.Z)
	})
}
