package uo

import (
	"bufio"
	"io"
)

// Compress appends one packet in the form that a server sends on a game connection.
// The result ends on a byte boundary, so it can be copied into any client's stream.
func Compress(dst, packet []byte) []byte {
	var pending uint64
	var count uint8
	for _, b := range packet {
		c := codes[b]
		pending, count = pending<<c.bits|uint64(c.code), count+c.bits
		if count >= 32 {
			count -= 32
			word := pending >> count
			dst = append(dst, byte(word>>24), byte(word>>16), byte(word>>8), byte(word))
		}
	}
	end := codes[endOfPacket]
	pending, count = pending<<end.bits|uint64(end.code), count+end.bits
	padding := -count & 7
	for pending, count = pending<<padding, count+padding; count > 0; {
		count -= 8
		dst = append(dst, byte(pending>>count))
	}
	return dst
}

// Decompressor reads the packets' plain bytes from what a server sends on a game connection.
type Decompressor struct {
	src *bufio.Reader
	// tree has the children of each node: another node, or the complement of a symbol.
	tree    [endOfPacket][2]int16
	node    int16
	current byte
	unread  uint8 // bits of current
}

// NewDecompressor reads from src.
func NewDecompressor(src io.Reader) *Decompressor {
	d := &Decompressor{src: bufio.NewReader(src)}
	nodes := int16(0)
	for symbol, c := range codes {
		node := int16(0)
		for shift := c.bits - 1; shift > 0; shift-- {
			child := &d.tree[node][c.code>>shift&1]
			if *child == 0 {
				nodes++
				*child = nodes
			}
			node = *child
		}
		d.tree[node][c.code&1] = ^int16(symbol)
	}
	return d
}

// Read waits for the source only while it has nothing to return.
func (d *Decompressor) Read(p []byte) (n int, err error) {
	for n < len(p) {
		if d.unread == 0 {
			if n > 0 && d.src.Buffered() == 0 {
				break
			}
			if d.current, err = d.src.ReadByte(); err != nil {
				break
			}
			d.unread = 8
		}
		d.unread--
		switch d.node = d.tree[d.node][d.current>>d.unread&1]; {
		case d.node == ^endOfPacket:
			d.node, d.unread = 0, 0
		case d.node < 0:
			p[n], d.node = byte(^d.node), 0
			n++
		}
	}
	return n, err
}
