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

// Spawners holds a world's spawners and who belongs to each.
type Spawners struct {
	w        *World
	byNumber map[int32]*Spawner
	byID     map[string]*Spawner
	last     int32
}

// Spawners returns the world's spawners.
func (w *World) Spawners() *Spawners { return &w.spawners }

// Get returns the spawner with that id, or nil.
func (ss *Spawners) Get(id string) *Spawner { return ss.byID[id] }

// All lists every spawner, oldest first.
func (ss *Spawners) All() []*Spawner {
	return slices.SortedFunc(maps.Values(ss.byID), func(a, b *Spawner) int { return cmp.Compare(a.Number, b.Number) })
}

// Add returns the spawner with that id, which it makes if there is none.
func (ss *Spawners) Add(id string) *Spawner {
	s := ss.Get(id)
	if s == nil {
		s = ss.file(SpawnerRecord{Number: ss.last + 1, ID: id})
		ss.w.OnUndo(func() { s.removed = true })
		ss.w.markUnsaved(s)
	}
	return s
}

func (ss *Spawners) file(rec SpawnerRecord) *Spawner {
	s := &Spawner{SpawnerRecord: rec}
	ss.last = max(ss.last, rec.Number)
	put(ss.w, ss.byNumber, s.Number, s)
	put(ss.w, ss.byID, s.ID, s)
	return s
}

// Spawner restores a spawner, before its members.
func (r *Restorer) Spawner(rec SpawnerRecord) { r.w.spawners.file(rec) }

// SetRules gives a spawner the content's word on it, or nil.
func (ss *Spawners) SetRules(s *Spawner, rules *pack.Spawner) { assign(ss.w, &s.Rules, rules) }

// SetSchedule changes when a spawner works.
func (ss *Spawners) SetSchedule(s *Spawner, to Schedule) {
	ss.w.markUnsaved(s)
	assign(ss.w, &s.Schedule, to)
}

// Remove despawns a spawner's members and forgets it.
func (ss *Spawners) Remove(s *Spawner) {
	// It is marked first, so that its members' delete hooks find the id free and add nothing to it.
	put(ss.w, ss.byID, s.ID, nil)
	assign(ss.w, &s.removed, true)
	for _, e := range ss.Members(s) {
		ss.Despawn(e)
	}
	put(ss.w, ss.byNumber, s.Number, nil)
	ss.w.markUnsaved(s)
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

// Of returns the spawner that a monster or an item belongs to, or nil.
func (ss *Spawners) Of(e Entity) *Spawner {
	if n := spawnerNumber(e); n != nil && *n != 0 {
		return ss.byNumber[*n]
	}
	return nil
}

// AddMember makes a spawner's new monster or item belong to it.
func (ss *Spawners) AddMember(s *Spawner, e Entity) {
	ss.RemoveMember(e)
	if !s.removed {
		ss.Members(s) // or one that comes back would be listed twice
		ss.w.markUnsaved(e)
		ss.addMember(s, e)
	}
}

// succeed passes a stack's place in its spawner to the part of it that stays on the ground.
func (w *World) succeed(it, heir *Item) {
	if s, suspended := w.spawners.Of(it), it.suspended; s != nil {
		w.spawners.RemoveMember(it)
		w.spawners.AddMember(s, heir)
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
	if w.spawners.Of(it) != nil {
		assign(w, &it.flags, flags)
	}
}

func (ss *Spawners) addMember(s *Spawner, e Entity) {
	if s == nil {
		return
	}
	if it, ok := e.(*Item); ok {
		it.more()
	}
	assign(ss.w, spawnerNumber(e), s.Number)
	assign(ss.w, &s.members, append(s.members, e))
	assign(ss.w, &s.count, s.count+1)
}

// RemoveMember takes a monster or an item from its spawner, which will make another. It reports whether it had one.
func (ss *Spawners) RemoveMember(e Entity) bool {
	s := ss.Of(e)
	if s != nil {
		ss.w.markUnsaved(e)
		assign(ss.w, spawnerNumber(e), 0)
		assign(ss.w, &s.count, s.count-1)
		ss.w.setSuspended(e, false)
	}
	return s != nil
}

// Despawn deletes one of a spawner's members. What may be somebody's is only released: a player's pet, what is
// off the map, a container that holds something, and a stack that has been added to.
func (ss *Spawners) Despawn(e Entity) {
	if !ss.RemoveMember(e) {
		return
	}
	switch e := e.(type) {
	case *Mobile:
		if pet := e.Master() != nil && e.Master().IsPlayer(); e.InWorld() && !pet {
			ss.w.removeMobile(e)
		}
	case *Item:
		if e.OnGround() && len(e.Contents()) == 0 && !e.Is(taken) {
			ss.w.deleteItem(e, true)
		}
	}
}

// Members lists who belongs to a spawner, oldest first. The caller must not change the slice.
func (ss *Spawners) Members(s *Spawner) []Entity {
	if len(s.members) != s.count {
		assign(ss.w, &s.members, slices.DeleteFunc(slices.Clone(s.members), func(e Entity) bool { return *spawnerNumber(e) != s.Number }))
	}
	return s.members
}
