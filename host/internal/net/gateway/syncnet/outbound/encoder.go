// Package outbound turns notices into syncnet frames.
//
// The schema's enums are numbered as the host's are, so most are simply converted; a test keeps them in step.
package outbound

import (
	flatbuffers "github.com/google/flatbuffers/go"

	"moongate/host/geo"
	"moongate/host/internal/net/view"
	wire "moongate/host/wire/syncnet"
	"moongate/host/world"
)

type offset = flatbuffers.UOffsetT

// Protocol is syncnet, for the sender.
type Protocol struct{}

// NewEncoder makes an encoder with its own scratch space.
func (Protocol) NewEncoder(w *world.World) view.Encoder {
	e := &encoder{world: w, b: flatbuffers.NewBuilder(1024)}
	e.stepsHeader = e.emptySteps()
	return e
}

type encoder struct {
	world       *world.World
	b           *flatbuffers.Builder
	tables      []offset // the elements of the vector being built
	stepsHeader []byte
	chunk       chunk
}

func (e *encoder) Append(dst []byte, n world.Notice) []byte {
	e.b.Reset()
	kind, body := e.game(n)
	if kind == wire.NoticeNONE {
		kind, body = e.session(n)
	}
	if kind == wire.NoticeNONE {
		kind, body = e.window(n)
	}
	if kind == wire.NoticeNONE {
		kind, body = e.trade(n)
	}
	if kind == wire.NoticeNONE {
		return dst
	}
	return e.finish(dst, kind, body)
}

func (e *encoder) finish(dst []byte, kind wire.Notice, body offset) []byte {
	wire.ServerFrameStart(e.b)
	wire.ServerFrameAddBody(e.b, body)
	wire.ServerFrameAddBodyType(e.b, kind)
	e.b.FinishSizePrefixed(wire.ServerFrameEnd(e.b))
	return append(dst, e.b.FinishedBytes()...)
}

func (e *encoder) text(s string) offset { return e.b.CreateString(valid(s)) }

// point writes a struct in place, so its result must go straight into a table.
func (e *encoder) point(p geo.Point) offset {
	return wire.CreatePoint(e.b, uint16(p.X), uint16(p.Y), int8(p.Z))
}

// empty writes a table with no fields.
func (e *encoder) empty() offset {
	e.b.StartObject(0)
	return e.b.EndObject()
}

// vector writes a table for each element. One that write answers with 0 is left out. Calls do not nest.
func vector[T any](e *encoder, list []T, write func(T) offset) offset {
	e.tables = e.tables[:0]
	for _, element := range list {
		if table := write(element); table != 0 {
			e.tables = append(e.tables, table)
		}
	}
	return e.b.CreateVectorOfTables(e.tables)
}

func flagIf[T ~uint16](on bool, flag T) uint16 {
	if on {
		return uint16(flag)
	}
	return 0
}
