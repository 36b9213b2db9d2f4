package uo

import "math/bits"

// The kinds of TextCommand whose argument starts with the number of a skill or a spell.
const (
	CommandUseSkill     = 0x24
	CommandCastFromBook = 0x27
	CommandCast         = 0x56
)

// The subcommands of 0xBF for magic.
const (
	SubSpellbook = 0x1B
	SubCast      = 0x1C
)

// SpellbookGump, in OpenContainer, opens the item as a spellbook.
const SpellbookGump = 0xFFFF

// Skill is one of Skills. Number is from 0, and the figures are in tenths.
type Skill struct {
	Number, Value, Base, Cap uint16
	Lock                     uint8 // 0 up, 1 down, 2 locked
}

func (s *Skill) figures(c *Codec) {
	c.U16(&s.Value)
	c.U16(&s.Base)
	c.U8(&s.Lock)
	c.U16(&s.Cap)
}

// Skills (to the client) is the whole list, which opens the window if the client asked, or else exactly one skill.
type Skills struct {
	Whole  bool
	Skills []Skill
}

// ID is 0x3A.
func (*Skills) ID() byte { return 0x3A }

// Fields implements Packet.
func (p *Skills) Fields(c *Codec) {
	const whole, single = 0x02, 0xDF
	form := uint8(single)
	if p.Whole {
		form = whole
	}
	if c.U8(&form); c.reading {
		p.Whole, p.Skills = form == whole, nil
	}
	for i := 0; p.Whole || i == 0; i++ {
		var s Skill
		if i < len(p.Skills) {
			if s = p.Skills[i]; p.Whole {
				s.Number++ // the whole list counts from 1, and 0 ends it
			}
		}
		if c.U16(&s.Number); p.Whole {
			if s.Number == 0 {
				return
			}
			s.Number--
		}
		if s.figures(c); c.reading {
			p.Skills = append(p.Skills, s)
		}
	}
}

// LockSkill (to the server) turns the arrow beside a skill.
type LockSkill struct {
	Number uint16
	Lock   uint8
}

// ID is 0x3A.
func (*LockSkill) ID() byte { return 0x3A }

// Fields implements Packet.
func (p *LockSkill) Fields(c *Codec) {
	c.U16(&p.Number)
	c.U8(&p.Lock)
}

// Spellbook (to the client) fills a book that it has opened. Bit n of Spells is the spell First+n.
type Spellbook struct {
	Serial         uint32
	Graphic, First uint16
	Spells         uint64
}

// ID is 0xBF.
func (*Spellbook) ID() byte { return 0xBF }

// Fields implements Packet.
func (p *Spellbook) Fields(c *Codec) {
	subcommand(c, SubSpellbook)
	c.Filler("\x00\x01")
	c.U32(&p.Serial)
	c.U16(&p.Graphic)
	c.U16(&p.First)
	swapped := bits.ReverseBytes64(p.Spells) // the low byte comes first
	front, back := uint32(swapped>>32), uint32(swapped)
	c.U32(&front)
	c.U32(&back)
	p.Spells = bits.ReverseBytes64(uint64(front)<<32 | uint64(back))
}

// Cast (to the server) asks for a spell. Book is 0 if the client names none.
type Cast struct {
	Book   uint32
	Number uint16
}

// ID is 0xBF.
func (*Cast) ID() byte { return 0xBF }

// Fields implements Packet.
func (p *Cast) Fields(c *Codec) {
	const withBook, without = 1, 2
	subcommand(c, SubCast)
	form := uint16(without)
	if p.Book != 0 {
		form = withBook
	}
	if c.U16(&form); form == withBook {
		c.U32(&p.Book)
	}
	c.U16(&p.Number)
}
