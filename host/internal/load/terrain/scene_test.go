package terrain

import (
	"testing"

	"moongate/host/geo"
	"moongate/host/internal/load/terrain/tiles"
)

// Land ids of a scene.
const (
	grass = iota + 3
	water
	untextured
)

type xy [2]int

// items is loose pieces by tile. Like the world, it reuses one slice, and spoils it first.
type items struct {
	at     map[xy][]geo.Piece
	buffer [8]geo.Piece
}

func (o *items) PiecesAt(_, x, y int) []geo.Piece {
	for i := range o.buffer {
		o.buffer[i] = geo.Piece{Flags: geo.Impassable | geo.NoShoot, Z: -128, Height: 255}
	}
	return append(o.buffer[:0], o.at[xy{x, y}]...)
}

// scene is a 16 x 16 map of grass.
type scene struct {
	level   int8
	heights map[xy]int8
	land    map[xy]uint16
	pieces  map[xy][]geo.Piece

	statics map[xy][]tiles.Static
}

func surface(z int8, h uint8) geo.Piece { return geo.Piece{Flags: geo.Surface, Z: z, Height: h} }
func blocker(z int8, h uint8) geo.Piece { return geo.Piece{Flags: geo.Impassable, Z: z, Height: h} }
func stair(z int8, h uint8) geo.Piece {
	return geo.Piece{Flags: geo.Surface | geo.Bridge, Z: z, Height: h}
}
func opaque(z int8, h uint8) geo.Piece {
	return geo.Piece{Flags: geo.Impassable | geo.NoShoot, Z: z, Height: h}
}

func (s *scene) Info() geo.MapInfo { return geo.MapInfo{Width: 16, Height: 16} }

func (s *scene) Column(x int, blocks []tiles.Block) error {
	for y := range blocks {
		blocks[y].Statics = nil
		for c := range side * side {
			at := xy{x*side + c%side, y*side + c/side}
			id, ok := s.land[at]
			if !ok {
				id = grass
			}
			z, ok := s.heights[at]
			if !ok {
				z = s.level
			}
			blocks[y].Cells.Set(c, id, z)
			for _, static := range s.statics[at] {
				static.Cell = uint8(c)
				blocks[y].Statics = append(blocks[y].Statics, static)
			}
		}
	}
	return nil
}

// build makes the pieces statics, or else loose items.
func (s scene) build(t testing.TB, loose bool) (*Terrain, geo.Obstacles) {
	t.Helper()
	catalog := tiles.Catalog{Land: []tiles.Land{water: {Flags: geo.Impassable | geo.Wet, Level: true}, untextured: {Level: true}}}
	var o geo.Obstacles = &items{at: s.pieces}
	if !loose {
		o, s.statics = nil, map[xy][]tiles.Static{}
		for at, pieces := range s.pieces {
			for _, p := range pieces {
				s.statics[at] = append(s.statics[at], tiles.Static{Graphic: uint16(len(catalog.Items)), Z: p.Z})
				catalog.Items = append(catalog.Items, tiles.Item{Tile: geo.Tile{Flags: p.Flags, Height: p.Height}})
			}
		}
	}
	w, err := build(catalog, []tiles.Map{&s})
	if err != nil {
		t.Fatal(err)
	}
	return w, o
}

// eachForm runs a test with the scene's pieces as statics and again as loose items.
func (s scene) eachForm(t *testing.T, name string, test func(*testing.T, *Terrain, geo.Obstacles)) {
	for form, loose := range map[string]bool{"statics": false, "items": true} {
		t.Run(name+"/"+form, func(t *testing.T) {
			w, o := s.build(t, loose)
			test(t, w, o)
		})
	}
}

// blocked stands for "no height" in tables.
const blocked = 999

func orBlocked(z int, ok bool) int {
	if !ok {
		return blocked
	}
	return z
}

// checkWalk takes one step per wanted height.
func checkWalk(t *testing.T, w *Terrain, o geo.Obstacles, at geo.Point, d geo.Direction, heights ...int) {
	t.Helper()
	for _, z := range heights {
		want := at
		if z != blocked {
			want = at.Next(d)
			want.Z = z
		}
		got, ok := w.Step(at, d, geo.Walk, o)
		if got != want || ok != (z != blocked) {
			t.Fatalf("%v from %v: got %v, %t; want %v, %t", d, at, got, ok, want, z != blocked)
		}
		at = got
	}
}
