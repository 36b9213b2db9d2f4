package terrain

import (
	"moongate/host/geo"
	"moongate/host/internal/load/terrain/tiles"
)

// piece is land, a static or an item, reduced to what the rules ask of it.
type piece struct {
	flags  geo.TileFlags
	water  bool // and the mover can be on it
	passed bool // the mover goes through it, though it may still be a floor
	base   int
	stand  int // where feet rest on it
	top    int
}

func (p piece) solid() bool { return p.flags&(geo.Impassable|geo.Surface) != 0 && !p.passed }

// surface includes tables, which bear items but not people.
func (p piece) surface() bool { return p.flags&(geo.Surface|geo.Bridge) != 0 }

func (p piece) floor() bool { return p.surface() && p.flags&geo.Impassable == 0 }

func (p piece) ramp() bool { return p.flags&(geo.Bridge|geo.Impassable) == geo.Bridge }

func itemPiece(flags geo.TileFlags, z int8, height uint8) piece {
	p := piece{flags: flags, base: int(z), top: int(z) + int(height)}
	p.stand = p.top
	if flags&geo.Bridge != 0 {
		p.stand = p.base + int(height/2)
	}
	return p
}

// landPiece is walkable land with the given corners.
func landPiece(nw, ne, se, sw int) piece {
	return piece{flags: geo.Surface | geo.Bridge, base: min(nw, ne, se, sw), stand: tiles.Middle(nw, ne, se, sw), top: max(nw, ne, se, sw)}
}

// isHole reports whether a land id is one that the client leaves out, such as a cave mouth.
func isHole(id uint16) bool { return id == 0x0002 || id == 0x01DB || id >= 0x01AE && id <= 0x01B5 }

// stack is everything on one tile. Piece 0 is the land, which has no flags where there is a hole.
type stack struct {
	terrain *Terrain
	moves   geo.Moves // of whoever asks; 0 is walking
	corners [4]int    // clockwise from the north-west
	land    piece
	statics []tiles.Static
	items   []geo.Piece
}

func (s *stack) fill(t *Terrain, b *block, c cell, items []geo.Piece) {
	s.terrain, s.statics, s.items = t, t.staticsAt(b, c), items
	kind := t.land(b.ids[c])
	nw, ne, se, sw := b.cornersOf(c)
	if kind.Level {
		ne, se, sw = nw, nw, nw
	}
	s.corners[0], s.corners[1], s.corners[2], s.corners[3] = nw, ne, se, sw
	s.land = landPiece(nw, ne, se, sw)
	if isHole(b.ids[c]) {
		s.land.flags = 0
	} else if kind.Flags&geo.Impassable != 0 {
		s.land.flags = geo.Impassable
	}
	if s.moves > geo.Walk && s.land.flags != 0 {
		s.land.flags |= kind.Flags & geo.Wet
		s.land = s.land.adapt(s.moves)
	}
}

func (s *stack) len() int { return 1 + len(s.statics) + len(s.items) }

func (s *stack) at(i int) piece {
	switch {
	case i == 0:
		return s.land
	case i <= len(s.statics):
		static := s.statics[i-1]
		if items := s.terrain.catalog.Items; int(static.Graphic) < len(items) {
			return s.object(itemPiece(items[static.Graphic].Flags, static.Z, items[static.Graphic].Height), s.moves&geo.Ghost != 0 && geo.IsGhostDoor(static.Graphic))
		}
		return piece{}
	}
	item := s.items[i-1-len(s.statics)]
	return s.object(itemPiece(item.Flags, item.Z, item.Height), passesItem(s.moves, item))
}

// clear reports whether nothing solid lies between a floor and a height above it.
func (s *stack) clear(floor, head int) bool {
	for i := range s.len() {
		if p := s.at(i); p.solid() && p.stand > floor && p.base < head {
			return false
		}
	}
	return true
}

// stackAt fills s, or returns false off the map.
func (t *Terrain) stackAt(s *stack, p geo.Point, o geo.Obstacles) bool {
	b, c := t.locate(p.Map, p.X, p.Y)
	if b != nil {
		s.fill(t, b, c, itemsAt(o, p.Map, p.X, p.Y))
	}
	return b != nil
}

func itemsAt(o geo.Obstacles, mapID, x, y int) []geo.Piece {
	if o == nil {
		return nil
	}
	return o.PiecesAt(mapID, x, y)
}

func abs(n int) int { return max(n, -n) }
