package uo

import (
	"fmt"
	"slices"
)

// Version is a client's major, minor, revision and patch numbers.
type Version [4]uint32

// Oldest is the first version in which every packet of this package has the layout given here.
func Oldest() Version { return Version{7, 0, 33, 1} }

// Before reports whether ver is older than other.
func (ver Version) Before(other Version) bool { return slices.Compare(ver[:], other[:]) < 0 }

func (ver Version) String() string { return fmt.Sprintf("%d.%d.%d.%d", ver[0], ver[1], ver[2], ver[3]) }
