// Package syncnet is the wire format of Moongate's own protocol: a byte stream of
// size-prefixed FlatBuffers. syncnet.fbs defines the messages, and docs/syncnet.md their use.
//
// The generated accessors trust their buffer and panic on a bad offset. Read a stranger's inside Guard.
package syncnet

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"

	flatbuffers "github.com/google/flatbuffers/go"
)

// ErrMalformed marks bytes that break the protocol.
var ErrMalformed = errors.New("malformed syncnet frame")

// Reader splits a stream into frames. It reads only what it needs, so From should be buffered.
type Reader struct {
	From  io.Reader
	Limit int // the largest frame, in bytes
	buf   []byte
}

// Next returns a frame without its prefix, valid until the next call. The error is io.EOF only between frames.
func (r *Reader) Next() ([]byte, error) {
	prefix, err := r.read(flatbuffers.SizeUint32)
	if err != nil {
		return nil, err
	}
	size := binary.LittleEndian.Uint32(prefix)
	if int64(size) > int64(r.Limit) {
		return nil, fmt.Errorf("%w: it claims %d bytes, and the limit is %d", ErrMalformed, size, r.Limit)
	}
	frame, err := r.read(int(size))
	if err == io.EOF {
		err = io.ErrUnexpectedEOF
	}
	return frame, err
}

func (r *Reader) read(n int) ([]byte, error) {
	r.buf = slices.Grow(r.buf[:0], n)
	// FlatBuffers reslices up to capacity, where a bad length would find what is left of an earlier frame.
	part := r.buf[:n:n]
	_, err := io.ReadFull(r.From, part)
	return part, err
}

// Guard runs code that reads a frame, and turns an offset that leads outside it into ErrMalformed.
// It cannot stop UnPack from allocating for a vector's claimed length, so a server must not call that.
func Guard(read func() error) (err error) {
	defer func() {
		switch fault := recover().(type) {
		case nil:
		case runtime.Error:
			err = fmt.Errorf("%w: %v", ErrMalformed, fault)
		default:
			panic(fault)
		}
	}()
	return read()
}

// Frame encodes a request with its length prefix, for clients.
func (t *RequestT) Frame() []byte {
	b := flatbuffers.NewBuilder(64)
	b.FinishSizePrefixed((&ClientFrameT{Body: t}).Pack(b))
	return b.FinishedBytes()
}
