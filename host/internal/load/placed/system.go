package placed

import (
	"cmp"
	"math"

	"moongate/host/world"
)

// A tick's share of the work is counted in looks at something that turns out to need nothing.
const (
	tickShare  = 5000
	changeCost = 10 // making, changing or deleting one thing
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

	running []running
	next    int // the spawner whose turn it is, so that a large one starves no other
}

// New makes a system with nothing to place. failed is told of anything that the world refuses.
func New(w *world.World, failed func(error)) *System { return &System{world: w, failed: failed} }

// Follow switches to a plan, and can be undone. Ticks carry it out, unless Finish does.
func (s *System) Follow(plan *Plan) {
	w, before := s.world, *s
	w.OnUndo(func() { *s = before })
	s.plan, s.fixtures, s.running, s.next = plan, plan.fixtures, make([]running, 0, len(plan.spawners)), 0
	waits, written := s.sortOut(), w.Notes(spawnerNotes)
	for _, state := range w.Spawners() {
		w.SetSpawnerRules(state, nil)
	}
	for _, state := range s.retired {
		written.Set(state.ID, "")
	}
	for i := range plan.spawners {
		r := running{spawner: &plan.spawners[i]}
		id := r.rules.ID
		r.state = w.AddSpawner(id)
		w.SetSpawnerRules(r.state, r.rules)
		// A template or region that has gone missing is no edit, or its return would be another.
		changed := r.state.Stamp != r.stamp
		r.short = changed && r.rules.Incomplete && r.state.Stamp != "" && cmp.Or(written.Get(id), r.written) == r.written
		if waits[spawnerSource(id)] {
			r.short = changed
		} else {
			written.Set(id, r.written)
		}
		r.edited = changed && !r.short
		s.running = append(s.running, r)
	}
}

// Finish does all that is due now, however long it takes.
func (s *System) Finish() { s.work(math.MaxInt) }

// Tick does a share of what is due. Call it outside any transaction.
func (s *System) Tick() { s.work(tickShare) }

func (s *System) work(budget int) {
	s.budget = budget
	for ; len(s.unwanted) > 0 && s.budget > 0; s.budget -= changeCost {
		s.world.RemoveFixture(shift(&s.unwanted))
	}
	for len(s.retired) > 0 && s.budget > 0 && s.dismiss(s.retired[0], func(world.Entity) bool { return true }) {
		s.world.RemoveSpawner(shift(&s.retired))
		s.budget--
	}
	for ; len(s.fixtures) > 0 && s.budget > 0; s.budget-- {
		changed, err := s.world.PlaceFixture(&s.fixtures[0])
		s.fixtures = s.fixtures[1:]
		if changed {
			s.budget -= changeCost
		}
		if err != nil {
			s.failed(err)
		}
	}
	// Spawners come last, so that nothing appears where a wall is about to.
	for turns := len(s.running); turns > 0 && s.budget > 0; turns-- {
		r := &s.running[s.next]
		if s.next++; s.next == len(s.running) {
			s.next = 0
		}
		s.run(r)
	}
}

func shift[T any](queue *[]T) T {
	first := (*queue)[0]
	*queue = (*queue)[1:]
	return first
}

// dismiss removes the members that surplus picks, and reports whether it got to the end of them.
func (s *System) dismiss(state *world.Spawner, surplus func(world.Entity) bool) bool {
	for _, e := range s.world.Members(state) {
		if s.budget <= 0 {
			return false
		}
		if surplus(e) {
			s.world.Despawn(e)
			s.budget -= changeCost
		}
	}
	return true
}
