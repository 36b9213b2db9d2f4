package world

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
)

func TestSnapshotsOfLargeVarsFollowEveryChange(t *testing.T) {
	s, dice := newScene(t), rand.New(rand.NewPCG(1, 2))
	root := s.Packs().Vars("big")
	s.must(s.SetVar(root, "ballast", strings.Repeat("x", twinWeight)))
	key := func() Value { return []Value{1.0, 2.0, 3.0, "a", "b", true}[dice.IntN(6)] }
	change := func() {
		table := root
		for dice.IntN(4) > 0 {
			if inner, ok := table.Get(key()).(*Table); ok {
				table = inner
			}
		}
		fresh := NewTable()
		s.must(errors.Join(fresh.Put(key(), NewTable()), fresh.Put(key(), dice.Float64())))
		// A copy of a neighbour may be too deep, and is then refused.
		_ = s.SetVar(table, key(), []Value{nil, dice.Float64(), fresh, fresh, table.Get(key())}[dice.IntN(5)])
	}
	var sameLengths func(a, b *Table) bool
	sameLengths = func(a, b *Table) bool {
		for key, value := range a.All() {
			if inner, ok := value.(*Table); ok && !sameLengths(inner, b.Get(key).(*Table)) {
				return false
			}
		}
		return a.Len() == b.Len()
	}
	for round := range 2000 {
		s.must(s.SetVar(root, "round", float64(round)))
		for range dice.IntN(6) {
			_ = s.Try(func() error {
				for range dice.IntN(4) {
					change()
				}
				return []error{nil, nil, errors.ErrUnsupported}[dice.IntN(3)]
			})
		}
		if round%100 == 50 { // more changes than a twin is worth
			for i := range 5000 {
				s.must(errors.Join(s.SetVar(root, float64(-i-1), true), s.SetVar(root, float64(-i-1), nil)))
			}
		}
		snap, want := s.Saving().TakeSnapshot(), root.copyFor(nil)
		change() // which is too late for this snapshot
		snap.Complete()
		if got := snap.Packs[0].Vars; !got.equal(want) || !sameLengths(got, want) {
			t.Fatalf("snapshot %d differs from the world", round)
		}
	}
}

func TestASnapshotCopiesOnlyWhatChangedInLargeVars(t *testing.T) {
	s, record := newScene(t), NewTable()
	s.must(record.Put("score", 0.0))
	root := Vars(s.bag)
	for i := range 5000 {
		s.must(s.SetVar(root, float64(i), record))
	}
	s.Saving().TakeSnapshot()
	score := 0.0
	made := testing.AllocsPerRun(10, func() {
		score++
		s.must(s.SetVar(root.Get(7.0).(*Table), "score", score))
		snap := s.Saving().TakeSnapshot()
		if snap.Complete(); snap.Items[0].Vars.Get(7.0).(*Table).Get("score") != score {
			t.Fatal("the change is not in the snapshot")
		}
	})
	if made > 100 {
		t.Errorf("a snapshot made %v objects for one change", made)
	}
}
