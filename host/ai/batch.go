package ai

import (
	"moongate/host/geo"
	"moongate/host/world"
)

// batchSize keeps a batch's monsters in the processor's cache from the first pass to the last.
const batchSize = 256

// thought is what the passes have found out about one monster on this tick.
type thought struct {
	self    *world.Mobile
	other   *world.Mobile // its target, or the prey that it sees
	profile *profile
	at      geo.Point
	slot    int32
	mask    condition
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
	storage  [batchSize]thought
	thoughts []thought
	steps    uint64

	hunters, scanners group
	buckets           [actionCount]group
}

// sweep fills the batch with monsters that are due, from a slot on, and returns the slot to go on from.
func (s *System) sweep(slot int) int {
	b, schedule, now, n := &s.batch, s.schedule, s.now, 0
	for ; slot < len(schedule) && n < batchSize; slot++ {
		if due := schedule[slot]; due <= now {
			if due != everyTick {
				schedule[slot] = now + beat
			}
			b.storage[n].slot = int32(slot)
			n++
		}
	}
	b.thoughts, b.steps = b.storage[:n], 0
	return slot
}

// decide sorts the batch into one bucket per action.
func (s *System) decide() {
	b := &s.batch
	for i := range b.thoughts {
		t := &b.thoughts[i]
		b.buckets[t.profile.table[t.mask%masks]].add(i)
	}
}

// chance is 32 random bits that depend on nothing but the monster's slot, the tick and the purpose.
// Neither the order of thinking nor a script's use of the world's dice changes what a monster does.
func (s *System) chance(t *thought, purpose action) uint32 {
	x := (uint64(s.now)<<32 | uint64(t.slot)) + uint64(purpose+1)*0x9E3779B97F4A7C15
	x = (x ^ x>>30) * 0xBF58476D1CE4E5B9 // the SplitMix64 finaliser
	x = (x ^ x>>27) * 0x94D049BB133111EB
	return uint32(x >> 32)
}
