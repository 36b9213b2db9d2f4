package ai

import (
	"moongate/host/geo"
	"moongate/host/world"
)

// batchSize keeps a batch's monsters in the processor's cache from the first pass to the last.
const batchSize = 512

// thought is what the passes have found out about one monster on this tick.
type thought struct {
	self    *world.Mobile
	profile *Profile
	memory  *memory // to read; remember returns the one to write
	at      geo.Point
	slot    int32
	mask    uint16
	asking  uint8 // the test that it waits for
	mood    mood
	deed    deed // verbCount until it is decided

	looked, visible bool // its target
}

// group picks out some of a batch's thoughts.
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
	storage       [batchSize]thought
	thoughts      []thought
	thinks, steps uint64

	due     [sweepSize]int32
	askers  [senseCount]group
	buckets [verbCount]group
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
			mind, decided := s.minds[slot], verbCount
			if mind.mood == atEase {
				schedule[slot] = now + beat - (now+uint32(slot))%beat
				if p := s.profiles[mind.profile]; mind.backend == ECS && p.table != nil && !s.world.PlayerNearSlot(slot) {
					if decided = p.table.quiet[0]; s.chance(int32(slot), idle) < p.restlessness {
						decided = p.table.quiet[1]
					}
					if decided == idle {
						continue
					}
				}
			}
			b.storage[n].slot, b.storage[n].deed = int32(slot), deed{decided, anyOne}
			n++
		}
		slot = end
	}
	b.thoughts = b.storage[:n]
	return slot
}

// findDue has no branch to mispredict.
func findDue(due *[sweepSize]int32, schedule []uint32, now uint32) int {
	n := uint64(0)
	for i, tick := range schedule {
		due[n%sweepSize] = int32(i)
		n += (uint64(tick) - uint64(now) - 1) >> 63
	}
	return int(n)
}

// gather does nothing but load, so that the processor can wait for many cache misses at once.
func (s *System) gather() {
	for i := range s.batch.thoughts {
		t := &s.batch.thoughts[i]
		s.load(t, s.world.MobileAt(int(t.slot)))
	}
}

func (s *System) load(t *thought, m *world.Mobile) {
	mind := s.minds[t.slot]
	t.self, t.at, t.profile, t.mood, t.memory = m, m.Position(), s.profiles[mind.profile], mind.mood, s.memories[t.slot]
	t.mask, t.looked = 0, false
	if t.memory == nil {
		t.memory = &s.blank
	}
}

func (s *System) thoughtOf(m *world.Mobile) thought {
	t := thought{slot: int32(m.Slot())}
	s.load(&t, m)
	return t
}

// sense runs a pass for each kind of condition, the cheapest first, over those whose row it can still change.
// No monster of a batch acts until all have decided, so both backends decide on the same facts.
func (s *System) sense() {
	b := &s.batch
	for i := range b.thoughts {
		t := &b.thoughts[i]
		switch backend := s.minds[t.slot].backend; {
		case t.deed.verb != verbCount:
		case t.mood != atEase && !s.keepUp(t):
			t.deed.verb = idle
		case backend == External && s.brain != nil:
			s.brained, t.deed.verb = append(s.brained, t.self), idle
		case backend != ECS || t.profile.table == nil:
			t.deed = t.profile.rows[s.walk(t)].deed
		case t.advance(0):
			b.askers[t.profile.tests[t.asking].sense].add(i)
		}
	}
	for kind := range senseCount {
		for _, i := range b.askers[kind].take() {
			t := &b.thoughts[i]
			for open := true; open; open = t.advance(t.asking + 1) {
				q := t.profile.tests[t.asking]
				if q.sense != kind {
					b.askers[q.sense].add(int(i))
					break
				}
				if s.holds(t, q) {
					t.mask |= 1 << t.asking
				}
			}
		}
	}
}

// advance finds the next test that matters, or else looks the mask up and returns false.
func (t *thought) advance(from uint8) bool {
	p := t.profile
	if t.asking = p.table.next[1<<from|t.mask]; int(t.asking) < len(p.tests) {
		return true
	}
	t.deed = p.rows[p.table.rows[t.mask]].deed
	return false
}

// walk is the tree backend.
func (s *System) walk(t *thought) uint16 {
	return t.profile.root.choose(func(q test) bool { return s.holds(t, q) })
}

// act sorts the batch into one bucket per action, and runs a loop over each.
func (s *System) act() {
	b := &s.batch
	for i := range b.thoughts {
		b.buckets[b.thoughts[i].deed.verb].add(i)
	}
	for v := range verbCount {
		for _, i := range b.buckets[v].take() {
			s.perform(&b.thoughts[i])
		}
	}
}

// chance is 32 random bits that depend on nothing but the monster's slot, the tick and the purpose.
// Neither the order of thinking nor a script's use of the world's dice changes what a monster does.
func (s *System) chance(slot int32, purpose verb) uint32 {
	x := (uint64(s.now)<<32 | uint64(slot)) + uint64(purpose+1)*0x9E3779B97F4A7C15
	x = (x ^ x>>30) * 0xBF58476D1CE4E5B9 // the SplitMix64 finaliser
	x = (x ^ x>>27) * 0x94D049BB133111EB
	return uint32(x >> 32)
}
