package outbound

import (
	"encoding/binary"

	flatbuffers "github.com/google/flatbuffers/go"

	"moongate/host/internal/net/view"
	wire "moongate/host/wire/syncnet"
)

// stepSize is that of the schema's Step struct.
const stepSize = 12

// emptySteps is a Steps frame with no entries. A builder works backwards, so the vector's
// count is the frame's last four bytes, and entries can be appended without moving an offset.
func (e *encoder) emptySteps() []byte {
	wire.StepsStartStepsVector(e.b, 0)
	steps := e.b.EndVector(0)
	wire.StepsStart(e.b)
	wire.StepsAddSteps(e.b, steps)
	return e.finish(nil, wire.NoticeSteps, wire.StepsEnd(e.b))
}

func (*encoder) StepsHaveNotoriety() bool { return false }

func (e *encoder) BeginSteps(dst []byte) []byte { return append(dst, e.stepsHeader...) }

func (e *encoder) AppendStep(dst []byte, s *view.Step) []byte {
	dst = binary.LittleEndian.AppendUint32(dst, uint32(s.Mobile.Serial()))
	dst = binary.LittleEndian.AppendUint16(dst, uint16(s.To.X))
	dst = binary.LittleEndian.AppendUint16(dst, uint16(s.To.Y))
	var running byte
	if s.Running {
		running = 1
	}
	return append(dst, byte(s.To.Z), byte(s.Facing), running, 0)
}

func (e *encoder) EndSteps(dst []byte, start int) []byte {
	entries := start + len(e.stepsHeader)
	if len(dst) == entries {
		return dst[:start]
	}
	binary.LittleEndian.PutUint32(dst[start:], uint32(len(dst)-start-flatbuffers.SizeUint32))
	binary.LittleEndian.PutUint32(dst[entries-flatbuffers.SizeUint32:], uint32((len(dst)-entries)/stepSize))
	return dst
}
