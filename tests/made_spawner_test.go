package tests

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"moongate/host/geo"
	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

func TestAMadeSpawnerIsEditedUndoneAndSaved(t *testing.T) {
	t.Parallel()
	s := startPlaced(t, `{"type": "mobile", "id": "test_goat", "body": 209}`)
	census := func(want string) {
		t.Helper()
		s.Tick(2)
		wantPlaced(t, s, `local all = spawner.members("pen"); return #mobile.near(field, 255), #all, all[1] and all[1].template.id`, want)
	}
	const add = `spawner.add{id="Pen", location={x=20, y=20, map=1}, count=3, min_delay=5, entries={{mobile="test_goat"}}}`
	runAndUndo(t, s, add)
	census("0 0 nil")
	s.Eval(add)
	census("3 3 test_goat")
	runAndUndo(t, s, `spawner.update("pen", {count=1}); spawner.remove("pen")`)
	census("3 3 test_goat")
	first := s.Eval(`spawner.update("pen", {count=2, minDelay=7}); return spawner.members("pen")[1].id`)
	census("2 2 test_goat")

	editPlaced(t, s, "") // its template goes missing
	s.Restart()
	census("2 2 test_goat")
	editPlaced(t, s, `{"type": "mobile", "id": "test_goat", "body": 209},
		{"type": "spawner", "id": "pen", "map": 1, "location": [90, 90], "entries": "test_cow"}`)
	if got := s.Reload().String(); !strings.Contains(got, "already made in the game") {
		t.Errorf("the reload says %q", got)
	}
	census("2 2 test_goat")
	wantPlaced(t, s, `return spawner.members("pen")[1].id, spawner.get("pen").fields.minDelay`, first+" 7")
	wantPlaced(t, s, `return spawner.remove("pen"), spawner.remove("pen")`, "true false")
	census("1 1 test_cow")
	s.Restart()
	census("1 1 test_cow")
}

func TestAMadeSpawnerFollowsItsRegionAndMayRemoveItself(t *testing.T) {
	t.Parallel()
	s := startPlaced(t, `{"type": "mobile", "id": "test_goat", "body": 209, "teams": ["goats"]}`)
	s.Eval(`region.add{id="bed", map=1, area={{x1=20, y1=20, x2=20, y2=20}}}
		spawner.add{id="crop", map=1, location={20, 20}, region="bed", entries={{item="dagger"}}}
		region.add{id="garden", map=1, area={{x1=50, y1=0, x2=70, y2=99}}, barred={"goats"}}
		spawner.add{id="goats", map=1, location={60, 60}, entries="test_goat"}`)
	s.Tick(2)
	s.Eval(`region.update("bed", {area={{x1=30, y1=20, x2=30, y2=20}}})`)
	s.Tick(3)
	wantPlaced(t, s, `local all = item.near(field, 255); return #all, all[1].x, #mobile.near(field, 255)`, "1 30 0")
	s.Eval(`region.remove("bed"); spawner.remove("goats")
		events.on("spawn", function() spawner.remove("once") end)
		spawner.add{id="once", map=1, location={60, 60}, count=9, entries="test_hen"}`)
	s.Tick(3)
	wantPlaced(t, s, `return #spawner.members("crop"), spawner.get("once"), #mobile.near(field, 255)`, "1 nil 0")
}

func TestNoHandlingMakesASpawnerPileThingsUp(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := startPlaced(t, `{"type": "spawner", "id": "hoard", "map": 1, "location": [20, 20], "homeRange": 0, "minDelay": 1, "entries": [{"item": "gold", "amount": 25}]},
			{"type": "spawner", "id": "box", "map": 1, "location": [21, 21], "homeRange": 0, "minDelay": 1, "entries": [{"item": "backpack"}]}`)
		p := s.Join(protocol, "alice")
		s.Eval(fmt.Sprintf("mobile.get(%d):move_to{x = 21, y = 20, map = 1}", p.Self))
		s.Tick(1)
		at := func(x int) *bot.Item {
			return p.Select(func(it *bot.Item) bool { return it.OnGround() && it.At.X == x })[0]
		}
		lift := func(amount int) *bot.Item {
			it := at(20)
			p.Must(p.Lift(it.Serial, amount))
			return it
		}
		lies := func(want string) {
			t.Helper()
			s.Advance(3 * time.Second)
			wantPlaced(t, s, `local all = item.near({x=20, y=20, map=1}, 0)
				return #item.near(field, 99), all[1].amount, all[1].spawner, #spawner.members("hoard")`, want)
		}
		for _, amount := range []int{25, 10} {
			it := lift(amount)
			s.Advance(3 * time.Second)
			p.Must(p.DropAt(it.Serial, geo.Point{X: 99, Y: 99, Map: 1}))
			lies("2 25 hoard 1")
			lift(amount)
			p.Must(p.Logout())
			lies("2 25 hoard 1")
			p = s.Join(protocol, "alice")
			s.Tick(1)
		}
		box := at(21).Serial
		p.Must(p.DropOn(lift(10).Serial, box))
		lies("2 15 hoard 1")
		p.Must(p.DropOn(lift(15).Serial, box))
		lies("2 25 hoard 1")

		// A stack that a player has added to still counts, and is theirs when the spawner goes.
		part := lift(5)
		s.Tick(1)
		p.Must(p.DropOn(part.Serial, at(20).Serial))
		lies("2 25 hoard 1")
		wantPlaced(t, s, `local copy = spawner.members("hoard")[1]:clone{x=200, y=200, map=1}; return copy.spawner`, "nil")
		editPlaced(t, s, "")
		lies("2 25 nil 0")
	})
}

func TestACrashLeavesASpawnerWhatWasNotLifted(t *testing.T) {
	t.Parallel()
	for amount, want := range map[int]string{10: "1 15 1", 25: "1 25 1"} {
		s := hosttest.Start(t, hosttest.Options{})
		p := s.Join(bot.UO, "alice")
		s.Eval(`spawner.add{id="hoard", location=session.all()[1].player, homeRange=0, minDelay=1, entries={{item="gold", amount=25}}}`)
		s.Tick(2)
		p.Must(p.Lift(p.Select(func(it *bot.Item) bool { return it.OnGround() && it.Amount == 25 })[0].Serial, amount))
		p.Must(s.Save())
		crashed := hosttest.Start(t, hosttest.Options{Files: saveFiles(t, filepath.Join(s.Dir, "save"))})
		crashed.Advance(3 * time.Second)
		wantPlaced(t, crashed, `local all = spawner.members("hoard"); return #all, all[1].amount, #item.near(all[1], 0)`, want)
		if got := crashed.Join(bot.UO, "alice").Status.Gold; int(got) != 100+amount {
			t.Errorf("with %d on the cursor, the player has %d gold", amount, got)
		}
	}
}

func TestASpawnerCountsPetsButDoesNotDeleteThem(t *testing.T) {
	t.Parallel()
	s := startPlaced(t, "")
	p := s.Join(bot.UO, "alice")
	s.Eval(`spawner.add{id="pen", map=1, location={20, 20}, count=3, minDelay=1, entries="test_hen"}`)
	s.Tick(2)
	s.Eval(fmt.Sprintf(`local me, all = mobile.get(%d), spawner.members("pen")
		ai.set_master(all[1], me); all[2]:stow(); me.vars.stabled = all[2]`, p.Self))
	s.Advance(5 * time.Second)
	wantPlaced(t, s, `return #mobile.near(field, 255), #spawner.members("pen")`, "2 3")
	wantPlaced(t, s, fmt.Sprintf(`spawner.remove("pen"); mobile.get(%d).vars.stabled:move_to{x=9, y=9, map=1}
		return #mobile.near(field, 255)`, p.Self), "2")
}
