package world

import (
	"cmp"
	"maps"
	"slices"

	"moongate/host/pack"
)

// Spawner is what the world remembers of a spawner: who belongs to it, and when the next is due.
type Spawner struct {
	SpawnerRecord
	// Rules is the content's word on it, or nil while it has none.
	Rules   *pack.Spawner
	members []Entity // and some that have left since Members last ran
	count   int
	removed bool
	unsaved bool
}

// SpawnerRecord is what is saved of a spawner. Its members are saved with its number.
type SpawnerRecord struct {
	Number int32 // from 1
	ID     string
	Schedule
}

// Schedule is where a spawner is in its work. Change it with SetSchedule.
type Schedule struct {
	Due     uint64 // the tick of the next spawn; 0 for none
	Filling bool   // it makes all that it lacks without waiting
	Stamp   string // of the rules that its members were last checked against
}

func (s *Spawner) unsavedMark() *bool { return &s.unsaved }
func (s *Spawner) varsSlot() **Table  { return new(*Table) }

// Count is how many belong to the spawner.
func (s *Spawner) Count() int { return s.count }

type spawners struct {
	byNumber map[int32]*Spawner
	byID     map[string]*Spawner
	last     int32
}

// Spawner returns the spawner with that id, or nil.
func (w *World) Spawner(id string) *Spawner { return w.spawners.byID[id] }

// Spawners lists every spawner, oldest first.
func (w *World) Spawners() []*Spawner {
	return slices.SortedFunc(maps.Values(w.spawners.byID), func(a, b *Spawner) int { return cmp.Compare(a.Number, b.Number) })
}

// AddSpawner returns the spawner with that id, which it makes if there is none.
func (w *World) AddSpawner(id string) *Spawner {
	s := w.Spawner(id)
	if s == nil {
		s = w.fileSpawner(SpawnerRecord{Number: w.spawners.last + 1, ID: id})
		w.OnUndo(func() { s.removed = true })
		w.markUnsaved(s)
	}
	return s
}

func (w *World) fileSpawner(rec SpawnerRecord) *Spawner {
	s := &Spawner{SpawnerRecord: rec}
	w.spawners.last = max(w.spawners.last, rec.Number)
	put(w, w.spawners.byNumber, s.Number, s)
	put(w, w.spawners.byID, s.ID, s)
	return s
}

// Spawner restores a spawner, before its members.
func (r *Restorer) Spawner(rec SpawnerRecord) { r.w.fileSpawner(rec) }

// SetSpawnerRules gives a spawner the content's word on it, or nil.
func (w *World) SetSpawnerRules(s *Spawner, rules *pack.Spawner) { assign(w, &s.Rules, rules) }

// SetSchedule changes when a spawner works.
func (w *World) SetSchedule(s *Spawner, to Schedule) {
	w.markUnsaved(s)
	assign(w, &s.Schedule, to)
}

// RemoveSpawner dismisses a spawner's members and forgets it.
func (w *World) RemoveSpawner(s *Spawner) {
	// It is marked first, so that its members' delete hooks find the id free and add nothing to it.
	put(w, w.spawners.byID, s.ID, nil)
	assign(w, &s.removed, true)
	for _, e := range w.Members(s) {
		w.Despawn(e)
	}
	put(w, w.spawners.byNumber, s.Number, nil)
	w.markUnsaved(s)
}

// spawnerNumber finds where an entity keeps the number of its spawner. It is nil for an item that has none.
func spawnerNumber(e Entity) *int32 {
	switch e := e.(type) {
	case *Mobile:
		return &e.spawner
	case *Item:
		if e.extra != nil {
			return &e.extra.spawner
		}
	}
	return nil
}

// SpawnerOf returns the spawner that a monster or an item belongs to, or nil.
func (w *World) SpawnerOf(e Entity) *Spawner {
	if n := spawnerNumber(e); n != nil && *n != 0 {
		return w.spawners.byNumber[*n]
	}
	return nil
}

// AddToSpawner makes a spawner's new monster or item belong to it.
func (w *World) AddToSpawner(s *Spawner, e Entity) {
	w.RemoveFromSpawner(e)
	if !s.removed {
		w.Members(s) // or one that comes back would be listed twice
		w.markUnsaved(e)
		w.addToSpawner(s, e)
	}
}

// succeed passes a stack's place in its spawner to the part of it that stays on the ground.
func (w *World) succeed(it, heir *Item) {
	if s, suspended := w.SpawnerOf(it), it.suspended; s != nil {
		w.RemoveFromSpawner(it)
		w.AddToSpawner(s, heir)
		assign(w, &heir.flags, heir.flags|it.flags&taken)
		if suspended {
			w.setSuspended(heir, true)
			assign(w, &w.suspended, append(w.suspended, heir))
		}
	}
}

// rejoin merges the rest of a stack into the part that has come back. Nobody has added to it by that.
func (w *World) rejoin(rest, it *Item) {
	w.succeed(rest, it)
	flags := it.flags
	w.merge(rest, it)
	if w.SpawnerOf(it) != nil {
		assign(w, &it.flags, flags)
	}
}

func (w *World) addToSpawner(s *Spawner, e Entity) {
	if s == nil {
		return
	}
	if it, ok := e.(*Item); ok {
		it.more()
	}
	assign(w, spawnerNumber(e), s.Number)
	assign(w, &s.members, append(s.members, e))
	assign(w, &s.count, s.count+1)
}

// RemoveFromSpawner takes a monster or an item from its spawner, which will make another. It reports whether it had one.
func (w *World) RemoveFromSpawner(e Entity) bool {
	s := w.SpawnerOf(e)
	if s != nil {
		w.markUnsaved(e)
		assign(w, spawnerNumber(e), 0)
		assign(w, &s.count, s.count-1)
		w.setSuspended(e, false)
	}
	return s != nil
}

// Despawn deletes one of a spawner's members. What may be somebody's is only released: a player's pet, what is
// off the map, a container that holds something, and a stack that has been added to.
func (w *World) Despawn(e Entity) {
	if !w.RemoveFromSpawner(e) {
		return
	}
	switch e := e.(type) {
	case *Mobile:
		if pet := e.extra != nil && e.extra.master != nil && e.extra.master.IsPlayer(); e.InWorld() && !pet {
			w.removeMobile(e)
		}
	case *Item:
		if e.OnGround() && len(e.Contents()) == 0 && !e.Is(taken) {
			w.deleteItem(e, true)
		}
	}
}

// Members lists who belongs to a spawner, oldest first. The caller must not change the slice.
func (w *World) Members(s *Spawner) []Entity {
	if len(s.members) != s.count {
		assign(w, &s.members, slices.DeleteFunc(slices.Clone(s.members), func(e Entity) bool { return *spawnerNumber(e) != s.Number }))
	}
	return s.members
}
