// Package terrain holds the fixed part of the world, its land and statics, and
// answers where one can walk, stand, drop an item and see.
package terrain

import (
	"slices"

	"moongate/host/geo"
	"moongate/host/internal/load/terrain/clientfiles"
	"moongate/host/internal/load/terrain/textmap"
	"moongate/host/internal/load/terrain/tiles"
)

// Terrain never changes and never reads a file once built, so any goroutine may use it.
type Terrain struct {
	facets   []facet       // by map id; an unused id has no area
	maps     []geo.MapInfo // of the facets that are in use
	blocks   []block       // each distinct block once, shared by all maps
	statics  []tiles.Static
	catalog  tiles.Catalog
	start    geo.Point
	fixtures []Fixture
	endings  map[int]textmap.Ending // by map id
	builtin  bool

	clientMultis clientfiles.Multis
	footprints   map[string][]*geo.Footprint // by item template
}

// Fixture is an item that a map asks for, such as a door.
type Fixture struct {
	Template string
	At       geo.Point
	File     string // with Line, the grid row that asks for it
	Line     int
}

// Color is 0xRRGGBB.
type Color = tiles.Color

// Land is the ground of one tile.
type Land struct {
	ID    uint16
	Z     int // of the north-west corner
	Flags geo.TileFlags
	Color Color
	Name  string
	Level bool // it lies flat at Z, whatever its other corners say
	Hole  bool // clients leave it out, as at a cave mouth
}

// Static is an item that is part of the map.
type Static struct {
	Graphic uint16
	Z       int
	Height  int
	Flags   geo.TileFlags
	Color   Color
	Name    string
}

// Maps lists the maps in order of id. Every check of a place asks, so the list is shared, and must not be changed.
func (t *Terrain) Maps() []geo.MapInfo { return t.maps }

// Start is where new characters begin.
func (t *Terrain) Start() geo.Point { return t.start }

// Builtin reports whether the maps come from packs rather than from client files.
func (t *Terrain) Builtin() bool { return t.builtin }

// Fixtures lists the items that the maps ask for.
func (t *Terrain) Fixtures() []Fixture { return slices.Clone(t.fixtures) }

// Ending says how a text map's file ends. It is the zero value for any other map.
func (t *Terrain) Ending(mapID int) textmap.Ending { return t.endings[mapID] }

// Tile describes an item graphic. One that the map's data lacks blocks nothing.
func (t *Terrain) Tile(graphic uint16) geo.Tile { return t.item(graphic).Tile }

// Color is the colour of an item graphic seen from afar, or 0 if the map's data gives none.
func (t *Terrain) Color(graphic uint16) Color { return t.item(graphic).Color }

// Land returns the ground of a tile, or false if the tile is off the map.
func (t *Terrain) Land(mapID, x, y int) (Land, bool) {
	b, c := t.locate(mapID, x, y)
	if b == nil {
		return Land{}, false
	}
	kind := t.land(b.ids[c])
	return Land{
		ID: b.ids[c], Z: b.z(c), Flags: kind.Flags, Color: kind.Color, Name: kind.Name, Level: kind.Level, Hole: isHole(b.ids[c]),
	}, true
}

// AppendStatics appends the statics of a tile to dst, lowest first.
func (t *Terrain) AppendStatics(dst []Static, mapID, x, y int) []Static {
	b, c := t.locate(mapID, x, y)
	if b == nil {
		return dst
	}
	for _, s := range t.staticsAt(b, c) {
		it := t.item(s.Graphic)
		dst = append(dst, Static{
			Graphic: s.Graphic, Z: int(s.Z), Height: int(it.Height), Flags: it.Flags, Color: it.Color, Name: it.Name,
		})
	}
	return dst
}

func (t *Terrain) item(graphic uint16) tiles.Item {
	if int(graphic) < len(t.catalog.Items) {
		return t.catalog.Items[graphic]
	}
	return tiles.Item{}
}

func (t *Terrain) land(id uint16) tiles.Land {
	if int(id) < len(t.catalog.Land) {
		return t.catalog.Land[id]
	}
	return tiles.Land{}
}
