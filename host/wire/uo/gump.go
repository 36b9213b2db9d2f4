package uo

import (
	"bytes"
	"compress/zlib"
	"io"
	"strings"
	"unicode/utf16"
)

// maxBlock bounds what a packed block may unpack to.
const maxBlock = 1 << 20

// Gump (0xDD, to the client) is a window. Layout is ASCII commands, which name Lines by index.
type Gump struct {
	Serial, Type uint32 // neither may be 0
	X, Y         int32
	Layout       string
	Lines        []string
}

// ID is 0xDD.
func (*Gump) ID() byte { return 0xDD }

// Fields implements Packet.
func (p *Gump) Fields(c *Codec) {
	c.U32(&p.Serial)
	c.U32(&p.Type)
	c.I32(&p.X)
	c.I32(&p.Y)
	packed(c, func(c *Codec) { c.CString(&p.Layout) })
	count := uint32(len(p.Lines))
	if c.U32(&count); count == 0 {
		c.Pad(4)
		return
	}
	packed(c, func(c *Codec) { repeat(c, count, &p.Lines, func(s *string, c *Codec) { countedText(c, s) }) })
}

// packed is fields inside a zlib block.
func packed(c *Codec, fields func(*Codec)) {
	inner := Codec{reading: c.reading}
	var zipped bytes.Buffer
	if !c.reading {
		fields(&inner)
		z := zlib.NewWriter(&zipped)
		_, _ = z.Write(inner.buf) // a Buffer cannot fail
		_ = z.Close()
	}
	size, plain := uint32(zipped.Len()+4), uint32(len(inner.buf))
	c.U32(&size)
	c.U32(&plain)
	if !c.reading {
		c.buf = append(c.buf, zipped.Bytes()...)
	} else if z, err := zlib.NewReader(bytes.NewReader(c.next(int(min(size-4, maxBlock))))); err != nil {
		inner.Err = err
	} else if inner.buf, inner.Err = io.ReadAll(io.LimitReader(z, maxBlock)); inner.Err == nil {
		fields(&inner)
	}
	if inner.Err != nil {
		c.fail(inner.Err)
	}
}

// repeat is entries whose count has gone before. A false count costs no memory.
func repeat[T any](c *Codec, count uint32, entries *[]T, fields func(*T, *Codec)) {
	if c.reading {
		*entries = nil
	}
	for i := uint32(0); i < count && c.Err == nil; i++ {
		if c.reading {
			*entries = append(*entries, *new(T))
		}
		fields(&(*entries)[i], c)
	}
}

// countedText is big-endian UTF-16 after its length in units.
func countedText(c *Codec, s *string) {
	units := utf16.Encode([]rune(*s))
	list(c, 2, &units, func(u *uint16, c *Codec) { c.U16(u) })
	*s = string(utf16.Decode(units))
}

// littleText is little-endian UTF-16, of size bytes if it is read.
func littleText(c *Codec, s *string, size int) {
	if !c.reading {
		for _, u := range utf16.Encode([]rune(*s)) {
			c.buf = append(c.buf, byte(u), byte(u>>8))
		}
		return
	}
	var units []uint16
	for field := c.next(size); len(field) >= 2; field = field[2:] {
		units = append(units, uint16(field[0])|uint16(field[1])<<8)
	}
	*s, _, _ = strings.Cut(string(utf16.Decode(units)), "\x00")
}

// GumpReply (0xB1, to the server) closes a Gump. Button 0 is a cancel.
type GumpReply struct {
	Serial, Type, Button uint32
	Switches             []uint32
	Texts                []GumpText
}

// GumpText is what a text entry holds.
type GumpText struct {
	Entry uint16
	Text  string
}

// ID is 0xB1.
func (*GumpReply) ID() byte { return 0xB1 }

// Fields implements Packet.
func (p *GumpReply) Fields(c *Codec) {
	c.U32(&p.Serial)
	c.U32(&p.Type)
	if c.U32(&p.Button); c.reading && len(c.buf) == 0 {
		return // as from the paperdoll's virtue icon
	}
	count := uint32(len(p.Switches))
	c.U32(&count)
	repeat(c, count, &p.Switches, func(id *uint32, c *Codec) { c.U32(id) })
	count = uint32(len(p.Texts))
	c.U32(&count)
	repeat(c, count, &p.Texts, func(t *GumpText, c *Codec) {
		c.U16(&t.Entry)
		countedText(c, &t.Text)
	})
}

// CloseGump (0xBF/04, to the client) closes a Gump with no reply.
type CloseGump struct{ Type uint32 }

// ID is 0xBF.
func (*CloseGump) ID() byte { return 0xBF }

// Fields implements Packet.
func (p *CloseGump) Fields(c *Codec) {
	subcommand(c, 0x04)
	c.U32(&p.Type)
	c.Pad(4)
}

// Prompt (0xC2, both ways) has the client send its next chat line back in another Prompt.
type Prompt struct {
	Serial, Prompt uint32
	Answered       bool // false from the server, and for a cancel
	Text           string
}

// ID is 0xC2.
func (*Prompt) ID() byte { return 0xC2 }

// Fields implements Packet.
func (p *Prompt) Fields(c *Codec) {
	c.U32(&p.Serial)
	c.U32(&p.Prompt)
	c.Pad(3)
	c.Bool(&p.Answered)
	c.Pad(4) // the language
	if littleText(c, &p.Text, len(c.buf)); !c.reading && !p.Answered {
		c.Pad(2)
	}
}

// DialogSerial marks the serial of a gump or a prompt, whose other bits are a dialog's id.
// No mobile or item has it, so a reply cannot be mistaken for the virtue icon's.
const DialogSerial uint32 = 1 << 31

// FirstGumpType is the type of the gump in the first slot. A client remembers where it last had each type.
const FirstGumpType uint32 = 0x4D470000
