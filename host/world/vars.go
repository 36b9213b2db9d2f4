package world

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"maps"
	"math"
	"slices"
	"strings"
)

// Value is plain data: nil, a bool, a float64, a string, the Serial of an entity, or a *Table.
// A key is any of those but nil and a table.
type Value = any

// Table is plain data that the host owns, so that changes to it can be undone and saved.
// Storing a table in another stores a copy, which rules out cycles and sharing.
type Table struct {
	entries  map[Value]Value
	length   int    // keys 1 to length are all present
	owner    Saved  // nil if it is not saved
	root     *Table // nil for the outermost table
	weight   int    // roughly its bytes, at all levels; kept for the outermost table, and 0 until first needed
	depth    int
	twin     *Table               // see vars_twin.go
	changed  map[varSlot]struct{} // since the last snapshot; nil unless this is an outermost table whose twin is in use
	detached bool                 // it was replaced in its parent, so a write would go nowhere
}

// NewTable makes a table that belongs to nothing and is not saved.
func NewTable() *Table { return new(Table) }

// Vars is the saved table of an item, a mobile or an account.
func Vars(owner Saved) *Table {
	slot := owner.varsSlot()
	if *slot == nil {
		*slot = &Table{owner: owner}
	}
	return *slot
}

// Get returns the value under key, or nil.
func (t *Table) Get(key Value) Value { return t.entries[key] }

// Len is the length of the list part: how many of the keys 1, 2, 3... are present in a row.
func (t *Table) Len() int { return t.length }

// Size is how many keys the table has.
func (t *Table) Size() int { return len(t.entries) }

// Keys lists the keys in a fixed order: numbers, strings, serials, then booleans.
func (t *Table) Keys() []Value { return slices.SortedFunc(maps.Keys(t.entries), CompareKeys) }

// All visits the entries in no fixed order.
func (t *Table) All() iter.Seq2[Value, Value] { return maps.All(t.entries) }

// CompareKeys is the order of Keys.
func CompareKeys(a, b Value) int {
	if a, ok := a.(string); ok {
		if b, ok := b.(string); ok {
			return strings.Compare(a, b)
		}
	}
	rank := func(key Value) (kind int, number float64, text string) {
		switch key := key.(type) {
		case float64:
			return 0, key, ""
		case string:
			return 1, 0, key
		case Serial:
			return 2, float64(key), ""
		}
		return 3, 0, fmt.Sprint(key)
	}
	kindA, numberA, textA := rank(a)
	kindB, numberB, textB := rank(b)
	return cmp.Or(cmp.Compare(kindA, kindB), cmp.Compare(numberA, numberB), cmp.Compare(textA, textB))
}

// Put fills in a table from NewTable while it is being built. It cannot be undone, and takes a table value as it is.
func (t *Table) Put(key, value Value) error {
	if err := checkEntry(key, value); err != nil {
		return err
	}
	t.store(key, value)
	return nil
}

// SetVar stores a value in a table; nil removes the key.
func (w *World) SetVar(t *Table, key, value Value) error {
	if err := checkEntry(key, value); err != nil {
		return err
	}
	if e, ok := t.owner.(Entity); ok && e.Deleted() {
		return errDeleted(e)
	}
	if t.detached {
		return errors.New("this table was replaced or removed in its parent, so the change would be lost; read it again first")
	}
	old := t.entries[key]
	if old == value {
		return nil
	}
	if nested, ok := value.(*Table); ok {
		if _, err := nested.checkSize(t.depth+1, 0); err != nil {
			return err
		}
	}
	root := cmp.Or(t.root, t)
	weight, growth := root.totalWeight(), weighEntry(key, value)-weighEntry(key, old)
	if growth > 0 && weight+growth > maxWeight {
		return fmt.Errorf("that would be more than the limit of %d MiB of data in one place", maxWeight>>20)
	}
	if nested, ok := value.(*Table); ok {
		value = nested.copyAt(t.owner, root, t.depth+1)
	}
	assign(w, &root.weight, weight+growth)
	t.replace(key, old, value)
	root.noteChange(t, key)
	w.OnUndo(func() { t.replace(key, value, old) })
	if t.owner != nil {
		w.markUnsaved(t.owner)
	}
	return nil
}

func checkEntry(key, value Value) error {
	switch key := key.(type) {
	case float64:
		if math.IsNaN(key) {
			return errors.New("a key cannot be NaN")
		}
	case string, bool, Serial:
	default:
		return errors.New("a key must be a string, a number, a boolean or a handle")
	}
	switch value.(type) {
	case nil, bool, float64, string, Serial, *Table:
		return nil
	}
	return fmt.Errorf("a %T is not plain data", value)
}

func (t *Table) replace(key, old, value Value) {
	setDetached(old, true)
	setDetached(value, false)
	t.store(key, value)
}

// Detached reports whether the table has been replaced or removed in its parent.
func (t *Table) Detached() bool { return t.detached }

func setDetached(v Value, detached bool) {
	if t, ok := v.(*Table); ok {
		t.detached = detached
		for _, inner := range t.entries {
			setDetached(inner, detached)
		}
	}
}

func (t *Table) store(key, value Value) {
	if value == nil {
		delete(t.entries, key)
		if n, ok := key.(float64); ok && n >= 1 && n <= float64(t.length) && n == math.Trunc(n) {
			t.length = int(n) - 1
		}
		return
	}
	if t.entries == nil {
		t.entries = map[Value]Value{}
	}
	t.entries[key] = value
	if n, ok := key.(float64); ok && n == float64(t.length+1) {
		for t.entries[float64(t.length+1)] != nil {
			t.length++
		}
	}
}

// copyFor copies an entity's vars, which may be nil, for another entity.
func (t *Table) copyFor(owner Saved) *Table {
	if t == nil {
		return nil
	}
	return t.copyAt(owner, nil, 0)
}

func (t *Table) copyAt(owner Saved, root *Table, depth int) *Table {
	c := &Table{entries: maps.Clone(t.entries), length: t.length, owner: owner, root: root, depth: depth}
	for key, v := range c.entries {
		if nested, ok := v.(*Table); ok {
			c.entries[key] = nested.copyAt(owner, cmp.Or(root, c), depth+1)
		}
	}
	return c
}

// equal compares contents; a nil table is an empty one.
func (t *Table) equal(other *Table) bool {
	if t == nil || other == nil {
		return (t == nil || len(t.entries) == 0) && (other == nil || len(other.entries) == 0)
	}
	return maps.EqualFunc(t.entries, other.entries, func(a, b Value) bool {
		if nested, ok := a.(*Table); ok {
			twin, ok := b.(*Table)
			return ok && nested.equal(twin)
		}
		return a == b
	})
}
