// Package outbound encodes notices as Ultima Online packets. Game packets are
// compressed one by one, so the sender can copy the same bytes to every viewer.
package outbound

import (
	"log/slog"
	"math"

	wire "moongate/host/wire/uo"
)

// writer collects the packets of one notice.
type writer struct {
	log      *slog.Logger
	compress bool
	codec    wire.Codec
	plain    []byte
	out      []byte
}

func (w *writer) put(p wire.Packet) {
	var err error
	switch w.plain, err = w.codec.Append(w.plain[:0], p); {
	case err != nil:
		w.log.Error("left out a packet that cannot be encoded", "error", err)
	case w.compress:
		w.out = wire.Compress(w.out, w.plain)
	default:
		w.out = append(w.out, w.plain...)
	}
}

// done gives up the buffer, which is the caller's.
func (w *writer) done() []byte {
	out := w.out
	w.out = nil
	return out
}

// BeginSteps adds nothing: a run of steps is just one packet after another.
func (*writer) BeginSteps(dst []byte) []byte { return dst }

// EndSteps adds nothing either.
func (*writer) EndSteps(dst []byte, _ int) []byte { return dst }

// capped shows a figure that is too large for its field as the largest that fits.
func capped(n int) uint16 { return uint16(min(max(n, 0), math.MaxUint16)) }
