package bindings

import (
	"fmt"
	"math"
	"strings"

	"moongate/host/geo"
	"moongate/host/script"
	"moongate/host/world"
)

// terrainModule answers questions about the ground.
//
//moongate:module terrain
type terrainModule struct{ World *world.World }

// standing returns the place at the height nearest its z where a person can stand, or nil if there is none.
// Given a mobile, it goes by the way that one moves.
//
//moongate:func standing
func (m *terrainModule) standing(place script.Place, mobile script.Opt[*world.Mobile]) script.Opt[script.Place] {
	if m.World.CheckPoint(place.At) != nil {
		return script.Opt[script.Place]{}
	}
	moves := geo.Walk
	if mobile.Set {
		moves = mobile.Value.Moves()
	}
	at, ok := m.World.StandingFor(place.At, moves)
	return script.Opt[script.Place]{Value: script.Place{At: at}, Set: ok}
}

// info describes the map with that number, or returns nil.
//
//moongate:func map
func (m *terrainModule) info(id int) script.Opt[geo.MapInfo] {
	info, ok := m.World.Map(id)
	return script.Opt[geo.MapInfo]{Value: info, Set: ok}
}

// start returns where new characters begin.
//
//moongate:func start
func (m *terrainModule) start() script.Place { return script.Place{At: m.World.Terrain().Start()} }

// graphicInfo is what the map's data says of an item graphic.
type graphicInfo struct {
	Graphic int
	Name    string // "" if it says nothing.
	Height  int
	Surface bool // It can be stood on, or have things put on it.
	Door    bool
}

// graphic describes an item graphic.
//
//moongate:func graphic
func (m *terrainModule) graphic(graphic uint16) graphicInfo {
	tile := m.World.Terrain().Tile(graphic)
	return graphicInfo{int(graphic), tile.Name, int(tile.Height), tile.Flags&(geo.Surface|geo.Bridge) != 0, tile.Flags&geo.Door != 0}
}

// graphics lists, lowest first, up to limit item graphics whose names have the text in them, in any case.
//
//moongate:func graphics
func (m *terrainModule) graphics(c *script.Call, text string, limit int) (found []graphicInfo) {
	text = strings.ToLower(text)
	c.Charge(20_000)
	for g := 0; g <= math.MaxUint16 && len(found) < limit; g++ {
		if info := m.graphic(uint16(g)); info.Name != "" && strings.Contains(strings.ToLower(info.Name), text) {
			found = append(found, info)
		}
	}
	return found
}

// mapTile is a part of the map itself: a tile's land, or an object such as a tree. It can be used as a Place.
type mapTile struct {
	Land                 bool // True for land, which numbers its graphics apart from objects.
	Graphic              int
	Name                 string // What the map's data calls it.
	X, Y, Z, Map, Height int
}

const maxTileRadius = 18

// tiles lists the land and the fixed objects, at any height, within radius steps (default 0, at most 18) of a place.
// Items are not among them; see item.near.
//
//moongate:func tiles
func (m *terrainModule) tiles(place script.Place, radius script.Opt[int]) ([]mapTile, error) {
	at, r := place.At, radius.Value
	if r < 0 || r > maxTileRadius {
		return nil, fmt.Errorf("the radius must be from 0 to %d, got %d", maxTileRadius, r)
	}
	var found []mapTile
	for dy := -r; dy <= r; dy++ {
		for dx := -r; dx <= r; dx++ {
			x, y := at.X+dx, at.Y+dy
			for _, f := range m.World.Terrain().FixedAt(at.Map, x, y) {
				found = append(found, mapTile{f.Land, int(f.Graphic), f.Name, x, y, f.Z, at.Map, f.Height})
			}
		}
	}
	return found, nil
}
