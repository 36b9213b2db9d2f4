// Package textmap parses the text map format that docs/maps.md describes.
package textmap

import (
	"fmt"

	"moongate/host/diag"
	"moongate/host/geo"
	"moongate/host/internal/load/terrain/tiles"
)

// Map is one parsed file.
type Map struct {
	File      string
	Start     geo.Point
	StartLine int // 0 if the file gives no start
	Fixtures  []Fixture
	Ending    Ending

	info    geo.MapInfo
	kinds   []*kind
	land    []uint16 // across rows
	heights []int8
	statics map[[2]int][]tiles.Static // by block
}

// Ending is enough of a file to tell later whether it has been cut short.
type Ending struct {
	Line int    // the last that is neither blank nor a comment
	Sum  uint32 // of the last statement and its rows
}

// Fixture is an item to be made from a template.
type Fixture struct {
	Template string
	At       geo.Point
	Line     int
}

// Info gives the map's id, name and size.
func (m *Map) Info() geo.MapInfo { return m.info }

// Column implements tiles.Map.
func (m *Map) Column(x int, blocks []tiles.Block) error {
	for y := range blocks {
		b := &blocks[y]
		for c := range tiles.Side * tiles.Side {
			at := m.index(x*tiles.Side+c%tiles.Side, y*tiles.Side+c/tiles.Side)
			b.Cells.Set(c, m.land[at], m.heights[at])
		}
		b.Statics = append(b.Statics[:0], m.statics[[2]int{x, y}]...)
	}
	return nil
}

// index repeats the last row and column beyond the map's edge.
func (m *Map) index(x, y int) int {
	return min(y, m.info.Height-1)*m.info.Width + min(x, m.info.Width-1)
}

// ground is the height of a tile's middle, where a walker's feet are.
func (m *Map) ground(x, y int) int {
	z := func(dx, dy int) int { return int(m.heights[m.index(x+dx, y+dy)]) }
	return tiles.Middle(z(0, 0), z(1, 0), z(1, 1), z(0, 1))
}

// Catalog merges the maps' legends. A number means one thing in the whole world, so they
// must agree on its flags and height; the first to define it gives its name and colour.
func Catalog(maps []*Map) (tiles.Catalog, diag.List) {
	type key struct {
		land bool
		id   uint16
	}
	c, first := tiles.Doors(), map[key]*kind{}
	var problems diag.List
	for _, m := range maps {
		for _, k := range m.kinds {
			if other := first[key{k.land, k.id}]; other != nil {
				if other.Flags != k.Flags || other.Height != k.Height {
					problems = append(problems, diag.Problem{
						File: k.file, Line: k.line,
						Message: fmt.Sprintf("0x%04X has other flags or another height at %s:%d", k.id, other.file, other.line),
						Hint:    "Make the two agree, or give this one another number.",
					})
				}
				continue
			}
			first[key{k.land, k.id}] = k
			if k.land {
				c.Land = put(c.Land, k.id, tiles.Land{Name: k.Name, Flags: k.Flags, Color: k.Color})
			} else {
				c.Items = put(c.Items, k.id, k.Item)
			}
		}
	}
	return c, problems
}

func put[T any](list []T, at uint16, v T) []T {
	list = append(list, make([]T, max(0, int(at)+1-len(list)))...)
	list[at] = v
	return list
}
