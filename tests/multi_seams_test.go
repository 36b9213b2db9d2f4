package tests

import (
	"strings"
	"testing"
	"time"

	"moongate/host/geo"
	"moongate/host/hosttest/bot"
)

func TestAnOpenDoorShutsWhereItsMultiHasGone(t *testing.T) {
	t.Parallel()
	y := startYard(t)
	alice := y.Join(bot.Sync, "alice")
	hut, door := y.spawn("hut", geo.Point{X: 40, Y: 40}, 1), y.spawn("door_ew", geo.Point{X: 40, Y: 42, Z: 2}, 1)
	y.put(alice, geo.Point{X: 40, Y: 41, Z: 2})
	alice.Must(alice.Use(door))
	if at := y.position(door); at.Y != 43 {
		t.Fatalf("the door has swung to %v", at)
	}
	y.expect("true", `local hut = item.get(%d); return hut:move_to{x=30, y=70, z=0} and hut:turn("east")`, hut)
	y.Advance(21 * time.Second)
	if at := y.position(door); at != (geo.Point{X: 28, Y: 70, Z: 2}) {
		t.Errorf("the door has shut at %v", at)
	}
}

func TestThePlaceOfAnOrderSailsWithTheDeck(t *testing.T) {
	t.Parallel()
	y := startYard(t)
	alice := y.Join(bot.Sync, "alice")
	raft := y.spawn("raft", geo.Point{X: 62, Y: 75}, 1)
	y.put(alice, geo.Point{X: 62, Y: 75, Z: 1})
	y.Eval(`local crew = state.get("crew")
		crew.lookout, crew.guard = mobile.spawn("rat", {x=61, y=73, z=1}), mobile.spawn("rat", {x=63, y=73, z=1})
		ai.order(crew.lookout, {kind="stay", place=crew.lookout.place})
		ai.order(crew.guard, {kind="guard", place=crew.guard.place})`)
	y.Advance(time.Second)
	y.Eval(`local crew = state.get("crew")
		crew.foe = mobile.spawn("orc", {x=63, y=74, z=1})
		crew.foe.max_hits, crew.foe.hits = 5000, 5000
		ai.set_temperament(crew.foe, "still")
		ai.provoke(crew.guard, crew.foe)`)
	y.Tick(1)
	for range 6 {
		y.expect("true", `return item.get(%d):sail("north")`, raft)
		y.expect("true", `local crew = state.get("crew"); return ai.target(crew.guard) == crew.foe`)
	}
	y.Advance(5 * time.Second)
	y.expect("67 67", `local crew = state.get("crew"); return crew.lookout.y .. " " .. ai.order_of(crew.guard).place.y`)
}

func TestNobodyLogsInUnderANewHouseOrInTheSea(t *testing.T) {
	t.Parallel()
	y := startYard(t)
	y.spawn("hut", geo.Point{X: 40, Y: 40}, 1)
	y.spawn("door_ew", geo.Point{X: 41, Y: 39, Z: 2}, 1)
	for name, c := range map[string]struct {
		left   geo.Point
		inside string
	}{
		"floor":   {geo.Point{X: 40, Y: 40}, "false"},
		"wall":    {geo.Point{X: 42, Y: 40}, "false"},
		"sea":     {geo.Point{X: 63, Y: 40, Z: 1}, "false"},
		"owner":   {geo.Point{X: 40, Y: 40, Z: 2}, "true"},
		"crowded": {geo.Point{X: 41, Y: 39, Z: 2}, "true"},
	} {
		p := y.Join(bot.Sync, name)
		y.put(p, c.left)
		p.Must(p.Logout())
		p = y.Join(bot.Sync, name)
		y.expect("true true "+c.inside, `local me = mobile.get(%d)
			return ("%%s %%s %%s"):format(tostring(terrain.standing(me.place).z == me.z), tostring(me:distance{x=%d, y=40} <= 4), tostring(multi.at(me) ~= nil))`, p.Self, c.left.X)
	}
}

func TestAPetThatLoggedOutAboardComesBackAboard(t *testing.T) {
	t.Parallel()
	y := startYard(t)
	alice := y.Join(bot.Sync, "alice")
	raft := y.spawn("raft", geo.Point{X: 62, Y: 75}, 1)
	y.put(alice, geo.Point{X: 62, Y: 75, Z: 1})
	y.expect("true", `local me = mobile.get(%d); ai.set_master(mobile.spawn("summoned_wolf", me.place), me); return true`, alice.Self)
	alice.Must(alice.Logout())
	for range 6 {
		y.expect("true", `return item.get(%d):sail("north")`, raft)
	}
	alice = y.Join(bot.Sync, "alice")
	y.expect("true", `local pet = ai.followers(mobile.get(%d))[1]; return not pet.stowed and multi.at(pet) ~= nil`, alice.Self)
}

func TestAMonsterFindsItsWayRoundAHouseAndInByTheDoorway(t *testing.T) {
	t.Parallel()
	y := startYard(t)
	y.put(y.Join(bot.Sync, "alice"), geo.Point{X: 46, Y: 40})
	y.spawn("hut", geo.Point{X: 40, Y: 40}, 1)
	y.Eval(`local walker = mobile.spawn("rabbit", {x=40, y=36, z=0})
		state.get("walk").er = walker
		ai.order(walker, {kind="go", place={x=40, y=39, z=2}})`)
	for range 200 {
		y.Tick(1)
		if at := y.Eval(`local m = state.get("walk").er; return ai.order_of(m) == nil and m.x .. " " .. m.y .. " " .. m.z`); !strings.Contains(at, "false") {
			if !strings.Contains(at, "40 39 2") {
				t.Errorf("it stopped at %s", at)
			}
			return
		}
	}
	t.Error("it never arrived")
}
