// Package inbound turns an Ultima Online client's packets into intents. It has
// no way to write: every answer is a notice that package outbound encodes.
//
// A packet without a handler is passed on whole, in case a script has claimed it.
package inbound

import (
	"slices"

	"moongate/host/internal/net/intent"
	wire "moongate/host/wire/uo"
)

//go:generate go run moongate/tools/bindgen

// ReadLogin reads a login connection, from after its Seed, until it ends or a packet is malformed.
func ReadLogin(packets *wire.Reader, sink intent.Sink) error {
	l := &login{stream{packets: packets, sink: sink}}
	return l.run(func(id int) { l.dispatch(id) })
}

// ReadGame reads a game connection, from after its key, until it ends or a packet is malformed.
func ReadGame(packets *wire.Reader, sink intent.Sink) error {
	g := &game{stream: stream{packets: packets, sink: sink}}
	return g.run(func(id int) {
		g.justLooked, g.looked = g.looked, 0
		if !g.dispatch(id) {
			g.passOn(g.frame)
		}
	})
}

// maxPassedOn is the size of the longest packet that scripts get. A full message for a bulletin board fits.
const maxPassedOn = 16 << 10

func (g *game) passOn(frame []byte) {
	if len(frame) <= maxPassedOn {
		g.sink(intent.Packet{Frame: slices.Clone(frame)})
	}
}

// login and game each have the handlers of one kind of connection.
type (
	login struct{ stream }
	game  struct {
		stream
		looked, justLooked uint32 // what this packet, and the one before, single-clicked
	}
)

type stream struct {
	packets *wire.Reader
	sink    intent.Sink
	codec   wire.Codec
	frame   []byte
	fault   error
}

func (s *stream) run(dispatch func(id int)) error {
	for s.fault == nil {
		if s.frame, s.fault = s.packets.Next(); s.fault == nil {
			dispatch(int(s.frame[0]))
		}
	}
	return s.fault
}

// read decodes the current packet. If it reports false, the connection is over.
func (s *stream) read(p wire.Packet) bool {
	s.fault = s.codec.Decode(s.frame, p)
	return s.fault == nil
}

func (s *stream) echo() {
	if p := new(wire.Ping); s.read(p) {
		s.sink(intent.Ping{Token: uint32(p.Counter)})
	}
}
