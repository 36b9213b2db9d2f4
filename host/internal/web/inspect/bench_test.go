package inspect

import (
	"slices"
	"testing"
	"time"

	"moongate/host/geo"
	"moongate/host/internal/load/terrain"
	"moongate/host/pack"
	"moongate/host/world"
)

// BenchmarkMillionMonsters reports how long one request takes, and how long it holds the world at a time.
func BenchmarkMillionMonsters(b *testing.B) {
	const width, height = 7168, 4096
	ground, content := terrain.Flat(width, height), &pack.Content{Mobiles: map[string]*pack.Mobile{}}
	kinds := []string{"orc", "rat", "deer", "troll"}
	for _, id := range kinds {
		content.Mobiles[id] = &pack.Mobile{ID: id, Name: "a " + id, Hits: 10, Variants: []pack.Variant{{Weight: 1, Body: 1}}}
	}
	w := world.New(ground, content, 1)
	for range 1_000_000 {
		if _, err := w.SpawnMobile(kinds[w.Rand().IntN(len(kinds))], geo.Point{X: w.Rand().IntN(width), Y: w.Rand().IntN(height)}); err != nil {
			b.Fatal(err)
		}
	}
	var holds []time.Duration
	in := New(func(work func(Live)) bool {
		began := time.Now()
		work(Live{World: w})
		holds = append(holds, time.Since(began))
		return true
	})
	in.Installed(ground, content, nil)
	measure := func(name string, request func() error) {
		b.Run(name, func(b *testing.B) {
			holds = nil
			for b.Loop() {
				if err := request(); err != nil {
					b.Fatal(err)
				}
			}
			if slices.Sort(holds); len(holds) > 0 {
				b.ReportMetric(milliseconds(holds[len(holds)/2]), "ms/hold")
			}
		})
	}
	measure("entities", func() error {
		_, err := in.Crowd(geo.Rect{MaxX: width, MaxY: height}, 5000)
		return err
	})
	measure("search", func() error {
		_, _, err := in.Monsters(b.Context(), Query{Text: "troll", Limit: 50})
		return err
	})
	measure("tile", func() error {
		_, err := in.Tile(0, 4, 0, 0)
		return err
	})
}
