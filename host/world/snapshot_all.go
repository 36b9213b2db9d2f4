package world

import (
	"iter"
	"maps"
)

// MarkAllUnsaved has the next snapshot hold the whole world. Every kind of Saved must be listed here.
func (sv *Saving) MarkAllUnsaved() {
	w := sv.w
	markEach(w, w.items.all())
	markEach(w, maps.Values(w.mobiles))
	markEach(w, maps.Values(w.accounts.byName))
	markEach(w, maps.Values(w.packs.byName))
	markEach(w, maps.Values(w.namedTimers.byID))
	markEach(w, maps.Values(w.spawners.byNumber))
	for _, notes := range w.notes {
		markEach(w, maps.Values(notes))
	}
}

// markEach goes around markUnsaved, which takes an item to have changed.
func markEach[S Saved](w *World, all iter.Seq[S]) {
	for s := range all {
		if mark := s.unsavedMark(); !*mark {
			*mark = true
			w.saving.unsaved = append(w.saving.unsaved, s)
		}
	}
}
