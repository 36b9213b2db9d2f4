package uo

import "fmt"

// EnterWorld (to the client) creates the player. It precedes all world packets, and is sent once.
type EnterWorld struct {
	Serial              uint32
	Body, X, Y          uint16
	Z                   int16
	Facing              uint8
	MapWidth, MapHeight uint16
}

// ID is 0x1B.
func (*EnterWorld) ID() byte { return 0x1B }

// Fields implements Packet.
func (p *EnterWorld) Fields(c *Codec) {
	c.U32(&p.Serial)
	c.Pad(4)
	c.U16(&p.Body)
	c.U16(&p.X)
	c.U16(&p.Y)
	c.I16(&p.Z)
	c.U8(&p.Facing)
	c.Filler("\x00\xFF\xFF\xFF\xFF")
	c.Pad(4)
	c.U16(&p.MapWidth)
	c.U16(&p.MapHeight)
	c.Pad(6)
}

// LoginComplete (to the client) switches to the game screen. Chat lines before it are lost.
type LoginComplete struct{}

// ID is 0x55.
func (*LoginComplete) ID() byte { return 0x55 }

// Fields implements Packet.
func (p *LoginComplete) Fields(c *Codec) {}

// SetFacet (to the client) has it change map and forget all but the player, unless it is on that map already.
type SetFacet struct {
	Facet uint8
}

// ID is 0xBF.
func (*SetFacet) ID() byte { return 0xBF }

// Fields implements Packet.
func (p *SetFacet) Fields(c *Codec) {
	subcommand(c, 0x08)
	c.U8(&p.Facet)
}

// subcommand tells apart the packets that share the id 0xBF.
func subcommand(c *Codec, want uint16) {
	got := want
	if c.U16(&got); got != want {
		c.fail(fmt.Errorf("it has the subcommand 0x%02X", got))
	}
}

// Season (to the client) picks the look of trees and grass.
type Season struct {
	Season uint8 // 0 spring, 1 summer, 2 autumn, 3 winter, 4 desolation
	Music  uint8
}

// ID is 0xBC.
func (*Season) ID() byte { return 0xBC }

// Fields implements Packet.
func (p *Season) Fields(c *Codec) {
	c.U8(&p.Season)
	c.U8(&p.Music)
}

// GlobalLight (to the client) sets the darkness, from 0 to 30.
type GlobalLight struct {
	Darkness uint8
}

// ID is 0x4F.
func (*GlobalLight) ID() byte { return 0x4F }

// Fields implements Packet.
func (p *GlobalLight) Fields(c *Codec) {
	c.U8(&p.Darkness)
}

// ViewRange (both ways) is the client's wish, and the range at which the server has it forget things.
type ViewRange struct {
	Tiles uint8
}

// ID is 0xC8.
func (*ViewRange) ID() byte { return 0xC8 }

// Fields implements Packet.
func (p *ViewRange) Fields(c *Codec) {
	c.U8(&p.Tiles)
}

// Remove (to the client) takes away an item or another mobile.
type Remove struct {
	Serial uint32
}

// ID is 0x1D.
func (*Remove) ID() byte { return 0x1D }

// Fields implements Packet.
func (p *Remove) Fields(c *Codec) {
	c.U32(&p.Serial)
}

// Target (both ways) shows a target cursor, and tells what was picked.
type Target struct {
	Ground  bool
	Cursor  uint32
	Intent  uint8 // 0 neutral, 1 harmful, 2 helpful, 3 withdrawn
	Serial  uint32
	X       uint16 // NoPosition, like Y, if the player cancelled
	Y       uint16
	Z       int16
	Graphic uint16
}

// ID is 0x6C.
func (*Target) ID() byte { return 0x6C }

// Fields implements Packet.
func (p *Target) Fields(c *Codec) {
	c.Bool(&p.Ground)
	c.U32(&p.Cursor)
	c.U8(&p.Intent)
	c.U32(&p.Serial)
	c.U16(&p.X)
	c.U16(&p.Y)
	c.I16(&p.Z)
	c.U16(&p.Graphic)
}
