package world

import (
	"fmt"
	"slices"
	"testing"

	"moongate/host/geo"
	"moongate/host/internal/load/terrain"
	"moongate/host/service/phrase"
)

func TestSectorsAgreeWithASearch(t *testing.T) {
	s := newScene(t)
	anywhere := func() geo.Point { return at(s.rand.IntN(100), s.rand.IntN(100)) }
	for range 100 {
		s.must(second(s.SpawnMobile("orc", anywhere())))
	}
	all := slices.Collect(s.Mobiles())
	for round := range 300 {
		if round == 150 {
			s.SetContent(terrain.Flat(300, 200), s.content)
		}
		for _, m := range all {
			s.Step(m, geo.Direction(s.rand.IntN(8)), false)
		}
		s.must(s.Teleport(all[round%3], anywhere()))
		centre := anywhere()
		area := geo.Around(centre, s.rand.IntN(40))
		want := slices.DeleteFunc(slices.Clone(all), func(m *Mobile) bool { return !area.Contains(m.Position()) })
		got := serials(slices.Collect(s.MobilesIn(area)))
		slices.Sort(got)
		expect(t, "mobiles", fmt.Sprint(got), fmt.Sprint(serials(want)))
		nearest := min(centre.Distance(s.ann.mobile.Position()), centre.Distance(s.bob.mobile.Position()))
		if near := s.PlayerNear(centre); nearest <= 32 && !near || nearest >= 48 && near {
			t.Fatalf("a player is %d tiles away, but near is %t", nearest, near)
		}
	}
	expect(t, "mobiles on another map", len(slices.Collect(s.MobilesIn(geo.Around(geo.Point{Map: 9}, 500)))), 0)
}

func TestItemsBlockStepsAndSight(t *testing.T) {
	s := newScene(t)
	blocks := func(why string, want bool) {
		t.Helper()
		_, open := s.Movement().CanStep(nil, at(15, 16), geo.South, geo.Walk)
		expect(t, why+" blocks a step", !open, want)
		expect(t, why+" blocks sight", !s.SeesPoint(s.ann.mobile, at(15, 19)), want)
	}
	blocks("a door", true)
	s.SetGraphic(s.door, 1)
	blocks("an open door", false)
	s.SetGraphic(s.door, 0)
	blocks("a door shut again", true)
	s.SetItemFlag(s.door, Invisible, true)
	blocks("an invisible door", false)
	s.SetItemFlag(s.door, Invisible, false)
	blocks("a visible door", true)
	next := sceneContent()
	next.Items["door"].Graphic = 1
	s.SetContent(s.terrain, next)
	blocks("a door with a new template", false)
}

func TestWalk(t *testing.T) {
	s := newScene(t)
	ann := s.ann.mobile
	walk := func(d geo.Direction, ok bool, end geo.Point) {
		t.Helper()
		expect(t, "accepted", s.Walk(s.ann, d, false), ok)
		expect(t, "position", ann.Position(), end)
	}
	walk(geo.East, true, at(15, 15)) // a turn
	walk(geo.East, true, at(16, 15))
	walk(geo.East, false, at(16, 15))

	s.Face(ann, geo.West)
	trap := s.spawn("apple", Ground(at(15, 15)), 1)
	s.hook(trap, HookStepOn, refuse)
	walk(geo.West, false, at(16, 15))
	s.hook(trap, HookStepOn, func(*ItemHook) { s.must(s.Teleport(ann, at(50, 50))) })
	walk(geo.West, false, at(50, 50))
	s.SetMobileFlag(ann, Frozen, true)
	walk(geo.West, false, at(50, 50))
}

func TestStats(t *testing.T) {
	s := newScene(t)
	for _, step := range []struct {
		stat        Stat
		value, hits int
	}{{Hits, 99, 30}, {MaxHits, 50, 30}, {MaxHits, 20, 20}, {MaxHits, 40, 20}, {Hits, -4, 0}} {
		s.SetStat(s.orc, step.stat, step.value)
		expect(t, "hits", s.orc.Stat(Hits), step.hits)
	}
}

func TestHitsStayWithinAReloadedMaximum(t *testing.T) {
	s := newScene(t)
	s.SetStat(s.orc, Hits, 25)
	weaker := sceneContent()
	weaker.Mobiles["orc"].Hits = 10
	s.SetContent(s.terrain, weaker)
	expect(t, "hits", s.orc.Stat(Hits), 10)
}

func TestANewLoginEndsTheOldSession(t *testing.T) {
	s := newScene(t)
	ann := s.ann.mobile
	s.Lift(s.ann, s.gold.serial, 5)
	again := s.OpenSession(1, "test")
	s.SignIn(again, "ANN", RolePlayer)
	expect(t, "ended", s.ann.Ended() && !ann.InWorld(), true)
	s.Enter(again, again.Account().Characters()[0])
	expect(t, "gold", again.Mobile().count("gold"), 100)
}

func TestCharacterRules(t *testing.T) {
	s := newScene(t)
	create := func(name string) error {
		return second(s.Accounts().CreateCharacter(s.ann.account, Choices{Name: name}))
	}
	for _, name := range []string{"", "A", "9 Lives", "a<b>", "Abcdefghijabcdefghijabcdefghijk"} {
		expect(t, name, create(name), error(phrase.BadName.With(2, 30)))
	}
	On(s.Bus(), func(e *CharacterCreated) {
		s.must(second(s.Give(e.Player, "gold", 1)))
		e.Cancelled = e.Choices.Name == "Lord British"
	})
	before := s.state()
	expect(t, "a refused name", create(" Lord   British "), error(phrase.BadName.With(2, 30)))
	expect(t, "state", s.state(), before)
	for i := range MaxCharacters - 1 {
		s.must(create("Zoë d'Arc " + string(rune('a'+i))))
	}
	expect(t, "one too many", create("Eve"), error(phrase.NoFreeSlot))
	s.must(s.Accounts().DeleteCharacter(s.ann.account.characters[1]))
	s.must(create("Eve"))
}

func TestARoleThatChangedBetweenLoginsIsSaved(t *testing.T) {
	s := newScene(t)
	s.saving.TakeSnapshot()
	s.SignIn(s.OpenSession(99, "test"), s.ann.account.name, RoleGM)
	if saved := s.saving.TakeSnapshot().Accounts; len(saved) != 1 || saved[0].Role != RoleGM {
		t.Errorf("saved %v", saved)
	}
}
