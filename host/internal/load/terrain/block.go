package terrain

import (
	"math/bits"

	"moongate/host/geo"
	"moongate/host/internal/load/terrain/tiles"
)

const (
	side = tiles.Side
	// A block also keeps the corners along its east and south edges, so no tile needs a second block.
	cornersWide = side + 1
)

// facet is one map.
type facet struct {
	geo.MapInfo
	blocksHigh uint
	index      []uint32 // into Terrain.blocks, down columns
}

// block is 8 x 8 tiles. It holds no pointers, so the collector never scans a map.
type block struct {
	open        uint64 // per cell: level, walkable land and no physical static
	slope       uint64 // the same, but not level
	corners     [cornersWide * cornersWide]int8
	staticCount uint16
	firstStatic uint32 // into Terrain.statics, where the block's are sorted by cell, then z
	occupied    uint64 // per cell: has statics
	ids         [side * side]uint16
}

// cell numbers the tiles of a block across rows.
type cell uint

// corner is the index of the cell's north-west corner.
func (c cell) corner() uint { return uint(c + c/side) }

func (b *block) isOpen(c cell) bool { return b.open>>(c%64)&1 != 0 }

func (b *block) isSlope(c cell) bool { return b.slope>>(c%64)&1 != 0 }

func (b *block) z(c cell) int { return int(b.corners[c.corner()]) }

func (b *block) cornersOf(c cell) (nw, ne, se, sw int) {
	z := b.corners[c.corner():]
	return int(z[0]), int(z[1]), int(z[cornersWide+1]), int(z[cornersWide])
}

// locate finds a tile. The block is nil off the map.
func (t *Terrain) locate(mapID, x, y int) (*block, cell) {
	if uint(mapID) >= uint(len(t.facets)) {
		return nil, 0
	}
	f, ux, uy := &t.facets[mapID], uint(x), uint(y)
	if ux >= uint(f.Width) || uy >= uint(f.Height) {
		return nil, 0
	}
	return &t.blocks[f.index[ux/side*f.blocksHigh+uy/side]], cell(uy%side*side + ux%side)
}

func (t *Terrain) staticsOf(b *block) []tiles.Static {
	return t.statics[b.firstStatic:][:b.staticCount]
}

func (t *Terrain) staticsAt(b *block, c cell) []tiles.Static {
	if b.occupied>>c&1 == 0 {
		return nil
	}
	all := t.staticsOf(b)
	// Each occupied cell before this one has at least one static.
	first := bits.OnesCount64(b.occupied & (1<<c - 1))
	for cell(all[first].Cell) < c {
		first++
	}
	end := first
	for end < len(all) && cell(all[end].Cell) == c {
		end++
	}
	return all[first:end]
}
