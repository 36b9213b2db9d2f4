package world

import (
	"testing"

	"moongate/host/geo"
	"moongate/host/internal/load/terrain"
)

// BenchmarkWalk is a player's step with nobody listening. One in nine is a turn.
func BenchmarkWalk(b *testing.B) {
	ground, _ := terrain.Parse(sceneMap)
	s := &scene{World: New(ground, sceneContent(), 1)}
	s.RosterAndWindows = NewRosterAndWindows(s.World)
	session := s.join("Ann")
	for i := 0; b.Loop(); i++ {
		if !s.Walk(session, [...]geo.Direction{geo.South, geo.North}[i/9%2], false) {
			b.Fatal("blocked")
		}
		if i%64 == 0 {
			s.Drain(func(*Changes) {})
		}
	}
}
