package ai

import (
	"moongate/host/geo"
	"moongate/host/world"
)

// batchSize keeps a batch's monsters in the processor's cache from the first pass to the last.
const batchSize = 512

// evaluation is what the passes have found out about one monster on this tick.
type evaluation struct {
	self     *world.Mobile
	profile  *Profile
	extra    *extra // to read; ensureExtra returns the one to write
	order    *world.Order
	at       geo.Point
	slot     int32
	mask     uint16
	nextTest uint8 // the test that it waits for
	mode     mode
	action   compiledAction // actionCount until it is decided

	looked, visible bool // its target
}

// group picks out some of a batch's evaluations.
type group struct {
	count   int
	members [batchSize]uint16
}

func (g *group) add(i int) {
	g.members[g.count] = uint16(i)
	g.count++
}

// take returns the members and empties the group.
func (g *group) take() []uint16 {
	members := g.members[:g.count]
	g.count = 0
	return members
}

// batch is the scratch space of the passes.
type batch struct {
	storage       [batchSize]evaluation
	evaluations   []evaluation
	thinks, steps uint64

	due     [sweepSize]int32
	waiting [conditionCount]group
	buckets [actionCount]group
}

// sweepSize is how many slots are searched for due monsters at a time.
const sweepSize = 128

// sweep fills the batch with monsters that are due, from a slot on, and returns the slot to go on from.
// Most are at ease with nobody near, and the table settles them from the hot arrays alone.
func (s *System) sweep(slot int) int {
	b, schedule, now, n := &s.batch, s.schedule, s.now, 0
	// Those settled here count too, so that a batch ends at the same slot whatever the backends.
	for full := b.thinks + batchSize - sweepSize; slot < len(schedule) && b.thinks <= full; {
		end := min(slot+sweepSize, len(schedule))
		due := b.due[:findDue(&b.due, schedule[slot:end], now)]
		b.thinks += uint64(len(due))
		for _, offset := range due {
			slot := slot + int(offset)
			state, decided := &s.states[slot], actionCount
			if state.mode == atEase {
				schedule[slot] = now + thinkInterval - (now+uint32(slot))%thinkInterval
				if p := s.profiles[state.profile]; state.backend == ECS && p.table != nil && !state.ordered && !s.world.PlayerNearSlot(slot) {
					if decided = p.table.quiet[0]; s.chance(int32(slot), idle) < p.restlessness {
						decided = p.table.quiet[1]
					}
					if decided == idle {
						continue
					}
				}
			}
			b.storage[n].slot, b.storage[n].action = int32(slot), compiledAction{decided, anyOne}
			n++
		}
		slot = end
	}
	b.evaluations = b.storage[:n]
	return slot
}

// findDue has no branch to mispredict.
func findDue(due *[sweepSize]int32, schedule []uint32, now uint32) int {
	n, next := uint64(0), uint64(now)+1
	for i, tick := range schedule {
		due[n%sweepSize] = int32(i)
		n += (uint64(tick) - next) >> 63
	}
	return int(n)
}

// gather does nothing but load, so that the processor can wait for many cache misses at once.
func (s *System) gather() {
	for i := range s.batch.evaluations {
		t := &s.batch.evaluations[i]
		s.load(t, s.world.MobileAt(int(t.slot)))
	}
}

func (s *System) load(t *evaluation, m *world.Mobile) {
	state := &s.states[t.slot]
	t.self, t.at, t.profile, t.mode, t.extra = m, m.Position(), s.profiles[state.profile], state.mode, s.extras[t.slot]
	t.mask, t.looked, t.order = 0, false, nil
	if state.ordered {
		t.order = m.Instructions().Order
	}
	if t.extra == nil {
		t.extra = &s.blank
	}
}

func (s *System) evaluationOf(m *world.Mobile) evaluation {
	t := evaluation{slot: int32(m.Slot())}
	s.load(&t, m)
	return t
}

// decide runs a pass for each kind of condition, the cheapest first, over those whose row it can still change.
// No monster of a batch acts until all have decided, so both backends decide on the same facts.
func (s *System) decide() {
	b := &s.batch
	for i := range b.evaluations {
		t := &b.evaluations[i]
		switch backend := s.states[t.slot].backend; {
		case t.action.kind != actionCount:
		case t.mode != atEase && !s.updateMode(t):
			t.action.kind = idle
		case t.order != nil && s.orderDecides(t):
			t.action.kind = obey
		case backend == External && s.brain != nil:
			s.dueBrains, t.action.kind = append(s.dueBrains, t.self), idle
		case backend != ECS || t.profile.table == nil:
			t.action = t.profile.rows[s.walk(t)].compiledAction
		case t.advance(0):
			b.waiting[t.profile.tests[t.nextTest].kind].add(i)
		}
	}
	for kind := range conditionCount {
		for _, i := range b.waiting[kind].take() {
			t := &b.evaluations[i]
			for open := true; open; open = t.advance(t.nextTest + 1) {
				q := t.profile.tests[t.nextTest]
				if q.kind != kind {
					b.waiting[q.kind].add(int(i))
					break
				}
				if s.holds(t, q) {
					t.mask |= 1 << t.nextTest
				}
			}
		}
	}
}

// advance finds the next test that matters, or else looks the mask up and returns false.
func (t *evaluation) advance(from uint8) bool {
	p := t.profile
	if t.nextTest = p.table.next[1<<from|t.mask]; int(t.nextTest) < len(p.tests) {
		return true
	}
	t.action = p.rows[p.table.rows[t.mask]].compiledAction
	return false
}

// walk is the tree backend.
func (s *System) walk(t *evaluation) uint16 {
	return t.profile.root.choose(func(q test) bool { return s.holds(t, q) })
}

// act sorts the batch into one bucket per action, and runs a loop over each.
func (s *System) act() {
	b := &s.batch
	for i := range b.evaluations {
		b.buckets[b.evaluations[i].action.kind].add(i)
	}
	for v := range actionCount {
		for _, i := range b.buckets[v].take() {
			s.perform(&b.evaluations[i])
		}
	}
}

// chance is 32 random bits that depend on nothing but the monster's slot, the tick and the purpose.
// Neither the order of thinking nor a script's use of the world's dice changes what a monster does.
func (s *System) chance(slot int32, purpose actionKind) uint32 {
	x := (uint64(s.now)<<32 | uint64(slot)) + uint64(purpose+1)*0x9E3779B97F4A7C15
	x = (x ^ x>>30) * 0xBF58476D1CE4E5B9 // the SplitMix64 finaliser
	x = (x ^ x>>27) * 0x94D049BB133111EB
	return uint32(x >> 32)
}
