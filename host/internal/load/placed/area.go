package placed

import (
	"math/rand/v2"

	"moongate/host/diag"
	"moongate/host/geo"
	"moongate/host/pack"
)

// spawner is a spawner's rules, fitted to the map.
type spawner struct {
	rules *pack.Spawner
	z     int        // the height to look for ground at
	area  []pack.Box // clipped to the map
	tiles int
	// known is a tile of the area with ground, for when chance finds none. It is set if hasGround is.
	known     geo.Point
	hasGround bool
	// areaStamp changes with where it spawns, and stamp with that or anything else that its members must be checked against.
	areaStamp, stamp string
	written          string // changes only with its own entry

	// For one that a script has made: what was wrong with it when it was read, and the region that it named.
	problems diag.List
	regionID string
	region   *pack.Region
}

// maxTilesTried is how many tiles of an area are tried before it is said to have no ground.
const maxTilesTried = 4096

func (p *planner) addSpawner(rules *pack.Spawner) {
	s, ok := p.fit(rules, func(at geo.Point, moves geo.Moves) (_ geo.Point, ok bool) {
		at.Z, ok = p.terrain.Stand(at, moves, p.floors)
		return at, ok
	})
	if ok {
		p.spawners, p.stamps[rules.ID] = append(p.spawners, s), s.stamp
	}
}

// fit reports whether the spawner is on a map. If not, it has no area.
func (p *planner) fit(rules *pack.Spawner, standing func(geo.Point, geo.Moves) (geo.Point, bool)) (spawner, bool) {
	at, ok := p.locateFor(spawnerSource(rules.ID), rules.File, rules.At)
	s := spawner{rules: rules, z: at.Z, written: stamp(rules.Written), areaStamp: stamp(rules.Area, rules.At.Z)}
	s.stamp = s.areaStamp + " " + stamp(rules.Count, rules.Entries, rules.MinDelay, rules.MaxDelay)
	if !ok {
		s.stamp += " off the map"
		return s, false
	}
	m := p.maps[at.Map]
	for _, box := range rules.Area {
		if box.Rect = box.Intersect(geo.Rect{MaxX: m.Width - 1, MaxY: m.Height - 1, Map: m.ID}); !box.Empty() {
			s.area, s.tiles = append(s.area, box), s.tiles+size(box.Rect)
		}
	}
	moves := movesOf(p.content, rules.Entries...)
	stand := func(at geo.Point) (geo.Point, bool) { return standing(at, moves) }
	for i, tries := 0, min(s.tiles, maxTilesTried); i < tries && !s.hasGround; i++ {
		// A stride of a large prime visits each tile once, and all parts of a large area early.
		s.known, s.hasGround = s.ground((s.tiles/2+i*1_000_003)%s.tiles, stand)
	}
	if !s.hasGround && len(rules.Area) > 0 {
		p.warn(rules.File, rules.At.Line, "Move it to open ground, or widen its area.", "spawner %q is on ground where nothing can stand, at %s", rules.ID, at)
	}
	return s, true
}

// movesOf is every way in which the entries get about, so that a fish is spawned in water.
func movesOf(content *pack.Content, entries ...pack.SpawnEntry) (moves geo.Moves) {
	for _, entry := range entries {
		if t := content.Mobile(entry.Template); t != nil && !entry.Item && t.Moves != 0 {
			moves |= t.Moves
		} else {
			moves |= geo.Walk
		}
	}
	return moves
}

func size(r geo.Rect) int { return (r.MaxX - r.MinX + 1) * (r.MaxY - r.MinY + 1) }

// ground finds where to stand on the area's nth tile.
func (s *spawner) ground(n int, stand func(geo.Point) (geo.Point, bool)) (geo.Point, bool) {
	for _, box := range s.area {
		if n < size(box.Rect) {
			width := box.MaxX - box.MinX + 1
			at, ok := stand(geo.Point{X: box.MinX + n%width, Y: box.MinY + n/width, Z: min(max(s.z, box.MinZ), box.MaxZ), Map: box.Map})
			return at, ok && box.Contains(at)
		}
		n -= size(box.Rect)
	}
	return geo.Point{}, false
}

// pickGround tries a few tiles by chance.
func (s *spawner) pickGround(dice *rand.Rand, stand func(geo.Point) (geo.Point, bool)) (geo.Point, bool) {
	for range min(10, s.tiles) {
		if at, ok := s.ground(dice.IntN(s.tiles), stand); ok {
			return at, true
		}
	}
	if !s.hasGround {
		return geo.Point{}, false
	}
	return stand(s.known)
}
