package terrain

import (
	"math"

	"moongate/host/geo"
)

// SightRange is the distance in tiles beyond which nothing is seen.
const SightRange = 25

// blackLand is the void between dungeon rooms.
const blackLand = 0x0244

// Sight reports whether a clear line runs from a to b, whose heights already include
// that of the eye or the target. What occupies b itself does not hide it. o may be nil.
func (t *Terrain) Sight(a, b geo.Point, o geo.Obstacles) bool {
	const tallest = 2 * (geo.MaxZ - geo.MinZ) // bounds the work for heights that no map has
	if a.Distance(b) > SightRange || uint(abs(a.Z-b.Z)) > tallest {
		return false
	}
	target := b
	// Both directions must trace the same line.
	if a.X > b.X || a.X == b.X && (a.Y > b.Y || a.Y == b.Y && a.Z > b.Z) {
		a, b = b, a
	}
	dx, dy, dz := float64(b.X-a.X), float64(b.Y-a.Y), float64(b.Z-a.Z)
	length := math.Sqrt(dx*dx + dy*dy + dz*dz)
	if length == 0 {
		return true
	}
	dx, dy, dz = dx/length, dy/length, dz/length
	x, y, z := float64(a.X), float64(a.Y), float64(a.Z)
	for i := 0.0; i < length; i++ {
		if t.hides(sample(x, dx, i), sample(y, dy, i), sample(z, dz, i), &target, o) {
			return false
		}
	}
	return !t.hides(b.X, b.Y, b.Z, &target, o)
}

func sample(start, slope, distance float64) int {
	// The inner conversion forbids a fused multiply-add, so every processor rounds alike.
	return int(math.RoundToEven(start + float64(slope*distance)))
}

// hides reports whether something opaque touches the span from z to z+1 on a tile.
func (t *Terrain) hides(x, y, z int, target *geo.Point, o geo.Obstacles) bool {
	b, c := t.locate(target.Map, x, y)
	if b == nil {
		return true
	}
	items := itemsAt(o, target.Map, x, y)
	void := b.ids[c] == blackLand
	if b.isOpen(c) && z > b.z(c) && len(items) == 0 && !void {
		return false
	}

	var s stack
	s.fill(t, b, c, items)
	atTarget := x == target.X && y == target.Y
	blocks := func(low, high int) bool {
		return low <= z+1 && high >= z && !(atTarget && low <= target.Z+1 && high >= target.Z)
	}
	if void && s.len() == 1 || s.land.solid() && blocks(s.land.base, s.land.top) {
		return true
	}
	for i := 1; i < s.len(); i++ {
		if p := s.at(i); p.flags&(geo.Window|geo.NoShoot) != 0 && blocks(p.base, p.stand) {
			return true
		}
	}
	return false
}
