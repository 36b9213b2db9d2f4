package ai

import (
	"fmt"
	"math"
	"testing"

	"moongate/host/geo"
)

// crowd scatters orcs and players over ground with 16 tiles for each orc, where one tile in 20 is a wall.
func crowd(t testing.TB, monsters, players int) *field {
	side := int(4 * math.Sqrt(float64(monsters)))
	rows := make([]string, side)
	for y := range rows {
		row := make([]byte, side)
		for x := range row {
			row[x] = ' '
			if (x*7+y*3)%20 == 0 {
				row[x] = '#'
			}
		}
		rows[y] = string(row)
	}
	f := newField(t, 50+side, rows...)
	anywhere := func() geo.Point {
		for {
			if p, ok := f.Standing(at(50+f.Rand().IntN(side), 50+f.Rand().IntN(side))); ok {
				return p
			}
		}
	}
	for range monsters {
		f.spawn("orc", anywhere())
	}
	for range players {
		f.join(anywhere())
	}
	return f
}

func BenchmarkTick(b *testing.B) {
	for _, monsters := range []int{10_000, 40_000, 110_000, 1_000_000} {
		b.Run(fmt.Sprint(monsters), func(b *testing.B) {
			f := crowd(b, monsters, 50)
			f.run(5 * beat)
			b.ReportAllocs()
			var thinks, steps int
			for b.Loop() {
				t, s := f.run(1)
				thinks, steps = thinks+t, steps+s
			}
			b.ReportMetric(float64(thinks)/float64(b.N), "thinks/tick")
			b.ReportMetric(float64(steps)/float64(b.N), "steps/tick")
		})
	}
}
