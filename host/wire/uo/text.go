package uo

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode/utf16"

	"golang.org/x/text/encoding/charmap"
)

// Text is size bytes of Windows-1252, padded with zeros. Longer text is cut, and other characters become "?".
func (c *Codec) Text(s *string, size int) {
	field := c.next(size)
	if c.reading {
		field, _, _ = bytes.Cut(field, []byte{0})
		var text strings.Builder
		for _, b := range field {
			text.WriteRune(charmap.Windows1252.DecodeByte(b))
		}
		*s = text.String()
		return
	}
	for _, r := range *s {
		if len(field) == 0 {
			break
		}
		b, ok := charmap.Windows1252.EncodeRune(r)
		if !ok {
			b = '?'
		}
		field[0], field = b, field[1:]
	}
}

// CString is Windows-1252 that runs to a zero or the end. It is always a packet's last field.
func (c *Codec) CString(s *string) {
	if c.reading {
		c.Text(s, len(c.buf))
	} else {
		c.Text(s, len([]rune(*s))+1)
	}
}

// UTF8 is like CString, in UTF-8.
func (c *Codec) UTF8(s *string) {
	if c.reading {
		text, _, _ := bytes.Cut(c.next(len(c.buf)), []byte{0})
		*s = strings.ToValidUTF8(string(text), "\uFFFD")
	} else {
		c.buf = append(append(c.buf, *s...), 0)
	}
}

// UTF16 is big-endian text that runs to a zero unit or the end.
func (c *Codec) UTF16(s *string) {
	if !c.reading {
		var units [2]uint16
		for _, r := range *s {
			for _, unit := range utf16.AppendRune(units[:0], r) {
				c.U16(&unit)
			}
		}
		c.Pad(2)
		return
	}
	var units []uint16
	for len(c.buf) >= 2 {
		unit := binary.BigEndian.Uint16(c.next(2))
		if unit == 0 {
			break
		}
		units = append(units, unit)
	}
	*s = string(utf16.Decode(units))
}
