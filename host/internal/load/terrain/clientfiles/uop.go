package clientfiles

import (
	"encoding/binary"
	"fmt"
	"math/bits"
	"slices"
)

const (
	uopMagic    = "MYP\x00"
	uopHeader   = 28
	tableHeader = 12
	entryBytes  = 34
	chunkBytes  = int64(4096 * blockBytes)
	// A map has about a hundred chunks. The limit also ends a chain of tables that loops.
	maxEntries = 1 << 16
)

// archive is a UOP file whose chunks, put in order, are the bytes of a MUL map.
type archive struct {
	file   *file
	chunks []int64 // where each one's data starts
}

type entry struct {
	offset, length int64
	compressed     bool
}

// openArchive finds the chunks that hold the first size bytes of map n.
func openArchive(f *file, n int, size int64) (*archive, error) {
	entries, err := readEntries(f)
	if err != nil {
		return nil, err
	}
	a := &archive{file: f}
	for k := int64(0); k*chunkBytes < size; k++ {
		length := min(chunkBytes, size-k*chunkBytes)
		e, ok := entries[hashName(fmt.Sprintf("build/map%dlegacymul/%08d.dat", n, k))]
		switch {
		case ok && e.compressed:
			return nil, fmt.Errorf("%s is compressed, which no client can read", f.name)
		case !ok || e.length < length:
			return nil, fmt.Errorf("%s is damaged: part %d of map %d is missing or too short", f.name, k, n)
		}
		if err := f.holds(e.offset, length); err != nil {
			return nil, err
		}
		a.chunks = append(a.chunks, e.offset)
	}
	return a, nil
}

// readEntries returns the archive's entries by the hash of their names.
func readEntries(f *file) (map[uint64]entry, error) {
	le := binary.LittleEndian
	var header [uopHeader]byte
	if err := f.read(header[:], 0); err != nil {
		return nil, err
	}
	if string(header[:len(uopMagic)]) != uopMagic {
		return nil, fmt.Errorf("%s is not a UOP archive", f.name)
	}
	entries, budget := map[uint64]entry{}, int64(maxEntries)
	for table := int64(le.Uint64(header[12:])); table != 0; table = int64(le.Uint64(header[4:])) {
		if err := f.read(header[:tableHeader], table); err != nil {
			return nil, err
		}
		count := int64(le.Uint32(header[:]))
		if budget -= count + 1; budget < 0 {
			return nil, fmt.Errorf("%s is damaged: its table of contents does not end", f.name)
		}
		data := make([]byte, count*entryBytes)
		if err := f.read(data, table+tableHeader); err != nil {
			return nil, err
		}
		for r := range slices.Chunk(data, entryBytes) {
			if offset := int64(le.Uint64(r)); offset != 0 {
				entries[le.Uint64(r[20:])] = entry{offset + int64(le.Uint32(r[8:])), int64(le.Uint32(r[12:])), le.Uint16(r[32:]) != 0}
			}
		}
	}
	return entries, nil
}

func (a *archive) read(into []byte, offset int64) error {
	for len(into) > 0 {
		within := offset % chunkBytes
		n := min(int64(len(into)), chunkBytes-within)
		if err := a.file.read(into[:n], a.chunks[offset/chunkBytes]+within); err != nil {
			return err
		}
		into, offset = into[n:], offset+n
	}
	return nil
}

// hashName is Bob Jenkins' public-domain lookup3 (hashlittle2) with both seeds 0.
func hashName(name string) uint64 {
	a := 0xDEADBEEF + uint32(len(name))
	b, c := a, a
	mix := func(p, q, r *uint32, k int) {
		*p = (*p - *q) ^ bits.RotateLeft32(*q, k)
		*q += *r
	}
	finish := func(p *uint32, q uint32, k int) { *p = (*p ^ q) - bits.RotateLeft32(q, k) }
	for name != "" {
		var group [12]byte
		name = name[copy(group[:], name):]
		a += binary.LittleEndian.Uint32(group[0:])
		b += binary.LittleEndian.Uint32(group[4:])
		c += binary.LittleEndian.Uint32(group[8:])
		if name == "" {
			break
		}
		for _, k := range [][3]int{{4, 6, 8}, {16, 19, 4}} {
			mix(&a, &c, &b, k[0])
			mix(&b, &a, &c, k[1])
			mix(&c, &b, &a, k[2])
		}
	}
	for _, k := range [][3]int{{14, 11, 25}, {16, 4, 14}} {
		finish(&c, b, k[0])
		finish(&a, c, k[1])
		finish(&b, a, k[2])
	}
	finish(&c, b, 24)
	return uint64(b)<<32 | uint64(c)
}
