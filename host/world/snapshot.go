package world

import (
	"moongate/host/geo"
	"moongate/host/pack"
)

// Snapshot is what has changed since the last one. It shares nothing that the world will change, so any goroutine may read it,
// after calling Complete.
type Snapshot struct {
	Clock
	Items           []ItemRecord
	Mobiles         []MobileRecord
	Accounts        []AccountRecord
	Packs           []PackRecord
	NamedTimers     []NamedTimerRecord
	Notes           []NoteRecord
	Spawners        []SpawnerRecord
	GoneSpawners    []int32
	Gone            []Serial
	GoneNamedTimers []int64
	Ledger          []LedgerEntry
	// LedgerDropped counts the entries that found no room while they waited.
	LedgerDropped int

	varEdits []varEdit
}

// Clock is a world's time and the last of each kind of number that it has given out.
type Clock struct {
	Tick                 uint64
	LastItem, LastMobile Serial
	LastNamedTimer       int64
}

// ItemRecord is all that is saved of an item.
type ItemRecord struct {
	Template *pack.Item
	Serial   Serial
	// Parent is a container, a mobile, or 0 for the ground. On a mobile, Layer 0 is its cursor.
	Parent        Serial
	Layer         pack.Layer
	Flags         ItemFlag
	Amount        uint16
	Graphic, Hue  uint16
	At            geo.Point
	Name, Fixture string
	Spawner       int32
	Decays        uint64 // a tick; 0 is never
	Vars          *Table
	Params        Params
}

// MobileRecord is all that is saved of a mobile.
type MobileRecord struct {
	Template     *pack.Mobile
	Serial       Serial
	Facing       geo.Direction
	Flags        MobileFlag
	Body, Hue    uint16
	At, Home     geo.Point
	Spawner      int32
	Name         string
	Stats        map[Stat]int // those that no longer follow the template
	Vars         *Table
	Params       Params
	Ties         *Ties         // nil if it has none
	Instructions *Instructions // likewise
	// Account and Character are "" for a monster.
	Account, Character string
}

// AccountRecord is what a world saves of an account.
type AccountRecord struct {
	Name string
	Role Role
	Vars *Table
}

// PackRecord is a pack's saved data.
type PackRecord struct {
	Name, Version string
	Vars          *Table
}

// NamedTimerRecord is a saved named timer. Due and Period are in ticks.
type NamedTimerRecord struct {
	ID           int64
	Handler, Key string
	Due, Period  uint64
	Args         *Table
}

// Saved is anything that has vars and a place in the save: an entity, an account, a named timer or a pack's data.
type Saved interface {
	unsavedMark() *bool
	varsSlot() **Table
}

// Saving tracks what has changed since the last snapshot, and fills a new world from a save.
type Saving struct {
	w       *World
	unsaved []Saved
}

// Saving returns the world's side of saving and restoring.
func (w *World) Saving() *Saving { return &w.saving }

// MarkUnsaved has the next snapshot include something. Mutators do it themselves, except for steps.
func (sv *Saving) MarkUnsaved(s Saved) { sv.w.markUnsaved(s) }

func (w *World) markUnsaved(s Saved) {
	if it, ok := s.(*Item); ok {
		w.windows.ItemChanged(it) // every change to an item passes here, its vars included
	}
	if mark := s.unsavedMark(); !*mark {
		*mark = true
		w.saving.unsaved = append(w.saving.unsaved, s)
	}
}

// takeUnsaved returns what has changed or been deleted since the last call, each once.
func (sv *Saving) takeUnsaved() []Saved {
	list := sv.unsaved
	sv.unsaved = nil
	for _, s := range list {
		*s.unsavedMark() = false
	}
	return list
}

// TakeSnapshot copies what has changed. It is called outside any transaction.
func (sv *Saving) TakeSnapshot() *Snapshot {
	w := sv.w
	snap := &Snapshot{
		Clock:  Clock{Tick: w.tick, LastItem: w.lastItem, LastMobile: w.lastMobile, LastNamedTimer: w.namedTimers.last},
		Ledger: w.ledger.pending, LedgerDropped: w.ledger.dropped,
	}
	w.ledger.pending, w.ledger.dropped = nil, 0
	changed := sv.takeUnsaved()
	items := 0
	for _, s := range changed {
		if _, ok := s.(*Item); ok {
			items++
		}
	}
	snap.Items, snap.Mobiles = make([]ItemRecord, 0, items), make([]MobileRecord, 0, len(changed)-items)
	for _, s := range changed {
		if e, ok := s.(Entity); ok && e.Deleted() {
			if w.Entity(e.Serial()) == nil { // a traveller may be back under its serial
				snap.Gone = append(snap.Gone, e.Serial())
			}
			continue
		}
		switch s := s.(type) {
		case *Item:
			snap.Items = append(snap.Items, s.record(snap.savedVars))
		case *Mobile:
			snap.Mobiles = append(snap.Mobiles, s.record(snap.savedVars))
		case *Account:
			snap.Accounts = append(snap.Accounts, AccountRecord{Name: s.name, Role: s.role, Vars: snap.savedVars(s.vars)})
		case *packData:
			snap.Packs = append(snap.Packs, PackRecord{Name: s.name, Version: s.version, Vars: snap.savedVars(s.vars)})
		case *note:
			snap.Notes = append(snap.Notes, s.NoteRecord)
		case *Spawner:
			if s.removed {
				snap.GoneSpawners = append(snap.GoneSpawners, s.Number)
			} else {
				snap.Spawners = append(snap.Spawners, s.SpawnerRecord)
			}
		case *NamedTimer:
			if s.stopped {
				snap.GoneNamedTimers = append(snap.GoneNamedTimers, s.id)
			} else {
				snap.NamedTimers = append(snap.NamedTimers, s.record(snap.savedVars))
			}
		}
	}
	return snap
}

// copyVars is for a record that is not a snapshot's.
func copyVars(t *Table) *Table { return t.copyFor(nil) }

func (a *NamedTimer) record(vars func(*Table) *Table) NamedTimerRecord {
	return NamedTimerRecord{ID: a.id, Handler: a.handler, Key: a.key, Due: a.due, Period: a.period, Args: vars(a.args)}
}

func (it *Item) record(vars func(*Table) *Table) ItemRecord {
	r := ItemRecord{
		Template: it.kind.template, Serial: it.serial, Layer: it.layer, Flags: it.flags,
		Amount: it.amount, Graphic: it.graphic, Hue: it.hue, At: it.at.point(), Decays: it.decayTick(), Params: it.OwnParams(),
	}
	if it.container != nil {
		r.Parent = it.container.serial
	} else if it.mobile != nil {
		r.Parent = it.mobile.serial
	}
	if x := it.extra; x != nil {
		r.Name, r.Fixture, r.Spawner, r.Vars = x.name, x.fixture, x.spawner, vars(x.vars)
	}
	return r
}

func (m *Mobile) record(vars func(*Table) *Table) MobileRecord {
	r := MobileRecord{
		Template: m.kind.template, Serial: m.serial, Facing: m.facing, Flags: m.flags,
		Body: m.body, Hue: m.hue, At: m.at.point(), Home: m.home.point(), Spawner: m.spawner, Params: m.OwnParams(),
	}
	if m.character != nil {
		r.Account, r.Character = m.character.account.name, m.character.id
	}
	if x := m.extra; x != nil {
		r.Name, r.Vars, r.Ties, r.Instructions = x.name, vars(x.vars), x.ties, x.instructions
		for s := range statCount {
			if x.ownStats&(1<<s) != 0 {
				if r.Stats == nil {
					r.Stats = map[Stat]int{}
				}
				r.Stats[s] = int(x.stats[s])
			}
		}
	}
	return r
}
