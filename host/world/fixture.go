package world

import (
	"fmt"
	"slices"
	"strings"

	"moongate/host/geo"
	"moongate/host/pack"
)

// Fixture is an item that content asks to have on the map, such as a door.
type Fixture struct {
	ID string // one word, stable across reloads and restarts
	// FormerIDs are those that it may have been placed under.
	FormerIDs []string
	At        geo.Point
	pack.Look
	Invisible bool
	// Stamp changes whenever the graphic, hue, name or visibility does. It is "" if it has none of them.
	Stamp string
}

// A fixture's item is saved with a mark: its id and, after a space, the stamp that it was last styled to.
func (f *Fixture) mark() string { return strings.TrimSpace(f.ID + " " + f.Stamp) }

func (it *Item) fixtureMark() (id, stamp string) {
	if it.extra != nil {
		id, stamp, _ = strings.Cut(it.extra.fixture, " ")
	}
	return id, stamp
}

// fixtureID is the id of the fixture that the item is, or "".
func (it *Item) fixtureID() string {
	id, _ := it.fixtureMark()
	return id
}

// fixtureItem returns the item placed for a fixture's id, or nil.
func (w *World) fixtureItem(id string) *Item {
	if it := w.fixtures[id]; it != nil && !it.deleted {
		return it
	}
	return nil
}

// FixtureInPlace returns the item placed for a fixture's id, or nil if it is gone or has been taken.
func (w *World) FixtureInPlace(id string) *Item {
	if it := w.fixtureItem(id); it != nil && !it.Is(taken) {
		return it
	}
	return nil
}

// PlaceFixture makes a fixture if it is missing, and restyles it if it has been edited. Otherwise it is left as
// the game has it, as is one with no template. It reports whether there was anything to do.
func (w *World) PlaceFixture(f *Fixture) (changed bool, err error) {
	it := w.fixtureItem(f.ID)
	for i := 0; it == nil && i < len(f.FormerIDs); i++ {
		if it = w.fixtureItem(f.FormerIDs[i]); it != nil {
			w.markFixture(it, f.mark())
		}
	}
	switch {
	case f.Template == "" || it != nil && it.Is(taken):
		return false, nil
	case it != nil && it.kind.template.ID == f.Template:
		assign(w, &it.extra.fixtureParams, f.Params)
		if _, stamp := it.fixtureMark(); stamp == f.Stamp {
			return false, nil
		}
		w.restyle(it, f)
		return true, nil
	case it != nil:
		// It may hold players' things, so it waits under an id that nothing wants.
		w.markFixture(it, "replaced/"+it.serial.String())
		w.RemoveFixture(it.fixtureID())
	}
	it, err = w.spawnItem(f.Template, Ground(f.At), 1, func(it *Item) {
		it.flags |= pinned
		it.style(f)
		it.more().fixture, it.extra.fixtureParams = f.mark(), f.Params
	})
	if err != nil {
		return true, fmt.Errorf("at %s: %w", f.At, err)
	}
	if it != nil {
		put(w, w.fixtures, f.ID, it)
	}
	return true, nil
}

func (it *Item) style(f *Fixture) {
	it.graphic, it.more().name = f.Graphic, f.Name
	it.flags = withBits(it.flags, Invisible, f.Invisible)
	if f.Hue != 0 {
		it.hue, it.flags = f.Hue, it.flags|dyed
	}
}

func (w *World) restyle(it *Item, f *Fixture) {
	w.touchItemShape(it)
	w.markFixture(it, f.mark())
	graphic, hue, flags, name := it.graphic, it.hue, it.flags, it.extra.name
	w.OnUndo(func() { it.graphic, it.hue, it.flags, it.extra.name = graphic, hue, flags, name })
	if hue := it.kind.template.Hue; hue.Min() == hue.Max() {
		it.flags &^= dyed
	}
	it.style(f)
}

// markFixture files an item under another mark, or with "" makes it an ordinary item.
func (w *World) markFixture(it *Item, mark string) {
	put(w, w.fixtures, it.fixtureID(), nil)
	assign(w, &it.extra.fixture, mark)
	w.markUnsaved(it)
	if mark != "" {
		put(w, w.fixtures, it.fixtureID(), it)
	}
}

// FixturesBut lists, sorted, the ids of the fixtures in the world that are not wanted.
func (w *World) FixturesBut(wanted map[string]bool) (ids []string) {
	for id := range w.fixtures {
		if !wanted[id] {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return ids
}

// RemoveFixture deletes a fixture's item, unless it holds something or has been taken away:
// editing a map, or turning off a pack, must not cost players their things.
func (w *World) RemoveFixture(id string) {
	if it := w.fixtureItem(id); it != nil {
		if len(it.Contents()) > 0 || !it.OnGround() || it.Is(taken) {
			return
		}
		w.deleteItem(it, true)
	}
	put(w, w.fixtures, id, nil)
}

// noteTaken is for an item that has left the ground, or that a player has added to. Content no longer has a say in a fixture.
// A spawner keeps what may yet come back to its place, or it would make another each time.
func (w *World) noteTaken(it *Item) {
	if it.extra == nil {
		return
	}
	if it.extra.fixture != "" {
		assign(w, &it.flags, it.flags|taken)
		w.setSuspended(it, false)
	}
	if it.container != nil || it.layer != 0 {
		w.RemoveFromSpawner(it)
	}
}

// put is an undoable m[key] = value, where nil removes the key.
func put[K comparable, V any](w *World, m map[K]*V, key K, value *V) {
	set := func(value *V) {
		if value == nil {
			delete(m, key)
		} else {
			m[key] = value
		}
	}
	if old := m[key]; w.recording() {
		w.OnUndo(func() { set(old) })
	}
	set(value)
}
