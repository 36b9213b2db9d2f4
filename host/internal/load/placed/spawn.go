package placed

import (
	"strings"
	"time"

	"moongate/host/geo"
	"moongate/host/pack"
	"moongate/host/world"
)

// retry is the least that a spawner waits after it has failed to make something.
const retry = 5 * time.Second

// running is a spawner of the plan in force.
type running struct {
	*spawner
	state   *world.Spawner
	stopped bool // a script has replaced or removed it
	edited  bool // its members have yet to be checked against its rules
	short   bool // its rules have lost a template, a patch or their region since it was last edited
}

// run fills a new or edited spawner at once. After that it makes one for each delay, while it is short of any.
func (s *System) run(r *running) {
	if r.regionID != "" && s.world.Regions().Get(r.regionID) != r.region {
		s.startMade(r.rules.ID)
		return
	}
	if r.edited && !s.revise(r) {
		return
	}
	plan := r.state.Schedule
	switch {
	case r.short && (r.tiles == 0 || r.state.Count() >= r.rules.Count): // it keeps its schedule for when they are back
	case r.state.Count() >= r.rules.Count:
		plan.Due, plan.Filling = 0, false
	case plan.Filling || plan.Due != 0 && plan.Due <= s.world.Tick():
		plan = s.restock(r)
	case plan.Due == 0:
		plan.Due = s.nextDue(r.rules, 0)
	}
	if !r.stopped && (plan.Due != r.state.Due || plan.Filling != r.state.Filling) {
		s.world.Spawners().SetSchedule(r.state, plan)
	}
}

func (s *System) restock(r *running) world.Schedule {
	plan, room := r.state.Schedule, r.room()
	for _, e := range s.world.Spawners().Members(r.state) {
		r.claim(room, e)
	}
	made := s.spawn(r, room)
	for made && !r.stopped && plan.Filling && r.state.Count() < r.rules.Count {
		if s.budget <= 0 {
			return plan
		}
		made = s.spawn(r, room)
	}
	plan.Due, plan.Filling = 0, false
	if !made {
		plan.Due = s.nextDue(r.rules, retry)
	} else if r.state.Count() < r.rules.Count {
		plan.Due = s.nextDue(r.rules, 0)
	}
	return plan
}

func (s *System) nextDue(rules *pack.Spawner, least time.Duration) uint64 {
	delay := rules.MinDelay + time.Duration(s.world.Rand().Int64N(int64(rules.MaxDelay-rules.MinDelay)+1))
	return s.world.Tick() + uint64(max(delay, least, world.TickLength)/world.TickLength)
}

// revise dismisses those that the edited rules have no room for, or all if the area is another. It reports whether it is done.
func (s *System) revise(r *running) bool {
	moved, room, kept := !strings.HasPrefix(r.state.Stamp, r.areaStamp+" "), r.room(), 0
	r.edited = !s.despawnSurplus(r.state, func(e world.Entity) bool {
		if moved || kept == r.rules.Count || !r.claim(room, e) {
			return true
		}
		kept++
		return false
	})
	if !r.edited {
		s.world.Spawners().SetSchedule(r.state, world.Schedule{Filling: true, Stamp: r.stamp})
	}
	return !r.edited
}

// room is how many each entry may have.
func (r *running) room() []int {
	room := make([]int, len(r.rules.Entries))
	for i, entry := range r.rules.Entries {
		room[i] = entry.Max
	}
	return room
}

// claim counts a member against the first entry for its template that has room.
func (r *running) claim(room []int, e world.Entity) bool {
	var template string
	switch e := e.(type) {
	case *world.Item:
		template = e.Template().ID
	case *world.Mobile:
		template = e.Template().ID
	}
	for i, entry := range r.rules.Entries {
		if room[i] > 0 && entry.Template == template && entry.Item == e.Serial().IsItem() {
			room[i]--
			return true
		}
	}
	return false
}

// pickEntry chooses by weight among the entries that have room, and takes some of it.
func (s *System) pickEntry(entries []pack.SpawnEntry, room []int) *pack.SpawnEntry {
	picked, total := -1, 0
	for i, entry := range entries {
		if room[i] > 0 {
			if total += entry.Weight; s.world.Rand().IntN(total) < entry.Weight {
				picked = i
			}
		}
	}
	if picked < 0 {
		return nil
	}
	room[picked]--
	return &entries[picked]
}

func (s *System) spawn(r *running, room []int) bool {
	s.budget -= changeCost
	w, entry := s.world, s.pickEntry(r.rules.Entries, room)
	if entry == nil {
		return false
	}
	moves := movesOf(w.Content(), *entry)
	at, ok := r.pickGround(w.Rand(), func(p geo.Point) (geo.Point, bool) {
		p, ok := w.StandingFor(p, moves)
		return p, ok && (entry.Item || !w.Regions().BarsTeams(w.Content().Mobile(entry.Template).Teams, p))
	})
	if !ok {
		return false
	}
	before := r.state.Count()
	// One transaction, so that those who hear of a new monster find that it has its spawner.
	if err := w.Try(func() error {
		if entry.Item {
			it, err := w.SpawnItem(entry.Template, world.Ground(at), entry.Amount)
			if it != nil && it.OnGround() {
				w.Spawners().AddMember(r.state, it)
			}
			return err
		}
		m, err := w.SpawnMobile(entry.Template, at)
		if m != nil && !m.Deleted() {
			w.Spawners().AddMember(r.state, m)
		}
		return err
	}); err != nil {
		s.failed(err)
	}
	return r.state.Count() > before
}
