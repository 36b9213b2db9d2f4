package world

import (
	"iter"
	"slices"

	"moongate/host/geo"
)

const (
	sectorShift = 4
	sectorSize  = 1 << sectorShift
	// nearSectors is how many sectors away a player still counts as near: always further than ViewRange.
	nearSectors = 2
)

// sector lists what is on 16 by 16 tiles.
type sector struct {
	mobiles []*Mobile
	players []*Mobile
	items   []*Item
	multis  []*Multi // whose bounds touch it

	// solids caches the items that affect walking or sight, and solidTiles has a bit for each tile with one.
	solids     []solid
	solidTiles [sectorSize]uint16
	stale      bool
}

type solid struct {
	x, y  int16
	piece geo.Piece
}

// plane is one map's sectors, made on first use.
type plane struct {
	columns, rows int
	sectors       []*sector
	nearPlayers   []int32
	littered      []bool // the sector has had an item; the rest need not be read for a step
}

type grid struct {
	planes []plane // by map id
	pieces []geo.Piece
	spots  []spot // by slot: a tile of the sector that each mobile is in
}

// fit makes room for the maps. It never shrinks, so that an edited map loses no entity.
func (g *grid) fit(maps []geo.MapInfo) {
	for _, m := range maps {
		g.reach(m.ID, m.Width-1, m.Height-1)
	}
	for _, p := range g.planes {
		for _, s := range p.sectors {
			if s != nil {
				s.stale = true // graphics may have other flags now
			}
		}
	}
}

// reach grows a plane until it covers a tile.
func (g *grid) reach(mapID, x, y int) {
	for len(g.planes) <= mapID {
		g.planes = append(g.planes, plane{})
	}
	old := g.planes[mapID]
	p := plane{columns: max(old.columns, x>>sectorShift+1), rows: max(old.rows, y>>sectorShift+1)}
	if p.columns == old.columns && p.rows == old.rows {
		return
	}
	p.sectors, p.nearPlayers = make([]*sector, p.columns*p.rows), make([]int32, p.columns*p.rows)
	p.littered = make([]bool, len(p.sectors))
	for i, s := range old.sectors {
		if s != nil {
			column, row := i%old.columns, i/old.columns
			p.sectors[row*p.columns+column], p.littered[row*p.columns+column] = s, old.littered[i]
			p.countNear(column, row, int32(len(s.players)))
		}
	}
	g.planes[mapID] = p
}

func (p *plane) countNear(column, row int, delta int32) {
	for r := max(row-nearSectors, 0); r <= min(row+nearSectors, p.rows-1); r++ {
		for c := max(column-nearSectors, 0); c <= min(column+nearSectors, p.columns-1); c++ {
			p.nearPlayers[r*p.columns+c] += delta
		}
	}
}

// locate finds a tile's plane and sector index; the plane is nil off the grid.
func (g *grid) locate(mapID, x, y int) (*plane, int) {
	if uint(mapID) >= uint(len(g.planes)) {
		return nil, 0
	}
	p := &g.planes[mapID]
	column, row := x>>sectorShift, y>>sectorShift
	if uint(column) >= uint(p.columns) || uint(row) >= uint(p.rows) {
		return nil, 0
	}
	return p, row*p.columns + column
}

func (g *grid) sector(at spot) *sector {
	p, i := g.locate(int(at.mapID), int(at.x), int(at.y))
	if p.sectors[i] == nil {
		p.sectors[i] = new(sector)
	}
	return p.sectors[i]
}

// itemSector is sector for a caller that may put an item there.
func (g *grid) itemSector(at spot) *sector {
	p, i := g.locate(int(at.mapID), int(at.x), int(at.y))
	p.littered[i] = true
	return g.sector(at)
}

func (g *grid) addMobile(m *Mobile) {
	s := g.sector(m.at)
	m.sectorIndex = int32(len(s.mobiles))
	s.mobiles = append(s.mobiles, m)
	for len(g.spots) <= int(m.slot) {
		g.spots = append(g.spots, spot{})
	}
	g.spots[m.slot] = m.at
	if m.IsPlayer() {
		s.players = append(s.players, m)
		g.planes[m.at.mapID].countNear(int(m.at.x)>>sectorShift, int(m.at.y)>>sectorShift, 1)
	}
}

func (g *grid) removeMobile(m *Mobile) {
	s := g.sector(m.at)
	last := len(s.mobiles) - 1
	s.mobiles[m.sectorIndex] = s.mobiles[last]
	s.mobiles[last].sectorIndex = m.sectorIndex
	s.mobiles = truncate(s.mobiles, last)
	m.sectorIndex = offMap
	if m.IsPlayer() {
		s.players = without(s.players, m)
		g.planes[m.at.mapID].countNear(int(m.at.x)>>sectorShift, int(m.at.y)>>sectorShift, -1)
	}
}

func (g *grid) moveMobile(m *Mobile, to spot) {
	sameSector := to.mapID == m.at.mapID && (to.x^m.at.x|(to.y^m.at.y))>>sectorShift == 0
	if sameSector || !m.InWorld() {
		m.at = to
		return
	}
	g.removeMobile(m)
	m.at = to
	g.addMobile(m)
}

// sectorsIn yields the sectors that overlap r and have been used.
func (g *grid) sectorsIn(r geo.Rect) iter.Seq[*sector] {
	return func(yield func(*sector) bool) {
		if r.Empty() || uint(r.Map) >= uint(len(g.planes)) {
			return
		}
		p := &g.planes[r.Map]
		for row := max(r.MinY>>sectorShift, 0); row <= min(r.MaxY>>sectorShift, p.rows-1); row++ {
			for column := max(r.MinX>>sectorShift, 0); column <= min(r.MaxX>>sectorShift, p.columns-1); column++ {
				if s := p.sectors[row*p.columns+column]; s != nil && !yield(s) {
					return
				}
			}
		}
	}
}

// within yields the members of each sector that overlaps r. It only reads, so the sender's workers may share it.
func within[T any](g *grid, r geo.Rect, members func(*sector) []T, at func(T) spot) iter.Seq[T] {
	return func(yield func(T) bool) {
		for s := range g.sectorsIn(r) {
			for _, member := range members(s) {
				if r.Contains(at(member).point()) && !yield(member) {
					return
				}
			}
		}
	}
}

// MobilesIn yields the mobiles in r. Collect them first if the loop changes the world.
func (w *World) MobilesIn(r geo.Rect) iter.Seq[*Mobile] {
	return within(&w.grid, r, func(s *sector) []*Mobile { return s.mobiles }, func(m *Mobile) spot { return m.at })
}

// PlayersIn is MobilesIn for players alone, and does not look at any monster.
func (w *World) PlayersIn(r geo.Rect) iter.Seq[*Mobile] {
	return within(&w.grid, r, func(s *sector) []*Mobile { return s.players }, func(m *Mobile) spot { return m.at })
}

// AppendPlayers is PlayersIn without an iterator's calls, for the monster loop, which asks it for each monster near a player.
func (w *World) AppendPlayers(list []*Mobile, r geo.Rect) []*Mobile {
	for s := range w.grid.sectorsIn(r) {
		for _, m := range s.players {
			if r.Contains(m.at.point()) {
				list = append(list, m)
			}
		}
	}
	return list
}

// ItemsIn yields the items on the ground in r. Collect them first if the loop changes the world.
func (w *World) ItemsIn(r geo.Rect) iter.Seq[*Item] {
	return within(&w.grid, r, func(s *sector) []*Item { return s.items }, func(it *Item) spot { return it.at })
}

// PlayerNear is a cheap first test: when false, no player is within 32 tiles of p.
func (w *World) PlayerNear(p geo.Point) bool {
	plane, i := w.grid.locate(p.Map, p.X, p.Y)
	return plane != nil && plane.nearPlayers[i] > 0
}

// PlayerNearSlot is PlayerNear for the mobile in a slot, without the cache miss of reading the mobile.
func (w *World) PlayerNearSlot(slot int) bool {
	at := &w.grid.spots[slot]
	plane := &w.grid.planes[at.mapID]
	return plane.nearPlayers[int(at.y>>sectorShift)*plane.columns+int(at.x>>sectorShift)] > 0
}

// without removes the last occurrence of x, keeping the order of the rest.
func without[T comparable](s []T, x T) []T {
	for i := len(s) - 1; i >= 0; i-- {
		if s[i] == x {
			return slices.Delete(s, i, i+1)
		}
	}
	return s
}
