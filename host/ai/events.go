package ai

import (
	"moongate/host/geo"
	"moongate/host/world"
)

// Spawned is emitted once the loop has taken charge of a new monster.
type Spawned struct{ Mobile *world.Mobile }

// Aggro is emitted when a monster has taken a new target.
type Aggro struct{ Mobile, Target *world.Mobile }

// Attacked is emitted when a monster makes an attack, for the rules to resolve. Index is its place in Attacks.
type Attacked struct {
	Mobile, Target    *world.Mobile
	Temperament, Name string
	Index             int
}

// PhaseChanged is emitted when a monster has entered another phase. Index is its place in Phases.
type PhaseChanged struct {
	Mobile             *world.Mobile
	Temperament, Phase string
	Index              int
}

// Arrived is emitted when a monster has got to the Place that it was ordered to go to.
type Arrived struct {
	Mobile *world.Mobile
	Place  geo.Point
}

// Emitted is emitted when a monster takes the action "emit NAME".
type Emitted struct {
	Mobile *world.Mobile
	Name   string
}

type eventKind uint8

const (
	tookTarget eventKind = iota
	madeAttack
	changedPhase
	triedDoor
	arrivedThere
	emitted
)

// pendingEvent is something for the bus, held until the passes are over.
type pendingEvent struct {
	kind         eventKind
	self, target *world.Mobile
	door         *world.Item
	place        *geo.Point
	profile      *Profile
	index        int
}

// emitPending leaves what its listeners cause for the next tick, so that two monsters cannot provoke each other for ever.
func (s *System) emitPending() {
	bus, held := s.world.Bus(), s.pending
	s.pending, s.sparePending = s.sparePending[:0], nil
	for _, n := range held {
		if !n.self.InWorld() || isDying(n.self) || n.target != nil && !noticeable(n.target, n.self) {
			continue
		}
		switch n.kind {
		case tookTarget:
			world.Emit(bus, &Aggro{n.self, n.target})
		case madeAttack:
			world.Emit(bus, &Attacked{n.self, n.target, n.profile.Name(), n.profile.rules.Attacks[n.index].Name, n.index})
		case changedPhase:
			world.Emit(bus, &PhaseChanged{n.self, n.profile.Name(), n.profile.rules.Phases[n.index].Name, n.index})
		case arrivedThere:
			world.Emit(bus, &Arrived{n.self, *n.place})
		case emitted:
			world.Emit(bus, &Emitted{n.self, n.profile.names[n.index]})
		case triedDoor:
			if n.door.OnGround() {
				s.world.RunHook(world.HookDoubleClick, n.door, n.self, nil)
			}
		}
	}
	clear(held)
	s.sparePending = held
}
