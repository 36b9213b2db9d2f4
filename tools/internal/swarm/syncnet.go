package swarm

import (
	"encoding/binary"
	"errors"

	flatbuffers "github.com/google/flatbuffers/go"

	"moongate/host/geo"
	wire "moongate/host/wire/syncnet"
)

// stepSize is that of the schema's Step struct.
const stepSize = 12

type syncDialect struct {
	rest []byte // the start of a frame
}

func syncBytes(kind wire.Request, body any) []byte {
	return (&wire.RequestT{Type: kind, Value: body}).Frame()
}

func (*syncDialect) enter(name string, exists bool) []byte {
	if exists {
		return syncBytes(wire.RequestPlay, &wire.PlayT{})
	}
	return syncBytes(wire.RequestCreateCharacter, &wire.CreateCharacterT{Name: name, Strength: 45, Dexterity: 25, Intelligence: 20})
}

func (*syncDialect) step(d geo.Direction, seq uint8) []byte {
	return syncBytes(wire.RequestWalk, &wire.WalkT{Direction: wire.Direction(d), Running: true, Seq: seq})
}

func (*syncDialect) say(text string) []byte {
	return syncBytes(wire.RequestSay, &wire.SayT{Text: text})
}

func (d *syncDialect) take(w *walker, b []byte) error {
	if len(d.rest) > 0 {
		d.rest = append(d.rest, b...)
		b = d.rest
	}
	return wire.Guard(func() error {
		for len(b) >= flatbuffers.SizeUint32 {
			end := flatbuffers.SizeUint32 + int(binary.LittleEndian.Uint32(b))
			if len(b) < end {
				break
			}
			d.apply(w, b[flatbuffers.SizeUint32:end:end])
			b = b[end:]
		}
		d.rest = append(d.rest[:0], b...)
		return nil
	})
}

func (*syncDialect) apply(w *walker, b []byte) {
	var frame wire.ServerFrame
	var body flatbuffers.Table
	var at wire.Point
	frame.Init(b, flatbuffers.GetUOffsetT(b))
	frame.Body(&body)
	switch frame.BodyType() {
	case wire.NoticeSteps:
		const stepsField = 4 // the first in a table's vtable
		field := flatbuffers.UOffsetT(body.Offset(stepsField))
		for steps := b[body.Vector(field):][:stepSize*body.VectorLen(field)]; len(steps) > 0; steps = steps[stepSize:] {
			var step wire.Step
			step.Init(steps, 0)
			w.sawStep(step.Serial(), poseAt(step.X(), step.Y(), uint8(step.Facing())))
		}
	case wire.NoticeMobile:
		var n wire.Mobile
		n.Init(b, body.Pos)
		n.At(&at)
		w.tally.entries++
		w.sight.show(n.Serial(), poseAt(at.X(), at.Y(), uint8(n.Facing())), wire.MobileFlags(n.Flags())&wire.MobileFlagsPlayer != 0)
	case wire.NoticeHide:
		var n wire.Hide
		n.Init(b, body.Pos)
		w.tally.entries++
		w.sight.hide(n.Serial())
	case wire.NoticeStepAccepted:
		w.accepted()
	case wire.NoticeStepDenied:
		w.denied()
	case wire.NoticePlaced:
		var n wire.Placed
		n.Init(b, body.Pos)
		n.At(&at)
		w.placed(at.X(), at.Y(), uint8(n.Facing()))
	case wire.NoticeEntered:
		var n wire.Entered
		n.Init(b, body.Pos)
		w.serial = n.Serial()
	case wire.NoticeReady:
		w.enter(nil)
	case wire.NoticeCharacterRefused:
		var n wire.CharacterRefused
		n.Init(b, body.Pos)
		w.enter(errors.New(string(n.Text())))
	}
}
