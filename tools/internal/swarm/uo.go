package swarm

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"sync"

	"moongate/host/geo"
	"moongate/host/wire/uo"
)

type uoDialect struct {
	expander uo.Expander
	packet   []byte // as much as has come
	midway   bool
}

// knownStep is a compressed step that some walker has already decoded. Equal bytes at
// the start of a packet are an equal packet, and comparing is far cheaper than decoding.
type knownStep struct {
	serial uint32
	to     pose
	length uint8
	packed [23]byte
}

const knownBits = 14

type knownSteps [1 << knownBits]knownStep

// known has one table for each processor, more or less, so that walkers need no lock.
var known = sync.Pool{New: func() any { return new(knownSteps) }}

// slot hashes 12 bytes, which reach past a step's serial to its tile.
func (k *knownSteps) slot(packed []byte) *knownStep {
	if len(packed) < 12 {
		return &k[0]
	}
	const odd = 0x9E3779B97F4A7C15
	return &k[(binary.BigEndian.Uint64(packed)*odd+uint64(u32(packed[8:])))*odd>>(64-knownBits)]
}

func uoBytes(p uo.Packet) []byte {
	b, err := new(uo.Codec).Append(nil, p)
	if err != nil {
		panic(err) // every packet here is of a fixed, valid form
	}
	return b
}

func (*uoDialect) enter(name string, exists bool) []byte {
	if exists {
		return uoBytes(&uo.PlayCharacter{})
	}
	return uoBytes(&uo.CreateCharacter{Name: name, RaceAndSex: 2, Strength: 45, Dexterity: 25, Intelligence: 20})
}

func (*uoDialect) step(d geo.Direction, seq uint8) []byte {
	return uoBytes(&uo.Step{Direction: uint8(d) | uo.Running, Seq: seq})
}

func (*uoDialect) say(text string) []byte {
	return uoBytes(&uo.Speech{Font: 3, Language: "ENU", Text: text})
}

func (d *uoDialect) take(w *walker, b []byte) error {
	steps := known.Get().(*knownSteps)
	defer known.Put(steps)
	for len(b) > 0 {
		fresh, step := !d.midway, steps.slot(b)
		if fresh && step.length > 0 && bytes.HasPrefix(b, step.packed[:step.length]) {
			w.sawStep(step.serial, step.to)
			b = b[step.length:]
			continue
		}
		packet, rest, ended := d.expander.Append(d.packet, b)
		if d.packet, d.midway = packet, !ended; !ended {
			break
		}
		if !whole(packet) {
			return fmt.Errorf("a packet has the wrong length: % X", packet)
		}
		if packed := b[:len(b)-len(rest)]; fresh && packet[0] == 0x77 && len(packed) <= len(step.packed) {
			step.serial, step.to = moved(packet)
			step.length = uint8(copy(step.packed[:], packed))
		}
		d.apply(w, packet)
		d.packet, b = packet[:0], rest
	}
	return nil
}

func whole(p []byte) bool {
	if len(p) == 0 {
		return false
	}
	if length := (uo.Version{7, 0, 102, 3}).Length(p[0]); length != uo.Variable {
		return len(p) == length
	}
	return len(p) >= 3 && len(p) == int(u16(p[1:])) && (p[0] != 0x78 || len(p) >= 19)
}

func u16(b []byte) uint16 { return binary.BigEndian.Uint16(b) }
func u32(b []byte) uint32 { return binary.BigEndian.Uint32(b) }

func moved(p []byte) (serial uint32, to pose) {
	return u32(p[1:]), poseAt(u16(p[7:]), u16(p[9:]), p[12])
}

func (*uoDialect) apply(w *walker, p []byte) {
	switch p[0] {
	case 0x77:
		w.sawStep(moved(p))
	case 0x78:
		w.tally.entries++
		w.sight.show(u32(p[3:]), poseAt(u16(p[9:]), u16(p[11:]), p[14]), p[17]&uo.MobileUnblocked != 0)
	case 0x1D:
		w.tally.entries++
		w.sight.hide(u32(p[1:]))
	case 0x22:
		w.accepted()
	case 0x21:
		w.denied()
	case 0x20:
		w.placed(u16(p[11:]), u16(p[13:]), p[17])
	case 0x1B:
		w.serial = u32(p[1:])
	case 0x55:
		w.enter(nil)
	case 0x82, 0x53, 0x85:
		w.enter(fmt.Errorf("refused by packet 0x%02X with reason %d", p[0], p[1]))
	}
}
