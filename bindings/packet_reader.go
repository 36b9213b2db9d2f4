package bindings

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode/utf16"

	"golang.org/x/text/encoding/charmap"

	"moongate/host/script"
)

// errShortPacket is the client's fault as often as the script's, so it is not reported as a script's error.
const errShortPacket = script.Refusal("it is shorter than its presenter expects")

// packetReader reads a packet's fields in order, high bytes first. Reading past the end stops the call, and undoes it.
//
//moongate:type PacketReader
type packetReader struct{ rest []byte }

func (r *packetReader) take(n int) ([]byte, error) {
	if n > len(r.rest) {
		return nil, errShortPacket
	}
	field := r.rest[:n]
	r.rest = r.rest[n:]
	return field, nil
}

func readNumber[T any](r *packetReader) (n T, err error) {
	field, err := r.take(binary.Size(n))
	if err == nil {
		_, err = binary.Decode(field, binary.BigEndian, &n)
	}
	return n, err
}

// takeText returns the units of a text up to the first that is zero. Without a size, the field ends there.
func (r *packetReader) takeText(unit int, size script.Opt[uint16]) ([]byte, error) {
	all := r.rest
	field, err := r.take(unit * int(size.Or(uint16(len(all)/unit))))
	for end := 0; end < len(field); end += unit {
		if bytes.Count(field[end:end+unit], []byte{0}) == unit {
			if !size.Set {
				r.rest = all[end+unit:]
			}
			return field[:end], nil
		}
	}
	return field, err
}

// left is how many bytes have yet to be read.
//
//moongate:get PacketReader.left
func (r *packetReader) left() int { return len(r.rest) }

// skip passes over bytes.
//
//moongate:method PacketReader.skip
func (r *packetReader) skip(count uint16) error {
	_, err := r.take(int(count))
	return err
}

// u8 reads an unsigned number of one byte.
//
//moongate:method PacketReader.u8
func (r *packetReader) u8() (uint8, error) { return readNumber[uint8](r) }

// u16 reads an unsigned number of two bytes.
//
//moongate:method PacketReader.u16
func (r *packetReader) u16() (uint16, error) { return readNumber[uint16](r) }

// u32 reads an unsigned number of four bytes.
//
//moongate:method PacketReader.u32
func (r *packetReader) u32() (uint32, error) { return readNumber[uint32](r) }

// i8 reads a signed number of one byte.
//
//moongate:method PacketReader.i8
func (r *packetReader) i8() (int8, error) { return readNumber[int8](r) }

// i16 reads a signed number of two bytes.
//
//moongate:method PacketReader.i16
func (r *packetReader) i16() (int16, error) { return readNumber[int16](r) }

// i32 reads a signed number of four bytes.
//
//moongate:method PacketReader.i32
func (r *packetReader) i32() (int32, error) { return readNumber[int32](r) }

// text reads Windows-1252 from a field of size bytes, or else up to a zero or the end.
//
//moongate:method PacketReader.text
func (r *packetReader) text(size script.Opt[uint16]) (string, error) {
	field, err := r.takeText(1, size)
	text, _ := charmap.Windows1252.NewDecoder().Bytes(field) // every byte has a meaning
	return string(text), err
}

// utf8 is like text, for UTF-8.
//
//moongate:method PacketReader.utf8
func (r *packetReader) utf8(size script.Opt[uint16]) (string, error) {
	field, err := r.takeText(1, size)
	return strings.ToValidUTF8(string(field), "\uFFFD"), err
}

// utf16 is like text, for UTF-16, whose size is in units of two bytes.
//
//moongate:method PacketReader.utf16
func (r *packetReader) utf16(size script.Opt[uint16]) (string, error) {
	field, err := r.takeText(2, size)
	units := make([]uint16, len(field)/2)
	for i := range units {
		units[i] = binary.BigEndian.Uint16(field[2*i:])
	}
	return string(utf16.Decode(units)), err
}
