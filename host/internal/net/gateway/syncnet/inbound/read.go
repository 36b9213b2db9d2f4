// Package inbound turns syncnet frames into intents. It never writes to a client.
package inbound

//go:generate go run moongate/tools/bindgen

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"log/slog"
	"strings"

	flatbuffers "github.com/google/flatbuffers/go"

	"moongate/host/internal/net/intent"
	wire "moongate/host/wire/syncnet"
)

// Read serves one connection until it ends or breaks the protocol, and returns why.
// It calls open once, when the client has said Hello.
func Read(from io.Reader, log *slog.Logger, open func() intent.Sink) error {
	frames := wire.Reader{From: bufio.NewReader(from), Limit: int(wire.ProtocolMaxRequest)}
	d := decoder{log: log}
	var sink intent.Sink
	for {
		frame, err := frames.Next()
		if err != nil {
			return err
		}
		in, err := d.decode(frame)
		if err != nil {
			return err
		}
		if sink == nil {
			sink = open()
		}
		if in != nil {
			sink(in)
		}
		if _, refused := in.(intent.Refuse); refused {
			// What follows is in another version's format. Returning now could close the socket before the answer.
			_, err := io.Copy(io.Discard, frames.From)
			return cmp.Or(err, io.EOF)
		}
	}
}

// decoder has a handler for each request. A handler copies what it keeps, as the frame's bytes are reused.
type decoder struct {
	log     *slog.Logger
	greeted bool
	err     error
}

// decode returns a nil intent for a request that needs nothing of the world.
func (d *decoder) decode(frame []byte) (in intent.Intent, err error) {
	err = wire.Guard(func() error {
		root := wire.GetRootAsClientFrame(frame, 0)
		kind := root.BodyType()
		var body flatbuffers.Table
		switch {
		case kind == wire.RequestNONE || !root.Body(&body):
			d.fail("it has no body")
		case d.greeted == (kind == wire.RequestHello):
			d.fail("Hello must come first and only once, but got %v", kind)
		default:
			body.Offset(0) // reads the vtable, which the handler of an empty table would not
			var known bool
			if known, in = d.dispatch(int(kind), body); !known {
				d.log.Debug("ignored a syncnet request from a newer schema", "type", int(kind))
			}
		}
		return d.err
	})
	return in, err
}

func (d *decoder) fail(format string, args ...any) {
	d.err = fmt.Errorf("%w: %s", wire.ErrMalformed, fmt.Sprintf(format, args...))
}

// text copies a required string.
func (d *decoder) text(field []byte) string {
	if field == nil {
		d.fail("a required string is missing")
	}
	return strings.ToValidUTF8(string(field), "\uFFFD")
}

// as views a union's body as the table that its type names.
func as[T any, P interface {
	*T
	Init([]byte, flatbuffers.UOffsetT)
}](body flatbuffers.Table) P {
	table := P(new(T))
	table.Init(body.Bytes, body.Pos)
	return table
}
