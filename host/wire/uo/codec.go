// Package uo is the Ultima Online wire format of unencrypted clients from
// version 7.0.33.1: packet layouts, framing and compression. It knows bytes,
// and nothing about the world.
package uo

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
)

// Packet is a message in either direction.
type Packet interface {
	// ID is the packet's first byte.
	ID() byte
	// Fields gives the wire order once, for reading and writing. The id and
	// the length are not fields. A short read is kept in c.Err.
	Fields(c *Codec)
}

var errShort = errors.New("it ends before its last field")

// Codec reads or writes the fields of one packet at a time. The zero value is ready for use.
type Codec struct {
	// Err is the first fault in the current packet. After it, reads give zeros.
	Err     error
	buf     []byte // written so far, or still to be read
	reading bool
}

// Append adds p to dst. If p does not fit its packet, it returns dst as it was, with an error.
func (c *Codec) Append(dst []byte, p Packet) ([]byte, error) {
	id := p.ID()
	*c = Codec{buf: append(dst, id)}
	want := int(lengths[id])
	if want == Variable {
		c.Pad(2)
	}
	p.Fields(c)
	switch got := len(c.buf) - len(dst); {
	case c.Err != nil:
	case want == Variable && got <= math.MaxUint16:
		binary.BigEndian.PutUint16(c.buf[len(dst)+1:], uint16(got))
	case got != want:
		c.fail(fmt.Errorf("it cannot be %d bytes long", got))
	}
	if c.Err != nil {
		return dst, fmt.Errorf("packet 0x%02X: %w", id, c.Err)
	}
	return c.buf, nil
}

// Decode fills p from a whole packet. Bytes after the last field are ignored, as clients ignore them.
func (c *Codec) Decode(frame []byte, p Packet) error {
	*c = Codec{buf: frame, reading: true}
	var id uint8
	if c.U8(&id); id != p.ID() {
		c.fail(fmt.Errorf("it has the id 0x%02X", id))
	}
	if lengths[id] == Variable {
		c.Pad(2)
	}
	if p.Fields(c); c.Err != nil {
		return fmt.Errorf("packet 0x%02X: %w", p.ID(), c.Err)
	}
	return nil
}

func (c *Codec) fail(err error) {
	if c.Err == nil {
		c.Err = err
	}
}

// next returns the following n bytes: to be read, or zeroed and to be filled in.
func (c *Codec) next(n int) []byte {
	if !c.reading {
		c.buf = append(c.buf, make([]byte, n)...)
		return c.buf[len(c.buf)-n:]
	}
	if n > len(c.buf) {
		c.fail(errShort)
		c.buf = nil
		return make([]byte, n)
	}
	field := c.buf[:n]
	c.buf = c.buf[n:]
	return field
}

// Pad is n bytes that are written as zeros and ignored when read.
func (c *Codec) Pad(n int) { c.next(n) }

// Filler is bytes that are written as given and ignored when read.
func (c *Codec) Filler(bytes string) {
	if field := c.next(len(bytes)); !c.reading {
		copy(field, bytes)
	}
}

// U8 is one byte.
func (c *Codec) U8(n *uint8) {
	if c.reading {
		*n = c.next(1)[0]
	} else {
		c.buf = append(c.buf, *n)
	}
}

// U16 is two bytes, the high one first.
func (c *Codec) U16(n *uint16) {
	if c.reading {
		*n = binary.BigEndian.Uint16(c.next(2))
	} else {
		c.buf = binary.BigEndian.AppendUint16(c.buf, *n)
	}
}

// U32 is four bytes, the high one first.
func (c *Codec) U32(n *uint32) {
	if c.reading {
		*n = binary.BigEndian.Uint32(c.next(4))
	} else {
		c.buf = binary.BigEndian.AppendUint32(c.buf, *n)
	}
}

// I8 is one signed byte.
func (c *Codec) I8(n *int8) {
	u := uint8(*n)
	c.U8(&u)
	*n = int8(u)
}

// I16 is a signed U16.
func (c *Codec) I16(n *int16) {
	u := uint16(*n)
	c.U16(&u)
	*n = int16(u)
}

// I32 is a signed U32.
func (c *Codec) I32(n *int32) {
	u := uint32(*n)
	c.U32(&u)
	*n = int32(u)
}

// Bool is one byte, true unless 0.
func (c *Codec) Bool(b *bool) {
	var u uint8
	if *b {
		u = 1
	}
	c.U8(&u)
	*b = u != 0
}

// list is a count of one or two bytes, and then that many entries.
func list[T any](c *Codec, countBytes int, entries *[]T, fields func(*T, *Codec)) {
	count := len(*entries)
	field := c.next(countBytes)
	if !c.reading {
		if count >= 1<<(8*countBytes) {
			c.fail(fmt.Errorf("it cannot list %d entries", count))
		}
		field[0], field[countBytes-1] = byte(count>>8), byte(count)
		for i := range *entries {
			fields(&(*entries)[i], c)
		}
		return
	}
	count, *entries = 0, nil
	for _, b := range field {
		count = count<<8 | int(b)
	}
	// Grown entry by entry, so that a false count costs no memory.
	for i := 0; i < count && c.Err == nil; i++ {
		*entries = append(*entries, *new(T))
		fields(&(*entries)[i], c)
	}
}
