package bindings

import (
	"encoding/binary"
	"fmt"
	"math"
	"strings"
	"unicode/utf16"

	"golang.org/x/text/encoding/charmap"

	"moongate/host/script"
	"moongate/host/service/window"
	wire "moongate/host/wire/uo"
	"moongate/host/world"
)

// packetWriter builds a packet for an Ultima Online client, high bytes first. Each method that adds a field returns the writer.
//
//moongate:type PacketWriter
type packetWriter struct{ raw wire.Raw }

// packet begins a packet. The host writes its id and its length, and the script the rest, including any subcommand.
//
//moongate:func packet
func (*uoModule) packet(id uint8) (*packetWriter, error) {
	if !wire.ScriptsMaySend(id) {
		return nil, fmt.Errorf("scripts cannot send packet 0x%02X, since it could break the client's connection", id)
	}
	return &packetWriter{wire.Raw{Kind: id}}, nil
}

// send gives the packet to a player's Ultima Online client when the call commits, and does nothing for any other client.
// A packet of the wrong length is an error.
//
//moongate:method PacketWriter.send
func (m *uoModule) send(c *script.Call, w *packetWriter, player *world.Mobile) error {
	frame, err := w.raw.Frame()
	if c.Charge(50 + 10*len(frame)); err == nil && takesPackets(player) {
		m.World.Post(player.Session(), &window.Packet{Frame: frame})
	}
	return err
}

// hex is the whole packet, such as "73 01", for tests.
//
//moongate:get PacketWriter.hex
func (w *packetWriter) hex(c *script.Call) (string, error) {
	frame, err := w.raw.Frame()
	c.Charge(3 * len(frame))
	return fmt.Sprintf("% X", frame), err
}

func (w *packetWriter) add(c *script.Call, field []byte) (*packetWriter, error) {
	if c.Charge(len(field)); len(w.raw.Body)+len(field) > math.MaxUint16-3 {
		return nil, fmt.Errorf("a packet holds at most %d bytes", math.MaxUint16)
	}
	w.raw.Body = append(w.raw.Body, field...)
	return w, nil
}

func (w *packetWriter) number(c *script.Call, n any) (*packetWriter, error) {
	field, _ := binary.Append(nil, binary.BigEndian, n) // it fails only for a type of no fixed size
	return w.add(c, field)
}

// u8 adds an unsigned number of one byte.
//
//moongate:method PacketWriter.u8
func (w *packetWriter) u8(c *script.Call, n uint8) (*packetWriter, error) { return w.number(c, n) }

// u16 adds an unsigned number of two bytes.
//
//moongate:method PacketWriter.u16
func (w *packetWriter) u16(c *script.Call, n uint16) (*packetWriter, error) { return w.number(c, n) }

// u32 adds an unsigned number of four bytes.
//
//moongate:method PacketWriter.u32
func (w *packetWriter) u32(c *script.Call, n uint32) (*packetWriter, error) { return w.number(c, n) }

// i8 adds a signed number of one byte.
//
//moongate:method PacketWriter.i8
func (w *packetWriter) i8(c *script.Call, n int8) (*packetWriter, error) { return w.number(c, n) }

// i16 adds a signed number of two bytes.
//
//moongate:method PacketWriter.i16
func (w *packetWriter) i16(c *script.Call, n int16) (*packetWriter, error) { return w.number(c, n) }

// i32 adds a signed number of four bytes.
//
//moongate:method PacketWriter.i32
func (w *packetWriter) i32(c *script.Call, n int32) (*packetWriter, error) { return w.number(c, n) }

// zeros adds that many bytes of zero.
//
//moongate:method PacketWriter.zeros
func (w *packetWriter) zeros(c *script.Call, count uint16) (*packetWriter, error) {
	return w.add(c, make([]byte, count))
}

// withoutZeros keeps a text from ending its field early, after which the client would read the rest as other fields.
func withoutZeros(c *script.Call, text string) string {
	c.Charge(len(text))
	return strings.ReplaceAll(strings.ToValidUTF8(text, "\uFFFD"), "\x00", " ")
}

func (w *packetWriter) padded(c *script.Call, text []byte, size script.Opt[uint16]) (*packetWriter, error) {
	if !size.Set {
		return w.add(c, append(text, 0))
	}
	field := make([]byte, size.Value)
	copy(field, text)
	return w.add(c, field)
}

// text adds Windows-1252, with "?" for other characters. It ends with a zero, or is cut or padded to size bytes.
//
//moongate:method PacketWriter.text
func (w *packetWriter) text(c *script.Call, text string, size script.Opt[uint16]) (*packetWriter, error) {
	var field []byte
	for _, r := range withoutZeros(c, text) {
		b, ok := charmap.Windows1252.EncodeRune(r)
		if !ok {
			b = '?'
		}
		field = append(field, b)
	}
	return w.padded(c, field, size)
}

// utf8 is like text, for UTF-8. It never cuts a character in two.
//
//moongate:method PacketWriter.utf8
func (w *packetWriter) utf8(c *script.Call, text string, size script.Opt[uint16]) (*packetWriter, error) {
	if text = withoutZeros(c, text); size.Set && len(text) > int(size.Value) {
		text = strings.ToValidUTF8(text[:size.Value], "")
	}
	return w.padded(c, []byte(text), size)
}

func (w *packetWriter) wide(c *script.Call, text string, order binary.ByteOrder) (*packetWriter, error) {
	field, _ := binary.Append(nil, order, utf16.Encode([]rune(withoutZeros(c, text)+"\x00")))
	return w.add(c, field)
}

// utf16 adds UTF-16 that ends with a zero.
//
//moongate:method PacketWriter.utf16
func (w *packetWriter) utf16(c *script.Call, text string) (*packetWriter, error) {
	return w.wide(c, text, binary.BigEndian)
}

// utf16le is utf16 with the low bytes first, as in the arguments of a cliloc.
//
//moongate:method PacketWriter.utf16le
func (w *packetWriter) utf16le(c *script.Call, text string) (*packetWriter, error) {
	return w.wide(c, text, binary.LittleEndian)
}
