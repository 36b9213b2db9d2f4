package terrain

import "moongate/host/geo"

// These are ClassicUO's numbers, as the rules below are its rules. It tests each step itself
// and is never told the outcome's height, so any difference shows as rubber-banding or drift.
const (
	personHeight = 16
	climb        = 2
	sky          = 128
)

// Step returns where one step leads, or from and false if it is blocked.
// A diagonal also needs both tiles beside it to be passable. o may be nil.
func (t *Terrain) Step(from geo.Point, d geo.Direction, moves geo.Moves, o geo.Obstacles) (geo.Point, bool) {
	dx, dy := d.Offset()
	z, ok := t.enter(&from, from.X+dx, from.Y+dy, moves, o)
	if ok && d.Diagonal() {
		if _, ok = t.enter(&from, from.X+dx, from.Y, moves, o); ok {
			_, ok = t.enter(&from, from.X, from.Y+dy, moves, o)
		}
	}
	if !ok {
		return from, false
	}
	return geo.Point{X: from.X + dx, Y: from.Y + dy, Z: z, Map: from.Map}, true
}

// enter returns the height reached on the neighbouring tile x, y.
func (t *Terrain) enter(from *geo.Point, x, y int, moves geo.Moves, o geo.Obstacles) (int, bool) {
	b, c := t.locate(from.Map, x, y)
	if b == nil {
		return 0, false
	}
	// Bare ground that begins within a plain step is a floor whatever the walker is leaving.
	var land piece
	if b.isOpen(c) {
		z := b.z(c)
		land = piece{flags: geo.Surface, base: z, stand: z, top: z}
	} else if b.isSlope(c) {
		land = landPiece(b.cornersOf(c))
	}
	if land.flags != 0 && moves&geo.Walk != 0 && land.base <= from.Z+climb && max(land.top, from.Z)+personHeight <= sky &&
		len(itemsAt(o, from.Map, x, y)) == 0 {
		return land.stand, true
	}
	return t.fullStep(*from, geo.Point{X: x, Y: y, Map: from.Map}, moves, o)
}

// fullStep applies the whole of the rules.
func (t *Terrain) fullStep(from, to geo.Point, moves geo.Moves, o geo.Obstacles) (int, bool) {
	s := stack{moves: moves}
	footing, reach := geo.MinZ, from.Z+climb
	if t.stackAt(&s, from, o) {
		footing, reach = s.leave(from.Z, from.Toward(to))
	}
	t.stackAt(&s, to, o)
	return s.arrive(max(from.Z, footing), footing, reach)
}

// leave returns the height from which a walker at z sets out, and the highest that they can climb to.
func (s *stack) leave(z int, d geo.Direction) (footing, reach int) {
	footing, reach = geo.MinZ, z
	if s.land.solid() && s.land.stand <= z {
		// The side's two corners, or the same one twice for a diagonal.
		footing = (s.corners[(d+1)/2%4] + s.corners[(d/2+1)%4]) >> 1
		reach = max(reach, footing)
	}
	if s.land.water && s.land.stand == z {
		reach = max(reach, z+bank-climb)
	}
	stair := sky
	for i := 1; i < s.len(); i++ {
		p := s.at(i)
		if p.solid() && p.stand <= z {
			footing = max(footing, p.stand)
		}
		if p.ramp() && p.stand == z {
			stair, reach = min(stair, p.base), max(reach, p.top)
		}
		if p.water && p.stand == z {
			reach = max(reach, z+bank-climb)
		}
	}
	return min(footing, stair), reach + climb
}

// arrive picks the floor nearest to near among those within reach that have headroom.
func (s *stack) arrive(near, footing, reach int) (z int, ok bool) {
	for i := range s.len() {
		p := s.at(i)
		if !p.floor() || p.stand > reach && (!p.ramp() || p.base > reach) {
			continue
		}
		if ok && (abs(p.stand-near) > abs(z-near) || abs(p.stand-near) == abs(z-near) && p.stand >= z) {
			continue
		}
		if head := max(p.stand, footing) + personHeight; head <= sky && s.clear(p.stand, head) {
			z, ok = p.stand, true
		}
	}
	return z, ok
}

// Stand returns the height nearest to p.Z at which someone who moves so fits on p's tile. o may be nil.
func (t *Terrain) Stand(p geo.Point, moves geo.Moves, o geo.Obstacles) (z int, ok bool) {
	s := stack{moves: moves}
	if !t.stackAt(&s, p, o) {
		return 0, false
	}
	return s.arrive(min(max(p.Z, geo.MinZ), geo.MaxZ), geo.MinZ, sky)
}

// Rest returns where an item of the given height settles when let go at p: on the
// highest surface at or below p.Z that has room for it. Tables count. o may be nil.
func (t *Terrain) Rest(p geo.Point, height int, o geo.Obstacles) (z int, ok bool) {
	var s stack
	if !t.stackAt(&s, p, o) {
		return 0, false
	}
	for i := range s.len() {
		q := s.at(i)
		if q.surface() && q.stand <= min(p.Z, geo.MaxZ) && (!ok || q.stand > z) && s.clear(q.stand, q.stand+max(height, 1)) {
			z, ok = q.stand, true
		}
	}
	return z, ok
}
