package reload

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"

	"moongate/host/diag"
	"moongate/host/internal/load/terrain"
	"moongate/host/pack"
)

// multis keeps the last terrain with its footprints, since a new one has every client sent its map again.
type multis struct {
	ground, whole *terrain.Terrain
	sum           digest
	problems      diag.List
}

func (last *multis) add(ground *terrain.Terrain, content *pack.Content) (*terrain.Terrain, diag.List) {
	h := sha256.New()
	for _, id := range slices.Sorted(maps.Keys(content.Items)) {
		if m := content.Items[id].Multi; m != nil {
			fmt.Fprintln(h, id, m.File, m.Client, m.Turns)
			if m.Pack != nil {
				copyFile(h, m.Pack.FS, m.Path)
			}
		}
	}
	if sum := digest(h.Sum(nil)); ground != last.ground || sum != last.sum {
		last.ground, last.sum = ground, sum
		last.whole, last.problems = ground.WithMultis(content.Items)
	}
	return last.whole, last.problems
}
