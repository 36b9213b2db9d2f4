package world

import (
	"fmt"
	"math"
	"testing"
)

func TestVarsHoldOnlyPlainData(t *testing.T) {
	s := newScene(t)
	vars := Vars(s.apple)
	s.mustFail(s.SetVar(vars, nil, 1.0), "a key must be")
	s.mustFail(s.SetVar(vars, NewTable(), 1.0), "a key must be")
	s.mustFail(s.SetVar(vars, math.NaN(), 1.0), "NaN")
	s.mustFail(s.SetVar(vars, "f", func() {}), "not plain data")
	s.DeleteItem(s.apple)
	s.mustFail(s.SetVar(vars, "late", true), "has been deleted")
	expect(t, "keys", len(vars.Keys()), 0)
}

func TestKeysAndLength(t *testing.T) {
	s, table := newScene(t), NewTable()
	for _, key := range []Value{true, "b", 3.0, Serial(7), 1.0, "a", 1.5} {
		s.must(s.SetVar(table, key, "x"))
	}
	expect(t, "keys", fmt.Sprintf("%v", table.Keys()), "[1 1.5 3 a b 0x00000007 true]")
	expect(t, "length with a gap", table.Len(), 1)
	s.must(s.SetVar(table, 2.0, false))
	expect(t, "length", table.Len(), 3)
	p := s.Begin()
	s.must(s.SetVar(table, 1.0, nil))
	expect(t, "length without the first", table.Len(), 0)
	s.Rollback(p)
	expect(t, "length after undo", table.Len(), 3)
}

func TestNestedTablesAreCopies(t *testing.T) {
	s, source := newScene(t), NewTable()
	vars := Vars(s.orc)
	s.must(source.Put("n", 1.0))
	s.must(s.SetVar(vars, "quest", source))
	s.must(s.SetVar(source, "n", 2.0))
	quest := vars.Get("quest").(*Table)
	expect(t, "n", quest.Get("n"), Value(1.0))

	s.saving.takeUnsaved()
	s.must(s.SetVar(quest, "n", 3.0))
	expect(t, "owners to save", len(s.saving.takeUnsaved()), 1)

	p := s.Begin()
	s.must(s.SetVar(vars, "quest", nil))
	s.mustFail(s.SetVar(quest, "n", 4.0), "would be lost")
	s.Rollback(p)
	s.must(s.SetVar(quest, "n", 4.0))
}

func TestNestingIsBounded(t *testing.T) {
	s, table := newScene(t), NewTable()
	for range MaxDepth {
		s.must(s.SetVar(table, "self", table))
	}
	s.mustFail(s.SetVar(table, "self", table), "32 deep")
}

func TestCopyingIsBounded(t *testing.T) {
	// Each round doubles the table while adding just one level.
	s, table := newScene(t), NewTable()
	var err error
	for i := 0.0; err == nil && i < 22; i++ {
		err = s.SetVar(table, i, table)
	}
	s.mustFail(err, "entries at most")

	shared := NewTable()
	for range MaxDepth - 1 {
		outer := NewTable()
		s.must(outer.Put("left", shared))
		s.must(outer.Put("right", shared))
		shared = outer
	}
	s.mustFail(s.SetVar(NewTable(), "tree", shared), "entries at most")
}

func TestASplitStackHasItsOwnVars(t *testing.T) {
	s := newScene(t)
	s.must(s.SetVar(Vars(s.gold), "mint", "Britain"))
	s.Lift(s.ann, s.gold.serial, 1)
	s.must(s.SetVar(Vars(s.gold), "mint", "Yew"))
	expect(t, "the rest", Vars(s.pack.Contents()[0]).Get("mint"), Value("Britain"))
}

func TestVarsAreBoundedInBytes(t *testing.T) {
	s := newScene(t)
	vars, megabyte := Vars(s.gold), string(make([]byte, 1<<20))
	s.must(s.SetVar(vars, "list", NewTable()))
	list := vars.Get("list").(*Table)
	for i := range 63 {
		s.must(s.SetVar(list, float64(i), megabyte))
	}
	s.mustFail(s.SetVar(vars, "more", megabyte), "that would be more than the limit of 64 MiB of data in one place")
	s.must(s.SetVar(vars, "list", nil))
	s.must(s.SetVar(vars, "more", megabyte))
}
