package world

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"moongate/host/geo"
)

// Fixture is an item that content asks to have on the map, such as a door.
type Fixture struct {
	ID       string // stable across reloads and restarts
	Template string
	At       geo.Point
}

// SyncFixtures makes the fixtures that are missing and deletes those no longer wanted, once they are empty and on the ground.
// One that exists is left as the game has it. The error lists those that could not be made.
func (w *World) SyncFixtures(wanted []Fixture) error {
	var problems []error
	placed := make(map[string]*Item, len(wanted))
	for _, f := range wanted {
		if placed[f.ID] != nil {
			continue // a second one could never be removed
		}
		if it := w.fixtures[f.ID]; it != nil && !it.deleted {
			placed[f.ID] = it
			continue
		}
		it, err := w.SpawnItem(f.Template, Ground(f.At), 1)
		if err != nil {
			problems = append(problems, fmt.Errorf("at %s: %w", f.At, err))
		} else if it != nil {
			it.more().fixture = f.ID
			it.flags |= pinned
			placed[f.ID] = it
		}
	}
	for _, id := range slices.Sorted(maps.Keys(w.fixtures)) {
		switch it := w.fixtures[id]; {
		case placed[id] != nil || it.deleted:
		case len(it.Contents()) > 0 || !it.OnGround():
			placed[id] = it // editing a map, or turning off its pack, must not cost players their things
		default:
			w.deleteItem(it, true)
		}
	}
	assign(w, &w.fixtures, placed)
	return errors.Join(problems...)
}

// Fixture returns the item placed for a fixture's id, or nil.
func (w *World) Fixture(id string) *Item {
	if it := w.fixtures[id]; it != nil && !it.deleted {
		return it
	}
	return nil
}
