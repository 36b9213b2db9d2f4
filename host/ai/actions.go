package ai

import (
	"math"

	"moongate/host/geo"
	"moongate/host/world"
)

// act runs one loop per action.
func (s *System) act() {
	b := &s.batch
	b.buckets[idle].take()
	for _, i := range b.buckets[patrol].take() {
		s.patrol(&b.thoughts[i])
	}
	for _, i := range b.buckets[engage].take() {
		s.engage(&b.thoughts[i])
	}
	for _, i := range b.buckets[chase].take() {
		s.stride(&b.thoughts[i], b.thoughts[i].other.Position())
	}
	for _, i := range b.buckets[confront].take() {
		s.confront(&b.thoughts[i])
	}
	for _, i := range b.buckets[giveUp].take() {
		s.giveUp(&b.thoughts[i])
	}
	for _, i := range b.buckets[goHome].take() {
		s.goHome(&b.thoughts[i])
	}
}

// patrol takes a step at random, or homeward from the edge of the monster's ground.
func (s *System) patrol(t *thought) {
	if home := s.home(t); t.at.Distance(home) >= t.profile.roam {
		s.approach(t, home)
	} else {
		s.step(t, geo.Direction(s.chance(t, patrol)%8))
	}
}

// home is where a monster at ease belongs. One that was carried off, or never found its way back, settles where it is.
func (s *System) home(t *thought) geo.Point {
	if t.at.Distance(t.self.Home()) > t.profile.leash {
		s.world.SetHome(t.self, t.at)
	}
	return t.self.Home()
}

func (s *System) engage(t *thought) {
	s.home(t)
	memory := &s.memories[t.slot]
	memory.target, memory.deadline = t.other.Serial(), s.now+t.profile.searchTicks
	s.setMood(int(t.slot), hunting)
}

func (s *System) confront(t *thought) {
	if there := t.other.Position(); t.at.Distance(there) > 0 && !t.self.Is(world.Frozen) {
		s.world.Face(t.self, t.at.Toward(there))
	}
}

// giveUp allows twice the time that a straight walk home from the end of the leash would take.
func (s *System) giveUp(t *thought) {
	memory := &s.memories[t.slot]
	memory.target, memory.deadline = 0, s.now+2*uint32(t.profile.leash)*t.profile.strideTicks
	s.setMood(int(t.slot), homing)
}

func (s *System) goHome(t *thought) {
	memory := &s.memories[t.slot]
	home := t.self.Home()
	// No chase ends twice the leash away, so a monster that far off has been teleported.
	if distance := t.at.Distance(home); distance <= t.profile.roam || distance > 2*t.profile.leash || s.now > memory.deadline {
		s.setMood(int(t.slot), atEase)
	} else {
		s.stride(t, home)
	}
}

// stride approaches a goal at the profile's pace.
func (s *System) stride(t *thought, goal geo.Point) {
	if memory := &s.memories[t.slot]; s.now >= memory.nextStep {
		memory.nextStep = s.now + t.profile.strideTicks
		s.approach(t, goal)
		s.world.MarkUnsaved(t.self) // only a patrol's steps may go unsaved
	}
}

// approach steps straight at a goal, or else to the open tile ahead or aside that is nearest to it.
// That gets round a tree or a corner, but not round a house.
func (s *System) approach(t *thought, goal geo.Point) {
	straight := t.at.Toward(goal)
	if t.at.Distance(goal) == 0 || s.step(t, straight) {
		return
	}
	best, least := straight, math.MaxInt
	for _, turn := range [...]int{1, -1, 2, -2} {
		to, ok := s.world.CanStep(t.at, straight.Turn(turn))
		if dx, dy := goal.X-to.X, goal.Y-to.Y; ok && dx*dx+dy*dy < least {
			best, least = straight.Turn(turn), dx*dx+dy*dy
		}
	}
	if best != straight {
		s.step(t, best)
	}
}

func (s *System) step(t *thought, d geo.Direction) bool {
	moved := s.world.Step(t.self, d, false)
	if moved {
		s.batch.steps++
	}
	return moved
}
