package uo

// The kinds of Query.
const (
	QueryStatus = 4
	QuerySkills = 5
)

// Query (to the server) asks for a status or for the skills.
type Query struct {
	Kind   uint8
	Serial uint32
}

// ID is 0x34.
func (*Query) ID() byte { return 0x34 }

// Fields implements Packet.
func (p *Query) Fields(c *Codec) {
	c.Filler(marker)
	c.U8(&p.Kind)
	c.U32(&p.Serial)
}

// Status (to the client) fills a status window. Each level adds fields: 0 is for other mobiles,
// and a player who never gets 1 or more cannot run. The combat figures of level 6 are not kept.
type Status struct {
	Serial                                     uint32
	Name                                       string
	Hits, MaxHits                              uint16
	CanRename                                  bool
	Level                                      uint8
	Female                                     bool
	Strength, Dexterity, Intelligence, Stamina uint16
	MaxStamina, Mana, MaxMana                  uint16
	Gold                                       uint32
	Armor                                      int16
	Weight, MaxWeight                          uint16
	Race                                       uint8 // 1 human, 2 elf, 3 gargoyle
	StatCap                                    uint16
	Followers, MaxFollowers                    uint8
	Fire, Cold, Poison, Energy                 int16
	Luck, MinDamage, MaxDamage                 uint16
	Tithing                                    uint32
}

// ID is 0x11.
func (*Status) ID() byte { return 0x11 }

// Fields implements Packet.
func (p *Status) Fields(c *Codec) {
	c.U32(&p.Serial)
	c.Text(&p.Name, 30)
	c.U16(&p.Hits)
	c.U16(&p.MaxHits)
	c.Bool(&p.CanRename)
	c.U8(&p.Level)
	if p.Level >= 1 {
		c.Bool(&p.Female)
		c.U16(&p.Strength)
		c.U16(&p.Dexterity)
		c.U16(&p.Intelligence)
		c.U16(&p.Stamina)
		c.U16(&p.MaxStamina)
		c.U16(&p.Mana)
		c.U16(&p.MaxMana)
		c.U32(&p.Gold)
		c.I16(&p.Armor)
		c.U16(&p.Weight)
	}
	if p.Level >= 5 {
		c.U16(&p.MaxWeight)
		c.U8(&p.Race)
	}
	if p.Level >= 3 {
		c.U16(&p.StatCap)
		c.U8(&p.Followers)
		c.U8(&p.MaxFollowers)
	}
	if p.Level >= 4 {
		c.I16(&p.Fire)
		c.I16(&p.Cold)
		c.I16(&p.Poison)
		c.I16(&p.Energy)
		c.U16(&p.Luck)
		c.U16(&p.MinDamage)
		c.U16(&p.MaxDamage)
		c.U32(&p.Tithing)
	}
	if p.Level >= 6 {
		c.Pad(30)
	}
}

// Hits (to the client) moves a health bar.
type Hits struct {
	Serial       uint32
	Max, Current uint16
}

// ID is 0xA1.
func (*Hits) ID() byte { return 0xA1 }

// Fields implements Packet.
func (p *Hits) Fields(c *Codec) {
	c.U32(&p.Serial)
	c.U16(&p.Max)
	c.U16(&p.Current)
}
