package world

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"moongate/host/geo"
	"moongate/host/pack"
)

// mutations each change a fresh scene. They ignore errors, so that they can also run in any order.
func mutations() map[string]func(*scene) {
	return map[string]func(*scene){
		"SpawnItem":     func(s *scene) { s.SpawnItem("door", Ground(at(13, 13)), 1) },
		"DeleteItem":    func(s *scene) { s.DeleteItem(s.bag) },
		"delete a wall": func(s *scene) { s.DeleteItem(s.door) },
		"Consume":       func(s *scene) { s.Consume(s.gold, 1) },
		"Move":          func(s *scene) { s.Move(s.door, Inside(s.bag)) },
		"move a hat":    func(s *scene) { s.Move(s.hat, WornBy(s.bob.mobile, 0)) },
		"move a bag":    func(s *scene) { s.Move(s.bag, Inside(s.pack)) },
		"move a pack":   func(s *scene) { s.Move(s.pack, Inside(s.bag)) },
		"SetAmount":     func(s *scene) { s.SetAmount(s.gold, 7) },
		"SetGraphic":    func(s *scene) { s.SetGraphic(s.bag, wallGraphic) },
		"SetItemHue":    func(s *scene) { s.SetItemHue(s.hat, 33) },
		"SetItemName":   func(s *scene) { s.SetItemName(s.apple, "a pear") },
		"SetItemFlag":   func(s *scene) { s.SetItemFlag(s.door, Invisible, true) },
		"SetMovable":    func(s *scene) { s.SetMovable(s.door, true) },
		"Give":          func(s *scene) { s.Give(s.ann.mobile, "gold", 5) },
		"Backpack":      func(s *scene) { s.Backpack(s.orc) },
		"Take":          func(s *scene) { s.Take(s.ann.mobile, "gold", 100) },
		"PlaceFixture":  func(s *scene) { s.fixtures.Place(fixture(fmt.Sprint(s.lastItem), "door", 12)) },
		"SpawnMobile":   func(s *scene) { s.SpawnMobile("orc", at(16, 16)) },
		"DeleteMobile":  func(s *scene) { s.DeleteMobile(s.orc) },
		"Step":          func(s *scene) { s.Step(s.ann.mobile, geo.East, true) },
		"Walk":          func(s *scene) { s.Walk(s.ann, geo.South, false) },
		"Face":          func(s *scene) { s.Face(s.orc, s.orc.facing.Turn(1)) },
		"Teleport":      func(s *scene) { s.Teleport(s.bob.mobile, at(80, 80)) },
		"SetMobileName": func(s *scene) { s.SetMobileName(s.orc, "Grub") },
		"SetBody":       func(s *scene) { s.SetBody(s.orc, 9) },
		"SetMobileHue":  func(s *scene) { s.SetMobileHue(s.orc, 9) },
		"SetMobileFlag": func(s *scene) { s.SetMobileFlag(s.orc, Hidden, true) },
		"SetStat":       func(s *scene) { s.SetStat(s.orc, Hits, 20); s.SetStat(s.orc, MaxHits, 10) },
		"item vars":     func(s *scene) { s.SetVar(Vars(s.gold), 1.0, "a") },
		"mobile vars":   func(s *scene) { s.SetVar(Vars(s.orc), "copy", Vars(s.gold)) },
		"account vars":  func(s *scene) { s.SetVar(Vars(s.ann.account), "n", 1.0) },
		"pack vars":     func(s *scene) { s.SetVar(s.packs.Vars("base"), true, s.orc.serial) },
		"OpenContainer": func(s *scene) { s.OpenContainer(s.ann, s.bag) },
		"CloseContainer": func(s *scene) {
			s.OpenContainer(s.bob, s.bag)
			s.OpenContainer(s.bob, s.pack)
			s.CloseContainer(s.bag)
		},
		"Lift":            func(s *scene) { s.Lift(s.ann, s.gold.serial, 30) },
		"Drop":            func(s *scene) { s.Lift(s.ann, s.hat.serial, 1); s.Drop(s.ann, s.hat.serial, s.bag.serial, at(5, 5)) },
		"Equip":           func(s *scene) { s.Move(s.hat, Ground(at(15, 15))); s.wear(s.bob, s.hat) },
		"Kick":            func(s *scene) { s.Kick(s.bob, "Goodbye.") },
		"CreateCharacter": func(s *scene) { s.Accounts().CreateCharacter(s.ann.account, Choices{Name: "Eve"}) },
		"SetContent":      func(s *scene) { s.SetContent(s.terrain, &pack.Content{}) },
	}
}

func TestEveryMutatorIsUndone(t *testing.T) {
	for name, mutate := range mutations() {
		t.Run(name, func(t *testing.T) {
			s := newScene(t)
			before, p := s.state(), s.Begin()
			mutate(s)
			if s.state() == before {
				t.Error("nothing changed")
			}
			s.Rollback(p)
			expect(t, "state", s.state(), before)
			expect(t, "changes left to send", len(s.changes.Items)+len(s.changes.Mobiles)+len(s.changes.Notices), 0)
		})
	}
}

func TestRandomNestedTransactions(t *testing.T) {
	all := mutations()
	names := slices.Sorted(maps.Keys(all))
	for seed := range uint64(150) {
		s, r := newScene(t), rand.New(rand.NewPCG(seed, 0))
		var run func(depth int)
		run = func(depth int) {
			for range 6 {
				if depth == 3 || r.IntN(4) > 0 {
					all[names[r.IntN(len(names))]](s)
					continue
				}
				before, p := s.state(), s.Begin()
				if run(depth + 1); r.IntN(2) == 0 {
					s.Commit()
				} else if s.Rollback(p); s.state() != before {
					t.Fatalf("seed %d: got\n%s\nwant\n%s", seed, s.state(), before)
				}
			}
		}
		run(0)
	}
}

func TestEffectsWaitForTheOutermostCommit(t *testing.T) {
	s, log := newScene(t), ""
	effect := func(name string) { s.OnCommit(func() { log += name }) }
	s.Begin()
	effect("a")
	s.must(s.Try(func() error { effect("b"); return nil }))
	s.mustFail(s.Try(func() error { effect("x"); return errors.New("no") }), "no")
	s.OnCommit(func() { s.must(s.Try(func() error { effect("c"); return nil })) })
	effect("d")
	expect(t, "before the commit", log, "")
	s.Commit()
	effect("e")
	expect(t, "effects", log, "abcde")
}

func TestAPanicRollsBack(t *testing.T) {
	s := newScene(t)
	before := s.state()
	defer func() {
		expect(t, "panic", recover(), any("boom"))
		expect(t, "state", s.state(), before)
	}()
	s.Try(func() error { s.DeleteItem(s.pack); panic("boom") })
}

func TestRollbackAllKeepsOnlyWhatCameBefore(t *testing.T) {
	s := newScene(t)
	s.Tell(s.ann.mobile, "kept")
	before := s.state()
	for range 2 {
		s.Begin()
		s.Give(s.ann.mobile, "apple", 1)
		s.Kick(s.bob, "undone")
	}
	s.RollbackAll()
	expect(t, "state", s.state(), before)
	expect(t, "item changes", len(s.changes.Items), 0)
	expect(t, "notices", len(s.notices()), 1)
}

func TestSlotsAndSerials(t *testing.T) {
	s, log := newScene(t), ""
	On(s.Bus(), func(*MobileAdded) { log += "+" })
	On(s.Bus(), func(*MobileRemoved) { log += "-" })
	p := s.Begin()
	undone, _ := s.SpawnMobile("orc", at(1, 1))
	s.Rollback(p)

	s.Begin()
	s.must(s.DeleteMobile(s.orc))
	early, _ := s.SpawnMobile("orc", at(1, 1))
	expect(t, "events before the commit", log, "")
	s.Commit()
	late, _ := s.SpawnMobile("orc", at(1, 1))

	expect(t, "events", log, "-++")
	expect(t, "an undone spawn is deleted", undone.Deleted(), true)
	expect(t, "a serial is reused", early.Serial() == undone.Serial(), false)
	expect(t, "a slot is reused before the commit", early.Slot() == s.orc.Slot(), false)
	expect(t, "slot after the commit", late.Slot(), s.orc.Slot())
}

func TestChangesAreOfferedToTheSaverOnce(t *testing.T) {
	s := newScene(t)
	s.Step(s.orc, geo.West, false) // a wandering monster is not worth a write
	s.SetItemHue(s.gold, 1)
	s.Consume(s.gold, 1)
	s.Step(s.ann.mobile, geo.North, false)
	s.saving.MarkWalkers(true)
	s.DeleteItem(s.apple)
	expect(t, "unsaved", slices.Equal(s.saving.takeUnsaved(), []Saved{s.gold, s.ann.mobile, s.apple}), true)
	expect(t, "unsaved again", len(s.saving.takeUnsaved()), 0)
}
