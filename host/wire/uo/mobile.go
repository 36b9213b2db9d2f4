package uo

// The flags of a mobile.
const (
	MobileFrozen    = 0x01
	MobileFemale    = 0x02
	MobileUnblocked = 0x10 // walks through other mobiles
	MobileWarMode   = 0x40
	MobileHidden    = 0x80
)

// PartialHue is the bit of a hue that has it tint only the grey parts of a picture.
const PartialHue = 0x8000

// MobileMoved (to the client) updates a mobile that the client knows.
type MobileMoved struct {
	Serial           uint32
	Body, X, Y       uint16
	Z                int8
	Facing           uint8
	Hue              uint16
	Flags, Notoriety uint8
}

// ID is 0x77.
func (*MobileMoved) ID() byte { return 0x77 }

// Fields implements Packet.
func (p *MobileMoved) Fields(c *Codec) {
	c.U32(&p.Serial)
	c.U16(&p.Body)
	c.U16(&p.X)
	c.U16(&p.Y)
	c.I8(&p.Z)
	c.U8(&p.Facing)
	c.U16(&p.Hue)
	c.U8(&p.Flags)
	c.U8(&p.Notoriety)
}

// Mobile (to the client) introduces a mobile, or replaces its look and all that it wears.
type Mobile struct {
	MobileMoved
	Equipment []Equipment
}

// ID is 0x78.
func (*Mobile) ID() byte { return 0x78 }

// Fields implements Packet.
func (p *Mobile) Fields(c *Codec) {
	p.MobileMoved.Fields(c)
	if c.reading {
		p.Equipment = nil
	}
	for i := 0; ; i++ {
		var worn Equipment // with serial 0, it ends the list
		if i < len(p.Equipment) {
			worn = p.Equipment[i]
		}
		if c.U32(&worn.Serial); worn.Serial == 0 {
			return
		}
		c.U16(&worn.Graphic)
		c.U8(&worn.Layer)
		c.U16(&worn.Hue)
		if c.reading {
			p.Equipment = append(p.Equipment, worn)
		}
	}
}

// Equipment is one thing that a Mobile wears.
type Equipment struct {
	Serial  uint32
	Graphic uint16
	Layer   uint8
	Hue     uint16
}

// Paperdoll (to the client) opens the window of what a mobile wears.
type Paperdoll struct {
	Serial uint32
	Title  string
	Flags  uint8
}

// ID is 0x88.
func (*Paperdoll) ID() byte { return 0x88 }

// Fields implements Packet.
func (p *Paperdoll) Fields(c *Codec) {
	c.U32(&p.Serial)
	c.Text(&p.Title, 60)
	c.U8(&p.Flags)
}

// The flags of a Paperdoll.
const (
	PaperdollWarMode = 0x1
	PaperdollMayLift = 0x2
)

// WarMode (both ways) asks for and sets the player's stance.
type WarMode struct {
	On bool
}

// ID is 0x72.
func (*WarMode) ID() byte { return 0x72 }

// Fields implements Packet.
func (p *WarMode) Fields(c *Codec) {
	c.Bool(&p.On)
	c.Filler("\x00\x32\x00")
}

// AskName (to the server) is answered with Name.
type AskName struct {
	Serial uint32
}

// ID is 0x98.
func (*AskName) ID() byte { return 0x98 }

// Fields implements Packet.
func (p *AskName) Fields(c *Codec) {
	c.U32(&p.Serial)
}

// Name (to the client) names a mobile.
type Name struct {
	Serial uint32
	Name   string
}

// ID is 0x98.
func (*Name) ID() byte { return 0x98 }

// Fields implements Packet.
func (p *Name) Fields(c *Codec) {
	c.U32(&p.Serial)
	c.Text(&p.Name, 29)
	c.Pad(1)
}
