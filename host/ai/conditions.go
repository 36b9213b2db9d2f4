package ai

import (
	"moongate/host/geo"
	"moongate/host/world"
)

// reachHeight is the difference in height beyond which a neighbour is on another floor.
const reachHeight = 16

// holds evaluates one condition, for any backend. It changes nothing.
func (s *System) holds(t *evaluation, q test) bool {
	n, fighting := int(q.argument), t.mode == hunting
	switch q.kind {
	case engaged:
		return fighting
	case returning:
		return t.mode == homing
	case restless:
		return t.mode == atEase && s.chance(t.slot, idle) < t.profile.restlessness
	case hasMaster:
		return t.master() != nil
	case inPhase:
		return int(t.extra.phase) == n
	case flagged:
		return Flag(t.self, t.profile.names[n])
	case healthBelow:
		return healthAtMost(t.self, n)
	case strayed:
		return fighting && !t.ordered(Attacking) && t.at.Distance(s.anchor(t)) > s.leash(t)
	case targetLost:
		return fighting && s.lost(t)
	case masterBeyond:
		return t.master() != nil && t.at.Distance(t.master().Position()) > n
	case masterFighting:
		return !fighting && s.foeOf(t, t.master()) != nil
	case canAttack:
		return fighting && s.usableAttack(t, n) != anyOne
	case targetWithin:
		return fighting && s.reaches(t, n)
	case targetVisible:
		return fighting && s.reaches(t, 2*maxSight)
	case seesPrey:
		return !fighting && s.prey(t) != nil
	case seesFoe:
		return !fighting && s.enemy(t) != nil
	case seesOutlaw:
		return !fighting && s.outlaw(t) != nil
	default:
		return !fighting && s.allysFoe(t, n) != nil
	}
}

// updateMode does what a monster that is not at ease needs on any backend. It reports whether it may go on to decide.
func (s *System) updateMode(t *evaluation) bool {
	switch t.mode {
	case dying:
		if !isDying(t.self) {
			s.setMode(int(t.slot), atEase)
		}
		return false
	case following:
		if s.now > t.extra.deadline {
			s.setMode(int(t.slot), atEase)
			t.mode = atEase
		}
	case hunting:
		s.shiftPhase(t, false)
		// Tracing a line is the dearest test, and twice in a thinkInterval is enough to keep the trail warm.
		if (s.now+uint32(t.slot))%(thinkInterval/2) == 0 && s.reaches(t, 2*t.profile.rules.Sight) {
			t.extra.deadline = s.now + t.profile.searchTicks + thinkInterval/2
		}
	}
	return true
}

// shiftPhase follows health down. Healing takes a monster back only at the start of a new fight.
func (s *System) shiftPhase(t *evaluation, back bool) {
	phases, to := t.profile.rules.Phases, 0
	for to+1 < len(phases) && healthAtMost(t.self, phases[to+1].Below) {
		to++
	}
	if from := int(t.extra.phase); to > from || back && to < from {
		t.extra.phase = uint8(to)
		s.pending = append(s.pending, pendingEvent{kind: changedPhase, self: t.self, profile: t.profile, index: to})
	}
}

func healthAtMost(m *world.Mobile, percent int) bool {
	return m.Stat(world.Hits)*100 <= m.Stat(world.MaxHits)*percent
}

func noticeable(m, by *world.Mobile) bool {
	return m.InWorld() && !m.Is(world.Hidden|world.Dead) && m.VisibleTo(by) && (m.IsPlayer() || !isDying(m))
}

func (t *evaluation) master() *world.Mobile {
	if m := t.self.Master(); m != nil && m.InWorld() {
		return m
	}
	return nil
}

// anchor is what its leash is tied to.
func (s *System) anchor(t *evaluation) geo.Point {
	if t.ordered(Guarding) {
		return s.post(t)
	} else if m := t.master(); m != nil {
		return m.Position()
	}
	return t.self.Home()
}

func (s *System) roam(t *evaluation) int {
	if spawner := s.world.Spawners().Of(t.self); spawner != nil && spawner.Rules != nil {
		return spawner.Rules.WalkingRange
	}
	return t.profile.rules.Roam
}

// leash grows with a spawner's wider range, so that a monster at the edge of its ground still fights.
func (s *System) leash(t *evaluation) int {
	return t.profile.rules.Leash + max(s.roam(t)-t.profile.rules.Roam, 0)
}

// lost lets a short-sighted monster go after an archer all the same.
func (s *System) lost(t *evaluation) bool {
	target := t.extra.target
	return !noticeable(target, t.self) || s.now > t.extra.deadline ||
		t.at.Distance(target.Position()) > max(2*t.profile.rules.Sight, world.ViewRange)
}

// reaches reports whether the target is within some tiles and in sight.
func (s *System) reaches(t *evaluation, tiles int) bool {
	target := t.extra.target
	there := target.Position()
	if !s.world.Rules().Span(tiles).Covers(t.at, there) {
		return false
	}
	if !t.looked {
		t.looked, t.visible = true, noticeable(target, t.self) && s.world.InSight(t.self, target)
	}
	return t.visible
}

// usableAttack returns the wanted attack, or the first, if it can be made now; or else anyOne.
func (s *System) usableAttack(t *evaluation, wanted int) int {
	if s.now < t.extra.nextAttack || t.self.Is(world.Frozen) {
		return anyOne
	}
	rules := &t.profile.rules
	for i := range rules.Attacks {
		a := &rules.Attacks[i]
		if (wanted == anyOne || wanted == i) && s.now >= t.extra.ready[i] &&
			(a.Phase == "" || a.Phase == rules.Phases[t.extra.phase].Name) && s.reaches(t, a.Range) {
			return i
		}
	}
	return anyOne
}
