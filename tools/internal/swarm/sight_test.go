package swarm

import (
	"testing"

	"moongate/host/geo"
)

func TestAMissingStepIsNoticed(t *testing.T) {
	at := func(x, y uint16, d geo.Direction) pose { return poseAt(x, y, uint8(d)) }
	for name, c := range map[string]struct {
		to              pose
		player, monster bool
	}{
		"a step":          {at(10, 9, geo.North), true, true},
		"a turn":          {at(10, 10, geo.West), true, true},
		"a missing step":  {at(10, 8, geo.North), false, false},
		"a missing turn":  {at(9, 11, geo.SouthWest), false, true},
		"a repeated step": {at(10, 10, geo.North), false, false},
	} {
		var s sight
		s.show(1, at(10, 10, geo.North), true)
		s.show(700, at(10, 10, geo.North), false)
		if player, monster := s.step(1, c.to), s.step(700, c.to); player != c.player || monster != c.monster {
			t.Errorf("%s follows for a player: %v, and for a monster: %v", name, player, monster)
		}
		if s.hide(1); s.step(1, c.to) {
			t.Errorf("%s follows for someone out of view", name)
		}
	}
}

func TestAWrongBeliefIsNoticed(t *testing.T) {
	a, b := &walker{serial: 1, at: geo.Point{X: 5, Y: 5}}, &walker{serial: 2, at: geo.Point{X: 9, Y: 5}}
	s := &swarm{walkers: []*walker{a, b, {serial: 3, at: geo.Point{X: 90, Y: 5}}}}
	a.sight.show(2, poseAt(9, 5, 0), true)
	b.sight.show(1, poseAt(5, 6, 0), true)
	if got := s.stale(); got != 1 {
		t.Errorf("%d beliefs are stale, want 1", got)
	}
}
