// Package geo holds the value types of the tile grid: points, directions,
// rectangles and the physical properties of what stands on a tile.
package geo

import "fmt"

// The heights that a client can show.
const (
	MinZ = -128
	MaxZ = 127
)

// Point is a tile and a height on one map. North is lower Y, east is higher X.
type Point struct {
	X, Y, Z int
	Map     int
}

// Far is the distance between points on different maps.
const Far = 1 << 30

// Distance counts steps between two points, ignoring height.
func (p Point) Distance(q Point) int {
	if p.Map != q.Map {
		return Far
	}
	return max(abs(p.X-q.X), abs(p.Y-q.Y))
}

// Next is the neighbouring tile in direction d, at the same height.
func (p Point) Next(d Direction) Point {
	dx, dy := d.Offset()
	p.X += dx
	p.Y += dy
	return p
}

// Toward is the direction that best points from p at q. It is North when they share a tile.
func (p Point) Toward(q Point) Direction {
	dx, dy := q.X-p.X, q.Y-p.Y
	// An axis counts only when it is at least 2/5 of the other, about 22.5 degrees.
	switch ax, ay := abs(dx), abs(dy); {
	case 5*ax < 2*ay:
		dx = 0
	case 5*ay < 2*ax:
		dy = 0
	}
	return byOffset[sign(dy)+1][sign(dx)+1]
}

func (p Point) String() string {
	return fmt.Sprintf("%d, %d, %d on map %d", p.X, p.Y, p.Z, p.Map)
}

// Rect is a rectangle of tiles on one map, both corners included.
// It is empty when a minimum exceeds its maximum.
type Rect struct {
	MinX, MinY, MaxX, MaxY int
	Map                    int
}

// Nowhere contains no point.
func Nowhere() Rect { return Rect{MaxX: -1, MaxY: -1} }

// Around is every tile within radius steps of p.
func Around(p Point, radius int) Rect {
	return Rect{p.X - radius, p.Y - radius, p.X + radius, p.Y + radius, p.Map}
}

// Contains reports whether p lies in r, at any height.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.MinX && p.X <= r.MaxX && p.Y >= r.MinY && p.Y <= r.MaxY && p.Map == r.Map
}

// Grow adds n tiles on every side.
func (r Rect) Grow(n int) Rect { return Rect{r.MinX - n, r.MinY - n, r.MaxX + n, r.MaxY + n, r.Map} }

// Empty reports whether r holds no tile.
func (r Rect) Empty() bool { return r.MinX > r.MaxX || r.MinY > r.MaxY }

// Intersect is the tiles that r and s share.
func (r Rect) Intersect(s Rect) Rect {
	if r.Map != s.Map {
		return Nowhere()
	}
	return Rect{max(r.MinX, s.MinX), max(r.MinY, s.MinY), min(r.MaxX, s.MaxX), min(r.MaxY, s.MaxY), r.Map}
}

func abs(n int) int { return max(n, -n) }

func sign(n int) int { return min(max(n, -1), 1) }
