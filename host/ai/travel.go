package ai

import (
	"slices"

	"moongate/host/geo"
	"moongate/host/pack"
	"moongate/host/world"
)

const (
	maxRoute   = 64 // steps
	retryTicks = 20 // after a search that failed, or a door that stayed shut
	goalSlack  = 2  // tiles that a goal may move before its route is found anew
)

// route is the way that a monster has found round something.
type route struct {
	steps     [maxRoute]geo.Direction // backwards: steps[left-1] is next
	from      geo.Point               // where the next step starts
	goal      geo.Point               // that it leads to
	wanted    geo.Point               // the goal of the search that it waits for
	retry     uint32                  // the first tick on which it may ask for another
	left      uint8
	queued    bool
	whole     bool // it goes all the way to the goal
	doorTried bool // it has tried the door that is in its way
}

// travel moves toward a goal at the profile's pace: straight on while that gains ground, and otherwise by a route.
func (s *System) travel(t *evaluation, goal geo.Point) {
	if s.now < t.extra.nextStep || goal.Map != t.at.Map || t.self.Is(world.Frozen) {
		return
	}
	t.extra = s.ensureExtra(int(t.slot))
	r := &t.extra.route
	if r.left > 0 && r.from == t.at {
		if r.goal.Distance(goal) > goalSlack {
			s.askForPath(t, goal)
		}
		s.followRoute(t, r)
		return
	}
	r.left = 0
	if r.queued || arrived(t.at, goal) {
		return
	}
	straight := t.at.Toward(goal)
	for _, turn := range [...]int{0, 1, -1} {
		if d := straight.Turn(turn); squareDistance(t.at.Next(d), goal) < squareDistance(t.at, goal) && s.stride(t, d) {
			return
		}
	}
	s.askForPath(t, goal)
}

func (s *System) followRoute(t *evaluation, r *route) {
	d := r.steps[r.left-1]
	if s.stride(t, d) {
		r.left, r.from, r.doorTried = r.left-1, t.self.Position(), false
		// A detour stops the search's clock, or a monster would give up halfway round any house.
		if r.whole && t.mode == hunting {
			t.extra.deadline = min(t.extra.deadline+t.strideTicks(), s.now+t.profile.searchTicks+thinkInterval/2)
		}
		return
	}
	door := s.world.DoorAt(t.at.Next(d))
	if door == nil || r.doorTried || !t.profile.rules.Doors {
		if r.doorTried {
			r.retry = s.now + retryTicks
		}
		r.left, r.doorTried = 0, false
		return
	}
	r.doorTried, t.extra.nextStep = true, s.now+t.strideTicks()
	// A second use would shut it again.
	if !slices.ContainsFunc(s.pending, func(n pendingEvent) bool { return n.door == door }) {
		s.pending = append(s.pending, pendingEvent{kind: triedDoor, self: t.self, door: door})
	}
}

// strideTicks is the time between the monster's steps, at its own pace.
func (t *evaluation) strideTicks() uint32 {
	pace := uint32(t.self.Stat(world.Pace))
	return max((t.profile.strideTicks*pack.UsualPace+pace/2)/pace, 1)
}

// stride is a step with a purpose, which is paced and saved.
func (s *System) stride(t *evaluation, d geo.Direction) bool {
	if !s.step(t, d) {
		return false
	}
	t.extra.nextStep = s.now + t.strideTicks()
	s.world.Saving().MarkUnsaved(t.self)
	return true
}

func (s *System) step(t *evaluation, d geo.Direction) bool {
	moved := s.world.Step(t.self, d, false)
	if moved {
		s.batch.steps++
	}
	return moved
}

func squareDistance(a, b geo.Point) int { return (a.X-b.X)*(a.X-b.X) + (a.Y-b.Y)*(a.Y-b.Y) }

// arrived reports whether at is the goal's tile, on the goal's floor.
func arrived(at, goal geo.Point) bool {
	return at.X == goal.X && at.Y == goal.Y && max(at.Z-goal.Z, goal.Z-at.Z) < reachHeight
}
