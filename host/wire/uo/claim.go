package uo

import (
	"fmt"
	"slices"
)

// NoSub stands for the subcommand of a packet that has none.
const NoSub = -1

// subFields says where a client puts the subcommand, in the packets that have one.
var subFields = map[byte]struct{ at, size int }{
	0x12: {3, 1}, 0x34: {5, 1}, 0x6F: {3, 1}, 0x71: {3, 1}, 0xAD: {3, 1}, 0xBF: {3, 2}, 0xD7: {7, 2}, 0xF0: {3, 1},
}

// HasSub reports whether a client's packets of this id have a subcommand.
func HasSub(id byte) bool { return subFields[id].size > 0 }

// Split returns the subcommand of a client's whole packet, and what follows it. A packet that is too short has NoSub.
func Split(frame []byte) (sub int, rest []byte) {
	field := subFields[frame[0]]
	if field.size == 0 || len(frame) < field.at+field.size {
		return NoSub, frame[min(headSize(frame[0]), len(frame)):]
	}
	for _, b := range frame[field.at : field.at+field.size] {
		sub = sub<<8 | int(b)
	}
	return sub, frame[field.at+field.size:]
}

func headSize(id byte) int {
	if lengths[id] == Variable {
		return 3
	}
	return 1
}

// HostReads reports whether the gateway acts on a client's packet itself, so that no script can claim it.
// A test holds package inbound to this.
func HostReads(id byte, sub int) bool {
	switch id {
	case 0x12:
		return slices.Contains([]int{CommandUseSkill, CommandCastFromBook, CommandCast, CommandOpenDoor}, sub)
	case 0x34:
		return sub == QueryStatus || sub == QuerySkills
	case 0x6F:
		return sub == int(TradeClose) || sub == int(TradeMarks)
	case 0xAD:
		return sub != SpeechGuild && sub != SpeechAlliance
	case 0xBF:
		return sub == SubAskMenu || sub == SubPickMenu || sub == SubCast
	}
	return slices.Contains([]byte("\x02\x03\x05\x06\x07\x08\x09\x13\x22\x3A\x3B\x5D\x6C\x72\x73\x83\x91\x98\x9F\xBD\xC2\xC8\xD1\xD6\xF8"), id)
}

// Raw is a packet whose fields a script has written.
type Raw struct {
	Kind byte
	Body []byte
}

// ID is Kind.
func (p *Raw) ID() byte { return p.Kind }

// Fields implements Packet, for writing only.
func (p *Raw) Fields(c *Codec) { c.Filler(string(p.Body)) }

// Frame puts the id and the length before the fields. It fails unless the client will find the next packet after this one.
func (p *Raw) Frame() ([]byte, error) {
	if want := int(lengths[p.Kind]); want != Variable && len(p.Body)+1 != want {
		return nil, fmt.Errorf("packet 0x%02X takes %d bytes after its id, but this has %d", p.Kind, want-1, len(p.Body))
	}
	return new(Codec).Append(nil, p)
}

// ScriptsMaySend is false for the packets that move a client to another connection or
// stage of logging in, and for those whose length depends on the client's version.
func ScriptsMaySend(id byte) bool {
	return !slices.Contains([]byte{0x1B, 0x53, 0x82, 0x85, 0x86, 0x8C, 0xA8, 0xA9, 0xD1}, id) && Oldest().Length(id) == int(lengths[id])
}
