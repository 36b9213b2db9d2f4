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

// Fixtures holds the items that were placed for fixtures.
type Fixtures struct {
	w    *World
	byID map[string]*Item
}

// Fixtures returns what content has placed on the map.
func (w *World) Fixtures() *Fixtures { return &w.fixtures }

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

// item returns the item placed for a fixture's id, or nil.
func (fs *Fixtures) item(id string) *Item {
	if it := fs.byID[id]; it != nil && !it.deleted {
		return it
	}
	return nil
}

// InPlace returns the item placed for a fixture's id, or nil if it is gone or has been taken.
func (fs *Fixtures) InPlace(id string) *Item {
	if it := fs.item(id); it != nil && !it.Is(taken) {
		return it
	}
	return nil
}

// IDOf returns the id of the fixture that an item is, or "" if it is none or has been taken.
func (fs *Fixtures) IDOf(it *Item) string {
	if it.Is(taken) {
		return ""
	}
	return it.fixtureID()
}

// Place makes a fixture if it is missing, and restyles it if it has been edited. Otherwise it is left as
// the game has it, as is one with no template. It reports whether there was anything to do.
func (fs *Fixtures) Place(f *Fixture) (changed bool, err error) {
	it := fs.item(f.ID)
	for i := 0; it == nil && i < len(f.FormerIDs); i++ {
		if it = fs.item(f.FormerIDs[i]); it != nil {
			fs.mark(it, f.mark())
		}
	}
	switch {
	case f.Template == "" || it != nil && it.Is(taken):
		return false, nil
	case it != nil && it.kind.template.ID == f.Template:
		assign(fs.w, &it.extra.fixtureParams, f.Params)
		if _, stamp := it.fixtureMark(); stamp == f.Stamp {
			return false, nil
		}
		fs.restyle(it, f)
		return true, nil
	case it != nil:
		// It may hold players' things, so it waits under an id that nothing wants.
		fs.mark(it, "replaced/"+it.serial.String())
		fs.Remove(it.fixtureID())
	}
	it, err = fs.w.spawnItem(f.Template, Ground(f.At), 1, func(it *Item) {
		it.flags |= pinned
		it.style(f)
		it.more().fixture, it.extra.fixtureParams = f.mark(), f.Params
	})
	if err != nil {
		return true, fmt.Errorf("at %s: %w", f.At, err)
	}
	if it != nil {
		put(fs.w, fs.byID, f.ID, it)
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

func (fs *Fixtures) restyle(it *Item, f *Fixture) {
	fs.w.touchItemShape(it)
	fs.mark(it, f.mark())
	graphic, hue, flags, name := it.graphic, it.hue, it.flags, it.extra.name
	fs.w.OnUndo(func() { it.graphic, it.hue, it.flags, it.extra.name = graphic, hue, flags, name })
	if hue := it.kind.template.Hue; hue.Min() == hue.Max() {
		it.flags &^= dyed
	}
	it.style(f)
}

// mark files an item under another mark, or with "" makes it an ordinary item.
func (fs *Fixtures) mark(it *Item, mark string) {
	put(fs.w, fs.byID, it.fixtureID(), nil)
	assign(fs.w, &it.extra.fixture, mark)
	fs.w.markUnsaved(it)
	if mark != "" {
		put(fs.w, fs.byID, it.fixtureID(), it)
	}
}

// AllBut lists, sorted, the ids of the fixtures in the world that are not wanted.
func (fs *Fixtures) AllBut(wanted map[string]bool) (ids []string) {
	for id := range fs.byID {
		if !wanted[id] {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return ids
}

// Remove deletes a fixture's item, unless it holds something or has been taken away:
// editing a map, or turning off a pack, must not cost players their things.
func (fs *Fixtures) Remove(id string) {
	if it := fs.item(id); it != nil {
		if len(it.Contents()) > 0 || !it.OnGround() || it.Is(taken) {
			return
		}
		fs.w.deleteItem(it, true)
	}
	put(fs.w, fs.byID, id, nil)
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
		w.spawners.RemoveMember(it)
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
