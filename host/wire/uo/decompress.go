package uo

import (
	"encoding/binary"
	"io"
	"sync"
)

// meaning is what one compressed byte finishes. No code is shorter than 2 bits, so that is four bytes at most.
type meaning struct {
	plain       uint32
	count, next uint8
	ends        bool
}

// byteTable says what a whole compressed byte does at each node of the code tree.
type byteTable [256][256]meaning

var decodeTable = sync.OnceValue(func() *byteTable {
	// tree has the children of each node: another node, or the complement of a symbol.
	var tree [endOfPacket][2]int16
	nodes := int16(0)
	for symbol, c := range codes {
		node := int16(0)
		for shift := c.bits - 1; shift > 0; shift-- {
			child := &tree[node][c.code>>shift&1]
			if *child == 0 {
				nodes++
				*child = nodes
			}
			node = *child
		}
		tree[node][c.code&1] = ^int16(symbol)
	}
	t := new(byteTable)
	for from := range tree {
		for b := range 256 {
			node, m := int16(from), &t[from][b]
			for shift := 7; shift >= 0 && !m.ends; shift-- { // after the end comes padding
				if node = tree[node][b>>shift&1]; node == ^endOfPacket {
					node, m.ends = 0, true
				} else if node < 0 {
					m.plain, m.count, node = m.plain|uint32(^node)<<(8*m.count), m.count+1, 0
				}
			}
			m.next = uint8(node)
		}
	}
	return t
})

// Expander undoes Compress on a stream that may be cut anywhere. The zero value is at the start of a packet.
type Expander struct{ node uint8 }

// Append adds plain bytes until a packet ends or src does, and returns the rest of src.
func (e *Expander) Append(dst, src []byte) (plain, rest []byte, ended bool) {
	t, node := decodeTable(), e.node
	for len(src) > 0 && !ended {
		m := &t[node][src[0]]
		dst = binary.LittleEndian.AppendUint32(dst, m.plain)[:len(dst)+int(m.count)]
		src, node, ended = src[1:], m.next, m.ends
	}
	e.node = node
	return dst, src, ended
}

// Decompressor reads the packets' plain bytes from what a server sends on a game connection.
type Decompressor struct {
	src           io.Reader
	expander      Expander
	packed        [4096]byte
	plain, unread []byte
}

// NewDecompressor reads from src.
func NewDecompressor(src io.Reader) *Decompressor { return &Decompressor{src: src} }

// Read waits for the source only while it has nothing to return.
func (d *Decompressor) Read(p []byte) (int, error) {
	for len(d.unread) == 0 {
		n, err := d.src.Read(d.packed[:])
		if n == 0 && err != nil {
			return 0, err
		}
		d.plain = d.plain[:0]
		for rest := d.packed[:n]; len(rest) > 0; {
			d.plain, rest, _ = d.expander.Append(d.plain, rest)
		}
		d.unread = d.plain
	}
	n := copy(p, d.unread)
	d.unread = d.unread[n:]
	return n, nil
}
