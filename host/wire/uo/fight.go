package uo

// Attack (to the server) is a double click on a mobile in war mode.
type Attack struct{ Serial uint32 }

// ID is 0x05.
func (*Attack) ID() byte { return 0x05 }

// Fields implements Packet.
func (p *Attack) Fields(c *Codec) { c.U32(&p.Serial) }

// Combatant (to the client) marks whom the player fights; 0 is nobody.
type Combatant struct{ Serial uint32 }

// ID is 0xAA.
func (*Combatant) ID() byte { return 0xAA }

// Fields implements Packet.
func (p *Combatant) Fields(c *Codec) { c.U32(&p.Serial) }

// Swing (to the client) turns the player to their target, if they are the attacker and stand idle.
type Swing struct{ Attacker, Defender uint32 }

// ID is 0x2F.
func (*Swing) ID() byte { return 0x2F }

// Fields implements Packet.
func (p *Swing) Fields(c *Codec) {
	c.Pad(1)
	c.U32(&p.Attacker)
	c.U32(&p.Defender)
}

// Damage (to the client) floats a number over a mobile.
type Damage struct {
	Serial uint32
	Amount uint16
}

// ID is 0x0B.
func (*Damage) ID() byte { return 0x0B }

// Fields implements Packet.
func (p *Damage) Fields(c *Codec) {
	c.U32(&p.Serial)
	c.U16(&p.Amount)
}

// Poison (to the client) turns a health bar green, or back.
type Poison struct {
	Serial uint32
	On     bool
}

// ID is 0x17.
func (*Poison) ID() byte { return 0x17 }

// Fields implements Packet.
func (p *Poison) Fields(c *Codec) {
	c.U32(&p.Serial)
	c.Filler("\x00\x01\x00\x01") // one colour, the first
	c.Bool(&p.On)
}

// Death (to the client) has another mobile fall into its corpse. The client forgets the mobile.
type Death struct{ Mobile, Corpse uint32 }

// ID is 0xAF.
func (*Death) ID() byte { return 0xAF }

// Fields implements Packet.
func (p *Death) Fields(c *Codec) {
	c.U32(&p.Mobile)
	c.U32(&p.Corpse)
	c.Pad(4)
}

// DeathScreen (to the client) says "You are dead". The client clears its sky and asks to leave war mode.
type DeathScreen struct{}

// ID is 0x2C.
func (*DeathScreen) ID() byte { return 0x2C }

// Fields implements Packet.
func (*DeathScreen) Fields(c *Codec) { c.Filler("\x02") }

// CorpseClothes (to the client) says which of a corpse's contents are drawn on it.
type CorpseClothes struct {
	Corpse  uint32
	Clothes []CorpseGarment
}

// CorpseGarment is one of CorpseClothes.
type CorpseGarment struct {
	Layer  uint8
	Serial uint32
}

// ID is 0x89.
func (*CorpseClothes) ID() byte { return 0x89 }

// Fields implements Packet.
func (p *CorpseClothes) Fields(c *Codec) {
	c.U32(&p.Corpse)
	if c.reading {
		p.Clothes = nil
	}
	for i := 0; ; i++ {
		var mark uint8 // the layer plus 1; 0 ends the list
		var serial uint32
		if i < len(p.Clothes) {
			mark, serial = p.Clothes[i].Layer+1, p.Clothes[i].Serial
		}
		if c.U8(&mark); mark == 0 {
			return
		}
		if c.U32(&serial); c.reading {
			p.Clothes = append(p.Clothes, CorpseGarment{Layer: mark - 1, Serial: serial})
		}
	}
}
