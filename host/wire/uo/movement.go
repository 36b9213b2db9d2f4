package uo

// Running is the bit of a direction or facing that marks a run.
const Running = 0x80

// Step (to the server) is a turn, if the player faces another way, or else a step.
type Step struct {
	Direction uint8
	Seq       uint8 // counts from 0, and wraps from 255 to 1
}

// ID is 0x02.
func (*Step) ID() byte { return 0x02 }

// Fields implements Packet.
func (p *Step) Fields(c *Codec) {
	c.U8(&p.Direction)
	c.U8(&p.Seq)
	c.Pad(4)
}

// StepAccepted (to the client) confirms a Step.
type StepAccepted struct {
	Seq, Notoriety uint8
}

// ID is 0x22.
func (*StepAccepted) ID() byte { return 0x22 }

// Fields implements Packet.
func (p *StepAccepted) Fields(c *Codec) {
	c.U8(&p.Seq)
	c.U8(&p.Notoriety)
}

// Resync (to the server) says that the client is lost. It stands still until PlacePlayer.
type Resync struct{}

// ID is 0x22.
func (*Resync) ID() byte { return 0x22 }

// Fields implements Packet.
func (p *Resync) Fields(c *Codec) {
	c.Pad(2)
}

// StepDenied (to the client) puts a walker back where the server has them.
type StepDenied struct {
	Seq    uint8 // the refused step; the client then counts from 0 again
	X, Y   uint16
	Facing uint8
	Z      int8
}

// ID is 0x21.
func (*StepDenied) ID() byte { return 0x21 }

// Fields implements Packet.
func (p *StepDenied) Fields(c *Codec) {
	c.U8(&p.Seq)
	c.U16(&p.X)
	c.U16(&p.Y)
	c.U8(&p.Facing)
	c.I8(&p.Z)
}

// PlacePlayer (to the client) is the only way to move or turn the player. The client then counts steps from 0 again.
type PlacePlayer struct {
	Serial    uint32
	Body, Hue uint16
	Flags     uint8
	X, Y      uint16
	Facing    uint8
	Z         int8
}

// ID is 0x20.
func (*PlacePlayer) ID() byte { return 0x20 }

// Fields implements Packet.
func (p *PlacePlayer) Fields(c *Codec) {
	c.U32(&p.Serial)
	c.U16(&p.Body)
	c.Pad(1)
	c.U16(&p.Hue)
	c.U8(&p.Flags)
	c.U16(&p.X)
	c.U16(&p.Y)
	c.Pad(2)
	c.U8(&p.Facing)
	c.I8(&p.Z)
}

// SubSpeed is the subcommand of Speed.
const SubSpeed = 0x26

// The bits of a Speed's mode.
const (
	SpeedFast  = 1 // as on a mount
	SpeedNoRun = 2
)

// Speed (0xBF/26, to the client) changes how fast the player's own steps are.
type Speed struct {
	Mode uint8
}

// ID is 0xBF.
func (*Speed) ID() byte { return 0xBF }

// Fields implements Packet.
func (p *Speed) Fields(c *Codec) {
	subcommand(c, SubSpeed)
	c.U8(&p.Mode)
}
