package world

import "moongate/host/geo"

// eyeHeight is where a line of sight starts above a mobile's feet.
const eyeHeight = 14

// obstacles shows the terrain the multis and the items on the ground.
type obstacles World

func (o *obstacles) PiecesAt(mapID, x, y int) []geo.Piece {
	g := &o.grid
	p, i := g.locate(mapID, x, y)
	if p == nil || !p.littered[i] {
		return nil
	}
	s := p.sectors[i]
	if s.stale {
		s.findSolids(o.terrain)
	}
	g.pieces = s.appendMultis(g.pieces[:0], x, y)
	if s.solidTiles[y%sectorSize]&(1<<(x%sectorSize)) == 0 {
		return g.pieces
	}
	for _, solid := range s.solids {
		if int(solid.x) == x && int(solid.y) == y {
			g.pieces = append(g.pieces, solid.piece)
		}
	}
	return g.pieces
}

func (s *sector) findSolids(terrain Terrain) {
	s.solids, s.solidTiles, s.stale = s.solids[:0], [sectorSize]uint16{}, false
	for _, it := range s.items {
		if tile := terrain.Tile(it.Graphic()); tile.Flags&geo.Physical != 0 && !it.Is(Invisible) {
			s.solids = append(s.solids, solid{it.at.x, it.at.y, geo.Piece{Flags: tile.Flags, Z: it.at.z, Height: tile.Height, Light: IsLight(terrain, it)}})
			s.solidTiles[it.at.y%sectorSize] |= 1 << (it.at.x % sectorSize)
		}
	}
}

// IsLight reports whether ghosts pass an item, as they do any door. UO clients go by its graphic's weight, which a pack's map does not give.
func IsLight(terrain Terrain, it *Item) bool {
	const heaviest = 90
	tile := terrain.Tile(it.Graphic())
	return tile.Flags&geo.Door != 0 || geo.IsGhostDoor(it.Graphic()) || tile.Weight <= heaviest || terrain.Builtin() && it.Movable()
}

// Standing returns p at the height nearest p.Z where a person can stand.
func (w *World) Standing(p geo.Point) (geo.Point, bool) { return w.StandingFor(p, geo.Walk) }

// StandingFor is Standing for someone who may swim or fly.
func (w *World) StandingFor(p geo.Point, moves geo.Moves) (geo.Point, bool) {
	z, ok := w.terrain.Stand(p, moves, (*obstacles)(w))
	if ok {
		p.Z = z
	}
	return p, ok
}

// resting returns p at the height where an item let go there would settle.
func (w *World) resting(p geo.Point, height int) (geo.Point, bool) {
	z, ok := w.terrain.Rest(p, height, (*obstacles)(w))
	if ok {
		p.Z = z
	}
	return p, ok
}

// InSight reports whether nothing blocks the line between two entities.
func (w *World) InSight(a, b Entity) bool { return w.clearLine(w.eye(a), w.eye(b)) }

// SeesPoint reports whether nothing blocks the line from e to just above p.
func (w *World) SeesPoint(e Entity, p geo.Point) bool {
	p.Z++
	return w.clearLine(w.eye(e), p)
}

func (w *World) clearLine(a, b geo.Point) bool {
	return a.Map == b.Map && w.terrain.Sight(a, b, (*obstacles)(w))
}

func (w *World) eye(e Entity) geo.Point {
	p := e.Position()
	if it, ok := e.(*Item); ok && it.Holder() == nil {
		p.Z += int(w.terrain.Tile(it.outermost().Graphic()).Height)/2 + 1
	} else {
		p.Z += eyeHeight
	}
	return p
}
