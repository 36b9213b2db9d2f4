package world

import (
	"cmp"
	"time"

	"moongate/host/geo"
	"moongate/host/pack"
)

// A mobile's own geo.Moves are the top three of its flags, where a monster's step finds them without reading its extra.
const (
	ownMovesShift            = 13
	ownMoves      MobileFlag = 7 << ownMovesShift
)

// staffBody is the robed figure that UO clients let through whatever a ghost passes.
const staffBody = 0x03DB

// Moves is how the mobile gets about: as it was told to, or else as its template says.
func (m *Mobile) Moves() geo.Moves {
	moves := cmp.Or(geo.Moves(m.flags>>ownMovesShift), m.kind.template.Moves, geo.Walk)
	if m.Is(Dead) || m.body == staffBody {
		moves |= geo.Ghost
	}
	return moves
}

// SetMoves gives a mobile some of Walk, Swim and Fly; none returns to its template's.
func (w *World) SetMoves(m *Mobile, moves geo.Moves) {
	w.touchMobile(m, LookChanged)
	assign(w, &m.flags, m.flags&^ownMoves|MobileFlag(moves)<<ownMovesShift)
}

// Gait is what a player's pace comes to, since a UO client knows only these speeds. The zero Gait is the usual one.
type Gait struct {
	Fast  bool // as on a mount
	NoRun bool
}

// Gait rounds the mobile's pace down to one that clients can keep.
func (m *Mobile) Gait() Gait {
	pace := m.Stat(Pace)
	return Gait{Fast: pace >= 2*pack.UsualPace, NoRun: pace < pack.UsualPace}
}

// StepTime is how long a player's step takes.
func (m *Mobile) StepTime(running bool) time.Duration {
	cost, gait := 400*time.Millisecond, m.Gait()
	if running && !gait.NoRun {
		cost /= 2
	}
	if gait.Fast || m.Wearing(pack.LayerMount) != nil {
		cost /= 2
	}
	return cost
}
