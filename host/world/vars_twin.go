package world

import "maps"

// A large table is too slow to copy for every snapshot. So it is copied once, to a twin that belongs to whoever
// writes the snapshots, and each later snapshot carries only the entries that have changed.
// The world keeps pointers to twins, but never looks inside one that it has handed over.

// twinWeight is the least that an owner's vars weigh before they are given a twin, which doubles their memory.
const twinWeight = 16 << 10

// varSlot is one entry of a table, at any depth.
type varSlot struct {
	table *Table
	key   Value
}

// varEdit brings one entry of a twin up to date.
type varEdit struct {
	twin       *Table
	key, value Value
}

// Complete brings a snapshot's large tables up to date. Whoever reads snapshots calls it first, on each one in
// the order in which they were taken, and has then finished with the one before.
func (snap *Snapshot) Complete() {
	for _, e := range snap.varEdits {
		e.twin.store(e.key, e.value)
	}
	snap.varEdits = nil
}

// noteChange is not undone, since an entry that is saved again as it was does no harm.
func (root *Table) noteChange(t *Table, key Value) {
	if root.changed == nil || t.twin == nil { // a new table is copied whole, as an entry of its parent
		return
	}
	root.changed[varSlot{t, key}] = struct{}{}
	if len(root.changed) > root.weight/64 {
		root.changed = nil // a new twin costs no more, and this bounds what waits for a slow disk
	}
}

// savedVars returns what the snapshot holds for an owner's vars, which may be nil.
func (snap *Snapshot) savedVars(root *Table) *Table {
	if root == nil {
		return nil
	} else if root.changed == nil {
		if root.twinIfLarge(); root.changed == nil {
			return root.copyFor(nil)
		}
		return root.twin
	}
	for slot := range root.changed {
		if slot.table.detached {
			continue
		}
		value := slot.table.entries[slot.key]
		if nested, ok := value.(*Table); ok {
			if nested.twin == nil {
				nested.makeTwin()
			}
			value = nested.twin
		}
		snap.varEdits = append(snap.varEdits, varEdit{slot.table.twin, slot.key, value})
	}
	root.changed = map[varSlot]struct{}{}
	return root.twin
}

// twinIfLarge is also called as a world is restored, so that no tick pays for the first copy.
func (root *Table) twinIfLarge() {
	if root != nil && root.totalWeight() >= twinWeight {
		root.makeTwin()
		root.changed = map[varSlot]struct{}{}
	}
}

func (t *Table) makeTwin() {
	t.twin = &Table{entries: maps.Clone(t.entries), length: t.length}
	for key, v := range t.entries {
		if nested, ok := v.(*Table); ok {
			nested.makeTwin()
			t.twin.entries[key] = nested.twin
		}
	}
}
