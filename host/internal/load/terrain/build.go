package terrain

import (
	"cmp"
	"hash/maphash"
	"slices"

	"moongate/host/geo"
	"moongate/host/internal/load/terrain/tiles"
)

// builder stores each distinct block once: most of a world is sea, and the first two facets are near twins.
type builder struct {
	*Terrain
	seed      maphash.Seed
	seenBlock map[uint64]uint32 // by hash; a collision only costs a second copy
	seenList  map[uint64]uint32
}

func build(catalog tiles.Catalog, maps []tiles.Map) (*Terrain, error) {
	b := builder{&Terrain{catalog: catalog}, maphash.MakeSeed(), map[uint64]uint32{}, map[uint64]uint32{}}
	for _, m := range maps {
		if err := b.addMap(m); err != nil {
			return nil, err
		}
	}
	for _, f := range b.facets {
		if f.index != nil {
			b.maps = append(b.maps, f.MapInfo)
		}
	}
	// Give back the room that append left spare.
	b.blocks, b.statics = slices.Clone(b.blocks), slices.Clone(b.statics)
	return b.Terrain, nil
}

func (b *builder) addMap(m tiles.Map) error {
	info := m.Info()
	wide, high := tiles.Blocks(info.Width), tiles.Blocks(info.Height)
	f := facet{MapInfo: info, blocksHigh: uint(high), index: make([]uint32, wide*high)}
	here, east := make([]tiles.Block, high), make([]tiles.Block, high)
	if err := m.Column(0, here); err != nil {
		return err
	}
	for x := range wide {
		if x+1 == wide {
			extendEast(here, east)
		} else if err := m.Column(x+1, east); err != nil {
			return err
		}
		b.addColumn(here, east, f.index[x*high:][:high])
		here, east = east, here
	}
	for len(b.facets) <= info.ID {
		b.facets = append(b.facets, facet{})
	}
	b.facets[info.ID] = f
	return nil
}

// extendEast invents the corners beyond the map's edge by repeating the last ones.
func extendEast(last, beyond []tiles.Block) {
	for y := range last {
		for row := range side {
			beyond[y].Cells.Set(row*side, 0, last[y].Cells.Z(row*side+side-1))
		}
	}
}

func (b *builder) addColumn(here, east []tiles.Block, index []uint32) {
	// repeats reports whether row y of both columns has the land of the row before.
	repeats := func(y int) bool {
		return y > 0 && y < len(here) && here[y].Cells == here[y-1].Cells && east[y].Cells == east[y-1].Cells
	}
	above := false
	for y := range here {
		below := repeats(y + 1)
		if above && below && len(here[y].Statics)+len(here[y-1].Statics) == 0 {
			index[y] = index[y-1]
		} else {
			index[y] = b.addBlock(here[y:], east[y:])
		}
		above = below
	}
}

// addBlock stores here[0], taking its far corners from the blocks to its south and east.
func (b *builder) addBlock(here, east []tiles.Block) uint32 {
	var out block
	for row := range cornersWide {
		y, first := 0, min(row, side-1)*side
		if row == side && len(here) > 1 {
			y, first = 1, 0
		}
		for x := range side {
			out.corners[row*cornersWide+x] = here[y].Cells.Z(first + x)
		}
		out.corners[row*cornersWide+side] = east[y].Cells.Z(first)
	}
	for c := range cell(side * side) {
		id := here[0].Cells.ID(int(c))
		nw, ne, se, sw := out.cornersOf(c)
		out.ids[c] = id
		switch kind := b.land(id); {
		case isHole(id) || kind.Flags&geo.Impassable != 0:
		case nw == ne && nw == se && nw == sw:
			out.open |= 1 << c
		case !kind.Level:
			out.slope |= 1 << c
		}
	}
	b.addStatics(&out, here[0].Statics)

	hash := maphash.Comparable(b.seed, out)
	if at, ok := b.seenBlock[hash]; ok && b.blocks[at] == out {
		return at
	}
	b.seenBlock[hash] = uint32(len(b.blocks))
	b.blocks = append(b.blocks, out)
	return uint32(len(b.blocks) - 1)
}

func (b *builder) addStatics(out *block, list []tiles.Static) {
	if len(list) == 0 {
		return
	}
	slices.SortStableFunc(list, func(p, q tiles.Static) int {
		return cmp.Or(cmp.Compare(p.Cell, q.Cell), cmp.Compare(p.Z, q.Z))
	})
	var hash uint64
	for _, s := range list {
		out.occupied |= 1 << s.Cell
		if b.item(s.Graphic).Flags&geo.Physical != 0 {
			out.open &^= 1 << s.Cell
			out.slope &^= 1 << s.Cell
		}
		const prime = 0x100000001B3
		hash = (hash + 1 ^ uint64(s.Graphic)<<16 ^ uint64(s.Cell)<<8 ^ uint64(uint8(s.Z))) * prime
	}
	out.staticCount = uint16(len(list))
	if at, ok := b.seenList[hash]; ok && slices.Equal(b.statics[at:min(int(at)+len(list), len(b.statics))], list) {
		out.firstStatic = at
		return
	}
	out.firstStatic = uint32(len(b.statics))
	b.seenList[hash] = out.firstStatic
	b.statics = append(b.statics, list...)
}
