package terrain

import (
	"testing"

	"moongate/host/geo"
)

type noItems struct{}

func (noItems) PiecesAt(_, _, _ int) []geo.Piece { return nil }

// BenchmarkStep goes in all eight directions in turn.
func BenchmarkStep(b *testing.B) {
	w := loadIsle(b)
	for name, at := range map[string]geo.Point{"open": w.Start(), "hill": {X: 138, Y: 116}, "dock": {X: 140, Y: 250}} {
		at.Z, _ = w.Stand(at, geo.Walk, nil)
		b.Run(name, func(b *testing.B) {
			for d := geo.North; b.Loop(); d = d.Turn(1) {
				if _, ok := w.Step(at, d, geo.Walk, noItems{}); !ok {
					b.Fatal("blocked")
				}
			}
		})
	}
}

func BenchmarkSightTenTiles(b *testing.B) {
	w := loadIsle(b)
	eye := w.Start()
	eye.Z += 14
	target := geo.Point{X: eye.X + 10, Y: eye.Y + 4, Z: eye.Z}
	for b.Loop() {
		if !w.Sight(eye, target, noItems{}) {
			b.Fatal("hidden")
		}
	}
}

func BenchmarkLoadClient(b *testing.B) {
	dir := courseClient(b)
	for b.Loop() {
		if _, err := LoadClient(dir); err != nil {
			b.Fatal(err)
		}
	}
}
