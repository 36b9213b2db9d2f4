package uo

import (
	"encoding/binary"
	"unicode/utf16"
)

// The subcommands of 0xBF with which a client uses context menus.
const (
	SubAskMenu  = 0x13
	SubPickMenu = 0x15
)

// Subcommand tells which of the packets that share the id 0xBF a frame is. It is 0 for one too short to say.
func Subcommand(frame []byte) uint16 {
	if len(frame) < 5 {
		return 0
	}
	return binary.BigEndian.Uint16(frame[3:])
}

// AskTooltips (0xD6, to the server) is answered with a Tooltip for each serial.
type AskTooltips struct{ Serials []uint32 }

// ID is 0xD6.
func (*AskTooltips) ID() byte { return 0xD6 }

// Fields implements Packet.
func (p *AskTooltips) Fields(c *Codec) {
	count := len(p.Serials)
	if c.reading {
		count = len(c.buf) / 4
	}
	repeat(c, uint32(count), &p.Serials, func(serial *uint32, c *Codec) { c.U32(serial) })
}

// Tooltip (0xD6, to the client) describes an item or a mobile. The first line is its name.
type Tooltip struct {
	Serial, Revision uint32
	Lines            []TooltipLine
}

// TooltipLine is a cliloc with its arguments, which tabs separate. The client reads the result as HTML.
type TooltipLine struct {
	Cliloc    uint32
	Arguments string
}

// ID is 0xD6.
func (*Tooltip) ID() byte { return 0xD6 }

// Fields implements Packet.
func (p *Tooltip) Fields(c *Codec) {
	c.Filler("\x00\x01")
	c.U32(&p.Serial)
	c.Pad(2)
	c.U32(&p.Revision)
	for i := 0; ; i++ {
		var line TooltipLine
		if !c.reading && i < len(p.Lines) {
			line = p.Lines[i]
		}
		if c.U32(&line.Cliloc); line.Cliloc == 0 {
			return
		}
		size := uint16(2 * len(utf16.Encode([]rune(line.Arguments))))
		c.U16(&size)
		if littleText(c, &line.Arguments, int(size)); c.reading {
			p.Lines = append(p.Lines[:i], line)
		}
	}
}

// TooltipRevision (0xDC, to the client) has it ask for the Tooltip, unless it holds this revision.
type TooltipRevision struct{ Serial, Revision uint32 }

// ID is 0xDC.
func (*TooltipRevision) ID() byte { return 0xDC }

// Fields implements Packet.
func (p *TooltipRevision) Fields(c *Codec) {
	c.U32(&p.Serial)
	c.U32(&p.Revision)
}

// AskMenu (0xBF/13, to the server) comes with a single click. It may go unanswered.
type AskMenu struct{ Serial uint32 }

// ID is 0xBF.
func (*AskMenu) ID() byte { return 0xBF }

// Fields implements Packet.
func (p *AskMenu) Fields(c *Codec) {
	subcommand(c, SubAskMenu)
	c.U32(&p.Serial)
}

// Menu (0xBF/14, to the client) is a context menu. It can show only the client's own words.
type Menu struct {
	Serial  uint32
	Entries []MenuEntry
}

// MenuEntry is a line of a Menu.
type MenuEntry struct {
	Cliloc uint32
	Tag    uint16
}

// ID is 0xBF.
func (*Menu) ID() byte { return 0xBF }

// Fields implements Packet.
func (p *Menu) Fields(c *Codec) {
	subcommand(c, 0x14)
	c.Filler("\x00\x02")
	c.U32(&p.Serial)
	list(c, 1, &p.Entries, func(e *MenuEntry, c *Codec) {
		c.U32(&e.Cliloc)
		c.U16(&e.Tag)
		c.Pad(2)
	})
}

// MenuWords gives the clilocs of the usual entries, by their English text.
func MenuWords() map[string]uint32 {
	return map[string]uint32{
		"Buy": 3006103, "Sell": 3006104, "Open Bankbox": 3006105,
		"Open Paperdoll": 3006123, "Open Backpack": 3006145, "Talk": 3006146,
		"Add Party Member": 3000197, "Remove Party Member": 3000198, "Resurrect": 3006195,
		"Guard": 3006107, "Follow": 3006108, "Drop": 3006109, "Kill": 3006111, "Stop": 3006112, "Stay": 3006114,
		"Add Friend": 3006110, "Remove Friend": 3006099, "Transfer": 3006113, "Release": 3006118, "Rename": 3006098,
		"Tame": 3006130, "Stable": 3006126, "Claim All": 3006127,
	}
}

// PickMenu (0xBF/15, to the server) picks an entry of a Menu.
type PickMenu struct {
	Serial uint32
	Tag    uint16
}

// ID is 0xBF.
func (*PickMenu) ID() byte { return 0xBF }

// Fields implements Packet.
func (p *PickMenu) Fields(c *Codec) {
	subcommand(c, SubPickMenu)
	c.U32(&p.Serial)
	c.U16(&p.Tag)
}
