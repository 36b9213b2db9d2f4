package geo

// Direction is one of the eight compass points, clockwise from north.
type Direction uint8

// The numbers are those of both wire protocols.
const (
	North Direction = iota
	NorthEast
	East
	SouthEast
	South
	SouthWest
	West
	NorthWest
)

var (
	offsets  = [8][2]int{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}
	byOffset = [3][3]Direction{{NorthWest, North, NorthEast}, {West, North, East}, {SouthWest, South, SouthEast}}
	names    = [8]string{"north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"}
)

// Offset is the change in X and Y of one step.
func (d Direction) Offset() (dx, dy int) { return offsets[d&7][0], offsets[d&7][1] }

// Turn rotates by eighths of a circle; positive is clockwise.
func (d Direction) Turn(eighths int) Direction { return Direction((int(d) + eighths) & 7) }

// Diagonal reports whether a step changes both X and Y.
func (d Direction) Diagonal() bool { return d&1 == 1 }

func (d Direction) String() string { return names[d&7] }

// ParseDirection is the inverse of String.
func ParseDirection(name string) (Direction, bool) {
	for d, n := range names {
		if n == name {
			return Direction(d), true
		}
	}
	return North, false
}
