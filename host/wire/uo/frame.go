package uo

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"io"
	"slices"
)

// Reader cuts a stream of plain bytes into packets.
type Reader struct {
	// Version decides the length of a few packets. It may be changed between packets.
	Version Version
	src     *bufio.Reader
	frame   []byte
}

// NewReader reads from src, assuming the newest client.
func NewReader(src io.Reader) *Reader {
	return &Reader{Version: Version{7, 0, 104, 0}, src: bufio.NewReader(src)}
}

// Peek waits for the next packet's id, and leaves the packet unread.
func (r *Reader) Peek() (id byte, err error) {
	head, err := r.src.Peek(1)
	if err != nil {
		return 0, err
	}
	return head[0], nil
}

// Next returns a whole packet, id included, which is valid until the next call.
// The error is io.EOF only if the stream ends between packets.
func (r *Reader) Next() ([]byte, error) {
	id, err := r.Peek()
	if err != nil {
		return nil, err
	}
	length := r.Version.Length(id)
	if length == Variable {
		head, err := r.src.Peek(3)
		if err != nil {
			return nil, cutShort(id, err)
		}
		if length = int(binary.BigEndian.Uint16(head[1:])); length < 3 {
			return nil, fmt.Errorf("packet 0x%02X gives its length as %d", id, length)
		}
	}
	r.frame = slices.Grow(r.frame[:0], length)[:length]
	if _, err := io.ReadFull(r.src, r.frame); err != nil {
		return nil, cutShort(id, err)
	}
	return r.frame, nil
}

func cutShort(id byte, err error) error {
	if err == io.EOF {
		err = io.ErrUnexpectedEOF
	}
	return fmt.Errorf("in packet 0x%02X: %w", id, err)
}
