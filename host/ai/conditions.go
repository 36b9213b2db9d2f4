package ai

import (
	"moongate/host/geo"
	"moongate/host/world"
)

// reachHeight is the difference in height beyond which a neighbour is on another floor.
const reachHeight = 16

// sense evaluates the conditions. Each pass is dearer than the one before, and runs over fewer monsters.
func (s *System) sense() {
	s.gather()
	s.senseMoods()
	s.senseTargets()
	s.sensePrey()
}

// gather does nothing but load, so that the processor can wait for many cache misses at once.
func (s *System) gather() {
	for i := range s.batch.thoughts {
		t := &s.batch.thoughts[i]
		t.self = s.world.MobileAt(int(t.slot))
		t.at = t.self.Position()
	}
}

func (s *System) senseMoods() {
	b := &s.batch
	for i := range b.thoughts {
		t := &b.thoughts[i]
		mind := s.minds[t.slot]
		t.profile, t.mask = &s.profiles[mind.profile], 0
		switch mind.mood {
		case hunting:
			t.mask = engaged
			b.hunters.add(i)
		case homing:
			t.mask = returning
		case atEase:
			if uint64(s.chance(t, idle))*uint64(t.profile.patrolTicks)>>32 < beat {
				t.mask = restless
			}
			if t.profile.asks&seesPrey != 0 && s.world.PlayerNear(t.at) {
				b.scanners.add(i)
			}
		}
	}
}

func (s *System) senseTargets() {
	for _, i := range s.batch.hunters.take() {
		t := &s.batch.thoughts[i]
		memory := &s.memories[t.slot]
		if t.at.Distance(t.self.Home()) > t.profile.leash {
			t.mask |= strayed
		}
		t.other = s.world.Mobile(memory.target)
		if t.other == nil || !noticeable(t.other) || s.now > memory.deadline {
			t.mask |= targetLost
			continue
		}
		there := t.other.Position()
		switch distance := t.at.Distance(there); {
		case distance > 2*t.profile.sight:
			t.mask |= targetLost
			continue
		case distance <= 1 && max(there.Z-t.at.Z, t.at.Z-there.Z) < reachHeight:
			t.mask |= adjacent
		}
		// Tracing a line is the dearest test, and once a beat is enough to keep the trail warm.
		if (s.now+uint32(t.slot))%beat == 0 && s.world.InSight(t.self, t.other) {
			memory.deadline = s.now + t.profile.searchTicks
		}
	}
}

// sensePrey finds the nearest player in sight, and the oldest character of those equally near.
func (s *System) sensePrey() {
	for _, i := range s.batch.scanners.take() {
		t := &s.batch.thoughts[i]
		var prey *world.Mobile
		nearest := geo.Far
		for player := range s.world.PlayersIn(geo.Around(t.at, t.profile.sight)) {
			distance := t.at.Distance(player.Position())
			better := distance < nearest || distance == nearest && player.Serial() < prey.Serial()
			if better && noticeable(player) && s.world.InSight(t.self, player) {
				prey, nearest = player, distance
			}
		}
		if prey != nil {
			t.other, t.mask = prey, t.mask|seesPrey
		}
	}
}

func noticeable(m *world.Mobile) bool { return m.InWorld() && !m.Is(world.Hidden) }
