package terrain

import (
	"moongate/host/geo"
	"moongate/host/internal/load/terrain/tiles"
)

// Flat is one map of level grass at height 0, with the start in its middle.
func Flat(width, height int) *Terrain {
	const grass = 0x0003
	plain := block{open: ^uint64(0)}
	for c := range plain.ids {
		plain.ids[c] = grass
	}
	catalog := tiles.Doors()
	catalog.Land = []tiles.Land{grass: {Name: "grass", Color: 0x4A8B39}}
	info := geo.MapInfo{Name: "Flat", Width: width, Height: height}
	return &Terrain{
		maps: []geo.MapInfo{info},
		facets: []facet{{
			MapInfo:    info,
			blocksHigh: uint(tiles.Blocks(height)),
			index:      make([]uint32, tiles.Blocks(width)*tiles.Blocks(height)),
		}},
		blocks:  []block{plain},
		catalog: catalog,
		start:   geo.Point{X: width / 2, Y: height / 2},
		builtin: true,
	}
}
