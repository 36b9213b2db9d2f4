package world

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestTheItemIndexActsAsAMap(t *testing.T) {
	x, want := itemIndex{newer: map[Serial]*Item{}}, map[Serial]*Item{}
	for s := Serial(3); s < 20; s += 2 {
		want[s] = &Item{serial: s}
		x.serials, x.restored, x.count = append(x.serials, s), append(x.restored, want[s]), x.count+1
	}
	dice := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		s := Serial(dice.IntN(25))
		if x.get(s) != want[s] || x.count != len(want) || !slices.Equal(x.sortedSerials(), slices.Sorted(maps.Keys(want))) {
			t.Fatalf("the index has %v and counts %d, want %v", x.sortedSerials(), x.count, want)
		}
		if delete(want, s); dice.IntN(2) == 0 {
			want[s] = &Item{serial: s}
		}
		x.set(s, want[s])
	}
}
