package world

import (
	"testing"

	"moongate/host/geo"
)

// BenchmarkWalk is a player's step with nobody listening. One in nine is a turn.
func BenchmarkWalk(b *testing.B) {
	s := newScene(b)
	session := s.join("alice")
	for i := 0; b.Loop(); i++ {
		if !s.Walk(session, [...]geo.Direction{geo.South, geo.North}[i/9%2], false) {
			b.Fatal("blocked")
		}
		if i%64 == 0 {
			s.Drain(func(*Changes) {})
		}
	}
}
