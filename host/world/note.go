package world

import (
	"maps"
	"slices"
)

// Notes are saved text, by key, that the host keeps from one load of the packs to the next. Scripts cannot reach them.
type Notes struct {
	w    *World
	kind string
}

// NoteRecord is what is saved of a note. One with no Text is gone.
type NoteRecord struct{ Kind, Key, Text string }

type note struct {
	NoteRecord
	unsaved bool
}

func (n *note) unsavedMark() *bool { return &n.unsaved }
func (n *note) varsSlot() **Table  { return new(*Table) }

// Notes returns the notes of one kind, such as "migration".
func (w *World) Notes(kind string) Notes {
	if w.notes[kind] == nil {
		w.notes[kind] = map[string]*note{}
	}
	return Notes{w, kind}
}

// Get returns a note's text, or "".
func (ns Notes) Get(key string) string {
	if n := ns.w.notes[ns.kind][key]; n != nil {
		return n.Text
	}
	return ""
}

// Set writes a note, or with "" removes it.
func (ns Notes) Set(key, text string) {
	if ns.Get(key) != text {
		n := ns.entry(key)
		assign(ns.w, &n.Text, text)
		ns.w.markUnsaved(n)
	}
}

// Keys lists those that have a note, sorted.
func (ns Notes) Keys() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(ns.w.notes[ns.kind])), func(key string) bool { return ns.Get(key) == "" })
}

func (ns Notes) entry(key string) *note {
	all := ns.w.notes[ns.kind]
	if all[key] == nil {
		all[key] = &note{NoteRecord: NoteRecord{Kind: ns.kind, Key: key}}
	}
	return all[key]
}

// Note restores a note.
func (r *Restorer) Note(rec NoteRecord) { r.w.Notes(rec.Kind).entry(rec.Key).Text = rec.Text }
