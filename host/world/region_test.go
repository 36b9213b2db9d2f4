package world

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"moongate/host/geo"
	"moongate/host/pack"
)

func regionOver(id string, priority int, parent *pack.Region, area geo.Rect) *pack.Region {
	return &pack.Region{ID: id, Priority: priority, Parent: parent, Area: []pack.Box{{Rect: area, MinZ: geo.MinZ, MaxZ: geo.MaxZ}}}
}

func indexedWorld(regions ...*pack.Region) *World {
	content := &pack.Content{Regions: map[string]*pack.Region{}}
	for _, r := range regions {
		content.Regions[r.ID] = r
	}
	return New(wideTerrain{}, content, 1)
}

type wideTerrain struct{ Terrain }

func (wideTerrain) Maps() []geo.MapInfo { return []geo.MapInfo{{Width: 7168, Height: 4096}} }

func TestRegionsAtOrder(t *testing.T) {
	p := geo.Point{X: 64, Y: 63}
	land := regionOver("land", 50, nil, geo.Around(p, 500))
	town := regionOver("town", 50, land, geo.Nowhere())
	w := indexedWorld(land, town, regionOver("inn", 1, town, geo.Around(p, 1)),
		regionOver("fair", 60, nil, geo.Around(p, 1)), regionOver("wild", 0, nil, geo.Around(p, 2)))
	for x, want := range map[int][]string{63: {"fair", "inn", "town", "land", "wild"}, 66: {"land", "wild"}, 565: nil} {
		var got []string
		for _, r := range w.RegionsAt(nil, geo.Point{X: x, Y: 64}) {
			got = append(got, r.ID)
		}
		if !slices.Equal(got, want) {
			t.Errorf("at x %d: got %v, want %v", x, got, want)
		}
	}
}

func BenchmarkRegionsAt(b *testing.B) {
	dice := rand.New(rand.NewPCG(1, 2))
	anywhere := func() geo.Point { return geo.Point{X: dice.IntN(7168), Y: dice.IntN(4096)} }
	var regions []*pack.Region
	for i := range 5000 {
		regions = append(regions, regionOver(fmt.Sprint(i), i%100, nil, geo.Around(anywhere(), dice.IntN(100))))
	}
	w := indexedWorld(regions...)
	var found []*pack.Region
	for b.Loop() {
		found = w.RegionsAt(found[:0], anywhere())
	}
}

// BenchmarkMadeRegions changes one of 2,000 regions, and asks about a step among them.
func BenchmarkMadeRegions(b *testing.B) {
	w := indexedWorld()
	set := func(i int) {
		x, y := float64(i%50*20), float64(i/50*20)
		fields := pack.Fields{"id": fmt.Sprint("house_", i), "barred": "thieves", "area": map[string]any{"x1": x, "y1": y, "x2": x + 9, "y2": y + 9}}
		if _, err := w.regions.Set(RegionSpec{Fields: fields}); err != nil {
			b.Fatal(err)
		}
	}
	for i := range 2000 {
		set(i)
	}
	b.Run("set", func(b *testing.B) {
		for b.Loop() {
			set(777)
		}
	})
	b.Run("step", func(b *testing.B) {
		m := &Mobile{kind: &kind[pack.Mobile]{template: &pack.Mobile{}}}
		for b.Loop() {
			w.movement.Barred(m, geo.Point{X: 99, Y: 100}, geo.Point{X: 100, Y: 100})
		}
	})
}
