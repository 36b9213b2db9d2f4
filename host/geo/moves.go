package geo

import (
	"fmt"
	"slices"
)

// Moves is the ways in which someone gets about.
type Moves uint8

// The ways of getting about. A mobile is given the first three.
const (
	Walk  Moves = 1 << iota
	Swim        // water is a floor
	Fly         // land and water are floors, and low things are no obstacle
	Ghost       // passes doors and light items
	Opens       // will open the doors in its way
)

var moveNames = []string{"walk", "swim", "fly"}

// ParseMoves reads the names that Names gives.
func ParseMoves(names []string) (moves Moves, err error) {
	for _, name := range names {
		i := slices.Index(moveNames, name)
		if i < 0 {
			return 0, fmt.Errorf(`%.40q is not a way to move; choose from "walk", "swim" and "fly"`, name)
		}
		moves |= 1 << i
	}
	return moves, nil
}

// Names lists those of Walk, Swim and Fly that are set.
func (moves Moves) Names() (names []string) {
	for i, name := range moveNames {
		if moves&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return names
}

// IsGhostDoor reports whether a graphic is one of the doors that ghosts pass even as part of a map or a multi.
func IsGhostDoor(graphic uint16) bool {
	return graphic == 0x0692 || graphic == 0x06F5 || graphic == 0x06F6 || graphic == 0x0846 || graphic == 0x0873
}
