package uo

import (
	"encoding/binary"
	"io"
	"slices"
	"sync"
)

// mostPerByte is how many symbols one compressed byte can finish: no code is shorter than 2 bits.
const mostPerByte = 4

// byteTable says what a whole compressed byte does at each node of the code tree.
type byteTable struct {
	next  [256][256]uint8
	plain [256][256]uint64 // up to four bytes, and their count from bit 32
}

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
			node, plain, count := int16(from), uint64(0), uint64(0)
			for shift := 7; shift >= 0; shift-- {
				if node = tree[node][b>>shift&1]; node == ^endOfPacket {
					node = 0
					break // the rest is padding
				} else if node < 0 {
					plain, count, node = plain|uint64(^node)<<(8*count), count+1, 0
				}
			}
			t.next[from][b], t.plain[from][b] = uint8(node), plain|count<<32
		}
	}
	return t
})

// Expander undoes Compress on a stream that may be cut anywhere. The zero value is at the start of a packet.
type Expander struct{ node uint8 }

// Append adds the plain bytes that src completes.
func (e *Expander) Append(dst, src []byte) []byte {
	t, node, n := decodeTable(), e.node, len(dst)
	dst = slices.Grow(dst, mostPerByte*len(src))
	dst = dst[:cap(dst)]
	for _, b := range src {
		plain := t.plain[node][b]
		binary.LittleEndian.PutUint32(dst[n:], uint32(plain))
		node, n = t.next[node][b], n+int(plain>>32)
	}
	e.node = node
	return dst[:n]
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
		d.plain = d.expander.Append(d.plain[:0], d.packed[:n])
		d.unread = d.plain
	}
	n := copy(p, d.unread)
	d.unread = d.unread[n:]
	return n, nil
}
