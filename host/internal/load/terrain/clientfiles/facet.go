package clientfiles

import (
	"encoding/binary"
	"fmt"
	"slices"

	"moongate/host/geo"
	"moongate/host/internal/load/terrain/tiles"
)

const (
	blockHeader = 4
	blockBytes  = blockHeader + len(tiles.Cells{})
	indexBytes  = 12
	staticBytes = 7
	maxStatics  = 1024 // per block; the client reads no more

	blocksPerStray = 10_000

	// The first two facets were narrower before Mondain's Legacy.
	oldWorldWidth = 6144
	oldWorldBytes = 77_070_336
)

// landFile is a map's land blocks as one run of bytes, whichever way they are stored.
type landFile interface {
	read(into []byte, offset int64) error
}

type facet struct {
	info           geo.MapInfo
	land           landFile
	index, statics *file
	buffer         []byte
	strays         int // index entries that point outside the statics
	patches        patches
}

func mulName(n int) string     { return fmt.Sprintf("map%d.mul", n) }
func indexName(n int) string   { return fmt.Sprintf("staidx%d.mul", n) }
func staticsName(n int) string { return fmt.Sprintf("statics%d.mul", n) }
func uopName(n int) string     { return fmt.Sprintf("map%dLegacyMUL.uop", n) }

func (f *Folder) hasLand(n int) bool { return f.has(mulName(n)) || f.has(uopName(n)) }

func (f *Folder) openFacets(facets []geo.MapInfo) error {
	if !f.hasLand(0) {
		return fmt.Errorf("there is neither %s nor %s", mulName(0), uopName(0))
	}
	oldWorld := false
	for _, info := range facets {
		n := info.ID
		if n == 1 && !(f.filled(f.landName(1)) && f.filled(indexName(1)) && f.filled(staticsName(1))) {
			n = 0 // the client shows the first map twice
		}
		if !f.hasLand(n) {
			continue
		}
		if n == 1 && oldWorld {
			info.Width = oldWorldWidth
		}
		m, err := f.openFacet(n, info)
		if err != nil {
			return err
		}
		oldWorld = m.info.Width == oldWorldWidth
		f.Maps = append(f.Maps, m)
	}
	return nil
}

// openFacet opens the files numbered n.
func (f *Folder) openFacet(n int, info geo.MapInfo) (*facet, error) {
	m := &facet{info: info}
	if info.ID == 0 {
		m.patches = f.patches
	}
	err := f.openLand(m, n)
	if err != nil {
		return nil, err
	}
	if m.index, err = f.open(indexName(n)); err != nil {
		return nil, err
	}
	if m.statics, err = f.open(staticsName(n)); err != nil {
		return nil, err
	}
	return m, m.index.holds(0, int64(m.blocks()*indexBytes))
}

// landName is the file from which the client takes a map's land.
func (f *Folder) landName(n int) string {
	if f.has(uopName(n)) && (f.has("MainMisc.uop") || !f.has(mulName(n))) {
		return uopName(n)
	}
	return mulName(n)
}

func (f *Folder) openLand(m *facet, n int) error {
	if f.landName(n) == uopName(n) {
		uop, err := f.open(uopName(n))
		if err == nil {
			m.land, err = openArchive(uop, n, int64(m.blocks()*blockBytes))
		}
		return err
	}
	mul, err := f.open(mulName(n))
	if err != nil {
		return err
	}
	if n <= 1 && mul.size == oldWorldBytes {
		m.info.Width = oldWorldWidth
	}
	m.land = mul
	return mul.holds(0, int64(m.blocks()*blockBytes))
}

func (m *facet) blocks() int { return tiles.Blocks(m.info.Width) * tiles.Blocks(m.info.Height) }

func (m *facet) Info() geo.MapInfo { return m.info }

func (m *facet) Column(x int, blocks []tiles.Block) error {
	n := len(blocks)
	size := n*(blockBytes+indexBytes) + maxStatics*staticBytes
	m.buffer = slices.Grow(m.buffer[:0], size)[:size]
	land, index, spare := m.buffer[:n*blockBytes], m.buffer[n*blockBytes:][:n*indexBytes], m.buffer[n*(blockBytes+indexBytes):]
	if err := m.land.read(land, int64(x*len(land))); err != nil {
		return err
	}
	if err := m.index.read(index, int64(x*len(index))); err != nil {
		return err
	}
	for y := range blocks {
		copy(blocks[y].Cells[:], land[y*blockBytes+blockHeader:])
		if patch, ok := m.patches[patchedLand][x*n+y]; ok {
			copy(blocks[y].Cells[:], patch[blockHeader:])
		}
		if patch, ok := m.patches[patchedStatics][x*n+y]; ok {
			blocks[y].Statics = appendStatics(blocks[y].Statics[:0], patch[:min(len(patch)/staticBytes, maxStatics)*staticBytes])
		} else if err := m.readStatics(&blocks[y], index[y*indexBytes:], spare); err != nil {
			return err
		}
	}
	return nil
}

func (m *facet) readStatics(b *tiles.Block, index, spare []byte) error {
	b.Statics = b.Statics[:0]
	offset, length := int32(binary.LittleEndian.Uint32(index)), int32(binary.LittleEndian.Uint32(index[4:]))
	// The client takes offset 0 for "none" too, so players walk through what is stored there.
	if offset <= 0 || length <= 0 {
		return nil
	}
	data := spare[:min(length/staticBytes, maxStatics)*staticBytes]
	if err := m.statics.holds(int64(offset), int64(len(data))); err != nil {
		// Map editors leave a few such entries, which the client puts up with. Many mean that the file has lost its end.
		if m.strays++; m.strays > 1+m.blocks()/blocksPerStray {
			return err
		}
		data = data[:max(m.statics.size-int64(offset), 0)/staticBytes*staticBytes]
	}
	if len(data) == 0 {
		return nil
	}
	if err := m.statics.read(data, int64(offset)); err != nil {
		return err
	}
	b.Statics = appendStatics(b.Statics, data)
	return nil
}

func appendStatics(statics []tiles.Static, data []byte) []tiles.Static {
	for r := range slices.Chunk(data, staticBytes) {
		graphic, x, y := binary.LittleEndian.Uint16(r), r[2], r[3]
		if graphic != 0 && graphic != 0xFFFF && x < tiles.Side && y < tiles.Side {
			statics = append(statics, tiles.Static{Graphic: graphic, Cell: y*tiles.Side + x, Z: int8(r[4])})
		}
	}
	return statics
}
