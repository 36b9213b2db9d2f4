package uo

const (
	// PaperdollBit, in the serial of Use, asks for a mobile's paperdoll.
	PaperdollBit = 0x80000000
	// Nobody is the serial of the ground in Drop, and of the shard itself in Message.
	Nobody = 0xFFFFFFFF
	// NoPosition is the X and Y of a Drop onto something, and of a cancelled Target.
	NoPosition = 0xFFFF
)

// Use (to the server) is a double click.
type Use struct {
	Serial uint32
}

// ID is 0x06.
func (*Use) ID() byte { return 0x06 }

// Fields implements Packet.
func (p *Use) Fields(c *Codec) {
	c.U32(&p.Serial)
}

// Look (to the server) is a single click.
type Look struct {
	Serial uint32
}

// ID is 0x09.
func (*Look) ID() byte { return 0x09 }

// Fields implements Packet.
func (p *Look) Fields(c *Codec) {
	c.U32(&p.Serial)
}

// Lift (to the server) picks up an item, which the client has already taken out of its world.
type Lift struct {
	Serial uint32
	Amount uint16
}

// ID is 0x07.
func (*Lift) ID() byte { return 0x07 }

// Fields implements Packet.
func (p *Lift) Fields(c *Codec) {
	c.U32(&p.Serial)
	c.U16(&p.Amount)
}

// Drop (to the server) must be answered with the item's new place, or with DragRefused.
type Drop struct {
	Serial   uint32
	X, Y     uint16
	Z        int8
	GridSlot uint8
	Onto     uint32
}

// ID is 0x08.
func (*Drop) ID() byte { return 0x08 }

// Fields implements Packet.
func (p *Drop) Fields(c *Codec) {
	c.U32(&p.Serial)
	c.U16(&p.X)
	c.U16(&p.Y)
	c.I8(&p.Z)
	c.U8(&p.GridSlot)
	c.U32(&p.Onto)
}

// Equip (to the server) drops an item on a paperdoll. It is answered like Drop.
type Equip struct {
	Serial uint32
	Layer  uint8
	Wearer uint32
}

// ID is 0x13.
func (*Equip) ID() byte { return 0x13 }

// Fields implements Packet.
func (p *Equip) Fields(c *Codec) {
	c.U32(&p.Serial)
	c.U8(&p.Layer)
	c.U32(&p.Wearer)
}

// The reasons in DragRefused. The client prints a line for all but the last.
const (
	DragCannotLift = iota
	DragTooFar
	DragOutOfSight
	DragNotYours
	DragAlreadyHolding
	DragSilent
)

// DragRefused (to the client) has it put the item on its cursor back where it remembers it.
type DragRefused struct {
	Reason uint8
}

// ID is 0x27.
func (*DragRefused) ID() byte { return 0x27 }

// Fields implements Packet.
func (p *DragRefused) Fields(c *Codec) {
	c.U8(&p.Reason)
}

// The flags of a GroundItem.
const (
	ItemMovable = 0x20
	ItemHidden  = 0x80
)

// GroundItem (to the client) shows an item on the map.
type GroundItem struct {
	Kind                  uint8 // 0 item, 2 multi
	Serial                uint32
	Graphic, Amount, X, Y uint16
	Z                     int8
	Light                 uint8
	Hue                   uint16
	Flags                 uint8
}

// ID is 0xF3.
func (*GroundItem) ID() byte { return 0xF3 }

// Fields implements Packet.
func (p *GroundItem) Fields(c *Codec) {
	c.Filler("\x00\x01")
	c.U8(&p.Kind)
	c.U32(&p.Serial)
	c.U16(&p.Graphic)
	c.Pad(1)
	c.U16(&p.Amount)
	c.U16(&p.Amount)
	c.U16(&p.X)
	c.U16(&p.Y)
	c.I8(&p.Z)
	c.U8(&p.Light)
	c.U16(&p.Hue)
	c.U8(&p.Flags)
	c.Pad(2)
}

// WornItem (to the client) shows an item on a mobile.
type WornItem struct {
	Serial  uint32
	Graphic uint16
	Layer   uint8
	Wearer  uint32
	Hue     uint16
}

// ID is 0x2E.
func (*WornItem) ID() byte { return 0x2E }

// Fields implements Packet.
func (p *WornItem) Fields(c *Codec) {
	c.U32(&p.Serial)
	c.U16(&p.Graphic)
	c.Pad(1)
	c.U8(&p.Layer)
	c.U32(&p.Wearer)
	c.U16(&p.Hue)
}

// ContainedItem (to the client) shows an item in a container that the client knows.
type ContainedItem struct {
	Serial                uint32
	Graphic, Amount, X, Y uint16
	GridSlot              uint8
	Container             uint32
	Hue                   uint16
}

// ID is 0x25.
func (*ContainedItem) ID() byte { return 0x25 }

// Fields implements Packet.
func (p *ContainedItem) Fields(c *Codec) {
	c.U32(&p.Serial)
	c.U16(&p.Graphic)
	c.Pad(1)
	c.U16(&p.Amount)
	c.U16(&p.X)
	c.U16(&p.Y)
	c.U8(&p.GridSlot)
	c.U32(&p.Container)
	c.U16(&p.Hue)
}

// OpenContainer (to the client) opens a window and empties the client's copy, so Contents comes after it.
type OpenContainer struct {
	Serial uint32
	Gump   uint16
}

// ID is 0x24.
func (*OpenContainer) ID() byte { return 0x24 }

// Fields implements Packet.
func (p *OpenContainer) Fields(c *Codec) {
	c.U32(&p.Serial)
	c.U16(&p.Gump)
	c.Filler("\x00\x7D")
}

// MaxContents is the most items that fit in one Contents.
const MaxContents = (0xFFFF - 5) / 20

// Contents (to the client) replaces what is in the container of its first item.
type Contents struct {
	Items []ContainedItem
}

// ID is 0x3C.
func (*Contents) ID() byte { return 0x3C }

// Fields implements Packet.
func (p *Contents) Fields(c *Codec) {
	list(c, 2, &p.Items, (*ContainedItem).Fields)
}
