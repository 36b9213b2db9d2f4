package syncnet

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"testing"
	"testing/iotest"
)

// The frames are the stream's own bytes, within the limit, and lead to no others.
func FuzzFraming(f *testing.F) {
	const limit = 200
	ping := (&RequestT{Type: RequestPing, Value: &PingT{Token: 1}}).Frame()
	for _, tail := range [][]byte{nil, ping, ping[:3], ping[:9], {0, 0, 0, 0}, {limit + 1, 0, 0, 0}, {0xFF, 0xFF, 0xFF, 0xFF}} {
		f.Add(append(bytes.Clone(ping), tail...))
	}
	f.Fuzz(func(t *testing.T, stream []byte) {
		r := Reader{From: iotest.HalfReader(bytes.NewReader(stream)), Limit: limit}
		for {
			var want error
			size := 0
			switch {
			case len(stream) == 0:
				want = io.EOF
			case len(stream) < 4:
				want = io.ErrUnexpectedEOF
			case binary.LittleEndian.Uint32(stream) > limit:
				want = ErrMalformed
			default:
				if size, stream = int(stream[0]), stream[4:]; size > len(stream) {
					want = io.ErrUnexpectedEOF
				}
			}
			frame, err := r.Next()
			if !errors.Is(err, want) {
				t.Fatalf("got %v, want %v", err, want)
			} else if err != nil {
				return
			}
			if !bytes.Equal(frame, stream[:size]) || cap(frame) != size {
				t.Fatalf("got %x with room for %d, want %x", frame, cap(frame), stream[:size])
			}
			stream = stream[size:]
		}
	})
}
