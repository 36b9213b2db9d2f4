package swarm

import (
	"encoding/binary"
	"fmt"

	"moongate/host/geo"
	"moongate/host/wire/uo"
)

type uoDialect struct {
	expander uo.Expander
	rest     []byte // the start of a packet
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
	plain := scratch.Get().(*[]byte)
	defer scratch.Put(plain)
	*plain = d.expander.Append(append((*plain)[:0], d.rest...), b)
	for b = *plain; len(b) > 0; {
		length := uo.Version{7, 0, 102, 3}.Length(b[0])
		if length == uo.Variable {
			if len(b) < 3 {
				break
			}
			if length = int(binary.BigEndian.Uint16(b[1:])); length < 3 || b[0] == 0x78 && length < 19 {
				return fmt.Errorf("packet 0x%02X gives its length as %d", b[0], length)
			}
		}
		if len(b) < length {
			break
		}
		d.apply(w, b[:length])
		b = b[length:]
	}
	d.rest = append(d.rest[:0], b...)
	return nil
}

func (*uoDialect) apply(w *walker, p []byte) {
	u16, u32 := binary.BigEndian.Uint16, binary.BigEndian.Uint32
	switch p[0] {
	case 0x77:
		w.sawStep(u32(p[1:]), poseAt(u16(p[7:]), u16(p[9:]), p[12]))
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
