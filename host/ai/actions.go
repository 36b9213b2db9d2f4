package ai

import (
	"cmp"

	"moongate/host/geo"
	"moongate/host/world"
)

// attackGap is the most ticks that one attack holds up the others.
const attackGap = 10

// perform does an evaluation's action. One that needs a target or a master does nothing without.
func (s *System) perform(t *evaluation) {
	if t.action.kind == idle || t.order != nil && t.forbids(t.action.kind) {
		return
	}
	if state := &s.states[t.slot]; state.last != t.action.kind {
		state.last = t.action.kind
		s.histories[t.slot].note(state.last, s.now)
	}
	switch target := t.extra.target; t.action.kind {
	case patrol:
		s.patrol(t)
	case engage:
		s.engage(t, s.prey(t))
	case oppose:
		s.engage(t, s.enemy(t))
	case arrest:
		s.engage(t, s.outlaw(t))
	case assist:
		s.engage(t, s.allysFoe(t, cmp.Or(t.profile.allyRange, 2*t.profile.rules.Sight)))
	case defend:
		s.engage(t, s.foeOf(t, t.master()))
	case follow:
		s.follow(t)
	case giveUp:
		s.giveUp(t)
	case goHome:
		s.goHome(t)
	case emit:
		s.pending = append(s.pending, pendingEvent{kind: emitted, self: t.self, profile: t.profile, index: int(t.action.argument)})
	case obey:
		s.obey(t)
	default:
		if target != nil && target.InWorld() {
			s.fight(t, target.Position())
		}
	}
}

func (s *System) fight(t *evaluation, there geo.Point) {
	switch t.action.kind {
	case attack:
		s.attack(t, there)
	case chase:
		s.travel(t, there)
	case confront:
		s.face(t, there)
	case flee:
		s.flee(t, there)
	}
}

// patrol takes a step at random, or homeward from the edge of the monster's ground. Only these steps go unsaved.
func (s *System) patrol(t *evaluation) {
	home, roam := t.self.Home(), s.roam(t)
	if t.at.Distance(home) > roam {
		home = s.updateHome(t)
	}
	switch distance := t.at.Distance(home); {
	case distance > roam:
		s.travel(t, home)
	case roam == 0:
	case distance == roam && s.step(t, t.at.Toward(home)):
	default:
		// If the way is blocked it tries one other, so that rough ground does not slow its pace.
		d := geo.Direction(s.chance(t.slot, patrol) % 8)
		for _, d := range [...]geo.Direction{d, d.Turn(3)} {
			if t.at.Next(d).Distance(home) <= roam && s.step(t, d) {
				return
			}
		}
	}
}

// updateHome returns a monster's home. One that was carried off, or never found its way back, makes it where it is.
func (s *System) updateHome(t *evaluation) geo.Point {
	if t.at.Distance(t.self.Home()) > s.leash(t) {
		s.world.SetHome(t.self, t.at)
	}
	return t.self.Home()
}

func (s *System) engage(t *evaluation, target *world.Mobile) {
	if target == nil {
		return
	}
	t.extra = s.ensureExtra(int(t.slot))
	t.extra.deadline = s.now + t.profile.searchTicks + thinkInterval/2
	if t.extra.target == target {
		return
	}
	if t.mode == atEase {
		s.updateHome(t)
		s.shiftPhase(t, true)
	}
	s.setMode(int(t.slot), hunting)
	t.extra.target = target
	s.pending = append(s.pending, pendingEvent{kind: tookTarget, self: t.self, target: target})
}

func (s *System) attack(t *evaluation, there geo.Point) {
	i := s.usableAttack(t, int(t.action.argument))
	if i == anyOne {
		return
	}
	cooldown := ticks(t.profile.rules.Attacks[i].Cooldown)
	t.extra.ready[i], t.extra.nextAttack = s.now+cooldown, s.now+min(cooldown, attackGap)
	s.face(t, there)
	s.pending = append(s.pending, pendingEvent{kind: madeAttack, self: t.self, target: t.extra.target, profile: t.profile, index: i})
}

func (s *System) face(t *evaluation, there geo.Point) {
	if d := t.at.Toward(there); d != t.self.Facing() && t.at.Distance(there) > 0 && !t.self.Is(world.Frozen) {
		s.world.Face(t.self, d)
		s.world.Saving().MarkUnsaved(t.self)
	}
}

func (s *System) flee(t *evaluation, threat geo.Point) {
	if s.now < t.extra.nextStep {
		return
	}
	away := threat.Toward(t.at)
	for _, turn := range [...]int{0, 1, -1, 2, -2} {
		if s.stride(t, away.Turn(turn)) {
			return
		}
	}
	t.extra.nextStep = s.now + t.strideTicks()
}

func (s *System) follow(t *evaluation) {
	if master := t.master(); master != nil {
		s.walkTo(t, master.Position(), 1)
	}
}

// walkTo keeps a monster thinking on every tick while it walks to within gap tiles of a goal, and takes its home along.
func (s *System) walkTo(t *evaluation, goal geo.Point, gap int) {
	if t.mode != following {
		s.setMode(int(t.slot), following)
	}
	t.extra = s.ensureExtra(int(t.slot))
	t.extra.deadline = s.now + thinkInterval
	if gap == 0 || t.at.Distance(goal) > gap {
		s.travel(t, goal)
	}
	if at := t.self.Position(); at != t.self.Home() {
		s.world.SetHome(t.self, at)
	}
}

// giveUp allows twice the time that a straight walk home from the end of the leash would take.
func (s *System) giveUp(t *evaluation) {
	if t.master() != nil || t.order != nil {
		s.setMode(int(t.slot), atEase)
	} else if t.mode != homing {
		s.ensureExtra(int(t.slot)).deadline = s.now + 2*uint32(s.leash(t))*t.strideTicks()
		s.setMode(int(t.slot), homing)
	}
}

func (s *System) goHome(t *evaluation) {
	home := t.self.Home()
	// No chase ends twice the leash away, so a monster that far off has been teleported.
	if distance := t.at.Distance(home); distance <= s.roam(t) || distance > 2*s.leash(t) || t.mode == homing && s.now > t.extra.deadline {
		s.setMode(int(t.slot), atEase)
	} else {
		s.travel(t, home)
	}
}
