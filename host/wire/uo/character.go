package uo

// marker opens several of the client's requests, and means nothing.
const marker = "\xED\xED\xED\xED"

// CharacterList (to the client) follows Features. A client with no city hangs in creation.
type CharacterList struct {
	Slots  []string // names; "" is a free slot
	Cities []City
	Flags  uint32
}

// ID is 0xA9.
func (*CharacterList) ID() byte { return 0xA9 }

// Fields implements Packet.
func (p *CharacterList) Fields(c *Codec) {
	list(c, 1, &p.Slots, slot)
	list(c, 1, &p.Cities, (*City).fields)
	c.U32(&p.Flags)
	c.Filler("\xFF\xFF")
}

func slot(name *string, c *Codec) {
	c.Text(name, 30)
	c.Pad(30)
}

// City is a place where a new character can start.
type City struct {
	Index          uint8
	Name, Building string
	X, Y           uint32
	Z              int32
	Facet          uint32
	Description    uint32 // a cliloc
}

func (p *City) fields(c *Codec) {
	c.U8(&p.Index)
	c.Text(&p.Name, 32)
	c.Text(&p.Building, 32)
	c.U32(&p.X)
	c.U32(&p.Y)
	c.I32(&p.Z)
	c.U32(&p.Facet)
	c.U32(&p.Description)
	c.Pad(4)
}

// CharacterUpdate (to the client) answers DeleteCharacter.
type CharacterUpdate struct {
	Slots []string
}

// ID is 0x86.
func (*CharacterUpdate) ID() byte { return 0x86 }

// Fields implements Packet.
func (p *CharacterUpdate) Fields(c *Codec) {
	list(c, 1, &p.Slots, slot)
}

// PlayCharacter (to the server) enters the world.
type PlayCharacter struct {
	Name                        string
	ClientFlags, Slot, ClientIP uint32
}

// ID is 0x5D.
func (*PlayCharacter) ID() byte { return 0x5D }

// Fields implements Packet.
func (p *PlayCharacter) Fields(c *Codec) {
	c.Filler(marker)
	c.Text(&p.Name, 30)
	c.Pad(2)
	c.U32(&p.ClientFlags)
	c.Pad(24)
	c.U32(&p.Slot)
	c.U32(&p.ClientIP)
}

// CreateCharacter (to the server) makes a character and enters the world.
type CreateCharacter struct {
	Name                              string
	ClientFlags                       uint32
	Profession                        uint8 // 0 is custom
	RaceAndSex                        uint8 // 2 human, 4 elf, 6 gargoyle; one more if female
	Strength, Dexterity, Intelligence uint8
	Skills                            [4]struct{ ID, Points uint8 }
	SkinHue, Hair, HairHue, Beard     uint16
	BeardHue, City, Slot              uint16
	ClientIP                          uint32
	ShirtHue, PantsHue                uint16
}

// ID is 0xF8.
func (*CreateCharacter) ID() byte { return 0xF8 }

// Fields implements Packet.
func (p *CreateCharacter) Fields(c *Codec) {
	c.Filler(marker + "\xFF\xFF\xFF\xFF\x00")
	c.Text(&p.Name, 30)
	c.Pad(2)
	c.U32(&p.ClientFlags)
	c.Filler("\x00\x00\x00\x01")
	c.Pad(4)
	c.U8(&p.Profession)
	c.Pad(15)
	c.U8(&p.RaceAndSex)
	c.U8(&p.Strength)
	c.U8(&p.Dexterity)
	c.U8(&p.Intelligence)
	for i := range p.Skills {
		c.U8(&p.Skills[i].ID)
		c.U8(&p.Skills[i].Points)
	}
	c.U16(&p.SkinHue)
	c.U16(&p.Hair)
	c.U16(&p.HairHue)
	c.U16(&p.Beard)
	c.U16(&p.BeardHue)
	c.U16(&p.City)
	c.Pad(2)
	c.U16(&p.Slot)
	c.U32(&p.ClientIP)
	c.U16(&p.ShirtHue)
	c.U16(&p.PantsHue)
}

// DeleteCharacter (to the server) is answered with CharacterUpdate, after DeleteRefused on failure.
type DeleteCharacter struct {
	Slot, ClientIP uint32
}

// ID is 0x83.
func (*DeleteCharacter) ID() byte { return 0x83 }

// Fields implements Packet.
func (p *DeleteCharacter) Fields(c *Codec) {
	c.Pad(30)
	c.U32(&p.Slot)
	c.U32(&p.ClientIP)
}

// The reasons in DeleteRefused.
const (
	DeleteNoSuchCharacter = 1
	DeleteBeingPlayed     = 2
	DeleteFailed          = 5
)

// DeleteRefused (to the client) says why a character stays.
type DeleteRefused struct {
	Reason uint8
}

// ID is 0x85.
func (*DeleteRefused) ID() byte { return 0x85 }

// Fields implements Packet.
func (p *DeleteRefused) Fields(c *Codec) {
	c.U8(&p.Reason)
}

// The reasons in EntryRefused.
const (
	EntryNoSuchCharacter = 1
	EntryAlreadyExists   = 2
	EntryOutOfSync       = 6
	EntryBadName         = 10
)

// EntryRefused (to the client) refuses PlayCharacter or CreateCharacter.
type EntryRefused struct {
	Reason uint8
}

// ID is 0x53.
func (*EntryRefused) ID() byte { return 0x53 }

// Fields implements Packet.
func (p *EntryRefused) Fields(c *Codec) {
	c.U8(&p.Reason)
}
