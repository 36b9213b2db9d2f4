package placed

import (
	"cmp"
	"math"
	"slices"

	"moongate/host/world"
)

// A tick's share of the work is counted in looks at something that turns out to need nothing.
const (
	tickShare  = 5000
	changeCost = 10             // making, changing or deleting one thing
	startShare = 10 * tickShare // what spawners may do before a shard opens
)

// System brings one world into line with a plan and runs its spawners, on that world's goroutine.
type System struct {
	world   *world.World
	failed  func(error)
	budget  int
	plan    *Plan
	waiting map[origin][]world.Entity // inert, by what they wait for

	// What is left to do for the plan, in this order.
	unwanted []string
	retired  []*world.Spawner
	fixtures []world.Fixture

	running []*running // and some that have stopped since the last tick
	byID    map[string]*running
	stopped bool // whether there are any of those
	next    int  // the spawner whose turn it is, so that a large one starves no other
}

// New makes a system with nothing to place. failed is told of anything that the world refuses.
func New(w *world.World, failed func(error)) *System { return &System{world: w, failed: failed} }

// Follow switches to a plan, and can be undone. Ticks carry it out, unless Finish does.
func (s *System) Follow(plan *Plan) {
	w, before := s.world, *s
	w.OnUndo(func() { *s = before })
	s.plan, s.fixtures, s.running, s.next = plan, plan.fixtures, make([]*running, 0, len(plan.spawners)), 0
	s.byID = make(map[string]*running, len(plan.spawners))
	waits, written := s.splitUnwanted(), w.Notes(spawnerNotes)
	for _, state := range w.Spawners().All() {
		w.Spawners().SetRules(state, nil)
	}
	for _, state := range s.retired {
		written.Set(state.ID, "")
	}
	for i := range plan.spawners {
		if id := plan.spawners[i].rules.ID; !s.isMade(id) {
			s.start(&plan.spawners[i], waits[spawnerSource(id)])
		}
	}
	for _, id := range w.Notes(madeNotes).Keys() {
		s.startMade(id)
	}
}

// start runs a spawner, in place of any with its id. One that waits has lost a file.
func (s *System) start(fitted *spawner, waits bool) {
	w, id, written := s.world, fitted.rules.ID, s.world.Notes(spawnerNotes)
	r := &running{spawner: fitted, state: w.Spawners().Add(id)}
	w.Spawners().SetRules(r.state, r.rules)
	// A template or region that has gone missing is no edit, or its return would be another.
	changed := r.state.Stamp != r.stamp
	r.short = changed && r.rules.Incomplete && r.state.Stamp != "" && cmp.Or(written.Get(id), r.written) == r.written
	if waits {
		r.short = changed
	} else {
		written.Set(id, r.written)
	}
	r.edited = changed && !r.short
	s.put(id, r)
}

// put stops the spawner that runs under an id, and runs r unless it is nil. A hook may call it in the middle of a tick's work.
func (s *System) put(id string, r *running) {
	old, list := s.byID[id], s.running
	set := func(from, to *running) {
		if delete(s.byID, id); to != nil {
			s.byID[id], to.stopped = to, false
		}
		if from != nil {
			from.stopped, s.stopped = true, true
		}
	}
	if set(old, r); r != nil {
		s.running = append(s.running, r)
	}
	s.world.OnUndo(func() { set(r, old); s.running = list })
}

// Finish does all that is due now, however long it takes.
func (s *System) Finish() { s.work(math.MaxInt) }

// Begin does what must come before the first player: every wall and door, but only the first few thousand spawns.
func (s *System) Begin() {
	s.budget = math.MaxInt
	s.settle()
	s.budget = startShare
	s.runSpawners()
}

// Tick does a share of what is due. Call it outside any transaction.
func (s *System) Tick() { s.work(tickShare) }

// work leaves spawners to the last, so that nothing appears where a wall is about to.
func (s *System) work(budget int) {
	s.budget = budget
	s.settle()
	s.runSpawners()
}

// settle removes what the plan does not want, and places its fixtures.
func (s *System) settle() {
	for ; len(s.unwanted) > 0 && s.budget > 0; s.budget -= changeCost {
		s.world.Fixtures().Remove(shift(&s.unwanted))
	}
	for len(s.retired) > 0 && s.budget > 0 && s.despawnSurplus(s.retired[0], func(world.Entity) bool { return true }) {
		s.world.Spawners().Remove(shift(&s.retired))
		s.budget--
	}
	for ; len(s.fixtures) > 0 && s.budget > 0; s.budget-- {
		changed, err := s.world.Fixtures().Place(&s.fixtures[0])
		s.fixtures = s.fixtures[1:]
		if changed {
			s.budget -= changeCost
		}
		if err != nil {
			s.failed(err)
		}
	}
}

func (s *System) runSpawners() {
	if s.stopped {
		s.running, s.stopped = slices.DeleteFunc(s.running, func(r *running) bool { return r.stopped }), false
	}
	for turns, list := len(s.running), s.running; turns > 0 && s.budget > 0; turns-- {
		if s.next >= len(list) {
			s.next = 0
		}
		r := list[s.next]
		if s.next++; !r.stopped {
			s.run(r)
		}
	}
}

func shift[T any](queue *[]T) T {
	first := (*queue)[0]
	*queue = (*queue)[1:]
	return first
}

// despawnSurplus removes the members that surplus picks, and reports whether it got to the end of them.
func (s *System) despawnSurplus(state *world.Spawner, surplus func(world.Entity) bool) bool {
	for _, e := range s.world.Spawners().Members(state) {
		if s.budget <= 0 {
			return false
		}
		if surplus(e) {
			s.world.Spawners().Despawn(e)
			s.budget -= changeCost
		}
	}
	return true
}
