package world

import "fmt"

// Stow takes a monster or an item off the map, until Teleport or Move puts it somewhere. It keeps its serial and all
// that it holds, and its Position is where it last was.
func (w *World) Stow(e Entity) error {
	if e.Deleted() {
		return errDeleted(e)
	}
	switch e := e.(type) {
	case *Item:
		if e.kind.template.Multi != nil {
			return fmt.Errorf("%s is a multi, which cannot be stowed: stow what is aboard, and delete the multi", e.Name())
		}
		w.windows.CloseContainer(e)
		w.takeFromCursor(e)
		w.relocate(e, Location{At: e.Position(), Stowed: true})
	case *Mobile:
		if e.IsPlayer() {
			return fmt.Errorf("%s is a player's character, which leaves the map only by logging out", e.Name())
		} else if !e.InWorld() {
			return nil
		}
		for _, worn := range e.Equipment() {
			w.windows.CloseContainer(worn)
		}
		w.vanish(e)
		w.markStowed(e, true)
	}
	return nil
}

func (w *World) markStowed(m *Mobile, on bool) {
	w.markUnsaved(m)
	assign(w, &m.flags, withBits(m.flags, stowedMobile, on))
	w.announceInstructions(m)
}

// Stowed reports whether Stow has taken the monster off the map.
func (m *Mobile) Stowed() bool { return m.Is(stowedMobile) }

// Stowed reports whether Stow has taken the item off the map, or whatever holds it.
func (it *Item) Stowed() bool {
	top := it.outermost()
	return top.Is(stowedItem) || top.mobile != nil && top.mobile.Stowed()
}
