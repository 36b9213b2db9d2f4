package tests

import (
	"testing"

	"moongate/host/geo"
	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/world"
)

func TestABoatTakesAlongAllThatIsAboardAndEveryClientFollows(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		y := startYard(t)
		sailor, smooth, onlooker := y.Join(protocol, "alice"), y.Join(protocol, "bob"), y.Join(protocol, "carol")
		smooth.SmoothSailing = true
		raft := y.spawn("raft", geo.Point{X: 62, Y: 75}, 1)
		y.put(sailor, geo.Point{X: 62, Y: 75, Z: 1})
		y.put(smooth, geo.Point{X: 62, Y: 76, Z: 1})
		y.put(onlooker, geo.Point{X: 58, Y: 50})
		y.spawn("gold", geo.Point{X: 61, Y: 73, Z: 1}, 50)
		cargo := y.spawn("backpack", geo.Point{X: 63, Y: 77, Z: 1}, 1)
		y.Eval(`local ghost = mobile.spawn("rat", {x=61, y=77, z=1}); ghost.hidden, ghost.frozen = true, true
			mobile.spawn("rat", {x=63, y=73, z=1}).frozen = true`)
		y.Tick(1)

		// It comes into the onlooker's view, passes, and leaves it, while those aboard walk to and fro.
		for step := range 48 {
			sailor.Must(sailor.Say("forward"))
			if step%7 == 3 {
				y.expect("true", `return item.get(%d):sail("east")`, raft) // twice in one tick
			}
			y.Tick(1)
			for _, p := range []*hosttest.Player{sailor, smooth} {
				if step%4 == 0 {
					p.Walk([]geo.Direction{geo.East, geo.West}[step/4%2], 1)
				}
			}
			y.Advance(world.TickLength * 2)
			for _, p := range []*hosttest.Player{sailor, smooth, onlooker} {
				y.agrees(p)
			}
		}
		if at := y.position(cargo); at != (geo.Point{X: 70, Y: 29, Z: 1}) {
			t.Errorf("the cargo is at %v", at)
		}
		if sailor.Denied+smooth.Denied != 0 || sailor.Sails != 41 || onlooker.Sails < 25 {
			t.Errorf("%d steps were denied; %d and %d sails were smooth", sailor.Denied+smooth.Denied, sailor.Sails, onlooker.Sails)
		}
		for range 16 {
			sailor.Must(sailor.Say("forward"))
		}
		if at := y.position(raft); at.Y != 13 || !sailor.Heard("Stopped by obstacle") {
			t.Errorf("the rock let the raft to %v", at)
		}
	})
}

func TestTurningMovingUndoingAndSavingKeepRidersInPlace(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		y := startYard(t)
		sailor, early, late := y.Join(protocol, "alice"), y.Join(protocol, "bob"), y.Join(protocol, "carol")
		raft := y.spawn("raft", geo.Point{X: 61, Y: 50}, 1)
		riders := []world.Serial{sailor.Self, early.Self, late.Self, y.spawn("gold", geo.Point{X: 61, Y: 48, Z: 1}, 5)}
		for _, p := range []*hosttest.Player{sailor, early, late} {
			y.put(p, geo.Point{X: 61, Y: 48, Z: 1})
		}
		allAt := func(x, north int) {
			t.Helper()
			y.Tick(1)
			for _, serial := range riders {
				if at := y.position(serial); at != (geo.Point{X: x, Y: north, Z: 1}) {
					t.Fatalf("%v is at %v, want %d, %d", serial, at, x, north)
				}
			}
		}
		early.Must(early.Logout())
		y.expect("land", `return select(2, item.get(%d):turn("east")).reason`, raft)
		y.expect("true", `return item.get(%d):sail("east")`, raft)
		allAt(62, 48)
		late.Must(late.Logout())
		y.expect("true", `return item.get(%d):turn("east")`, raft)
		allAt(64, 50)
		y.agrees(sailor)

		y.Do(func(w *world.World) {
			before, m := w.Begin(), w.Item(raft).Multi()
			w.Multis().Sail(m, geo.SouthEast, 0)
			if o, err := w.Multis().Turn(m, geo.South); o != nil || err != nil {
				t.Error(o, err)
			}
			w.Rollback(before)
		})
		allAt(64, 50)
		y.expect("east", `return multi.at{x=60, y=50}.footprint.facing`)
		y.agrees(sailor)

		y.Eval(`multi.at{x=60, y=50}:move_to{x=100, y=20, z=0}`)
		allAt(102, 20)
		y.agrees(sailor)

		y.Restart()
		y.expect("1 3", `local raft = item.get(%d); raft:sail("south"); local items, mobiles = raft:aboard(); return #items .. " " .. #mobiles`, raft)
		allAt(102, 21)
		y.expect("east", `return item.get(%d).footprint.facing`, raft)
	})
}

func TestWhatIsLiftedOnAMovingDeckFallsBackOnIt(t *testing.T) {
	t.Parallel()
	y := startYard(t)
	p := y.Join(bot.UO, "alice")
	raft := y.spawn("raft", geo.Point{X: 80, Y: 50}, 1)
	y.put(p, geo.Point{X: 80, Y: 50, Z: 1})
	coins := y.spawn("gold", geo.Point{X: 79, Y: 50, Z: 1}, 5)
	p.Must(p.Lift(coins, 5))
	y.expect("true", `return item.get(%d):sail("east")`, raft)
	p.Must(p.DropAt(coins, geo.Point{X: 84, Y: 50}))
	if at := y.position(coins); at != (geo.Point{X: 80, Y: 50, Z: 1}) {
		t.Errorf("the coins went back to %v", at)
	}
}

func TestABoatTakesNobodyWhereTheyMayNotGo(t *testing.T) {
	t.Parallel()
	files := yardFiles()
	files["content/yard/lua/jail.lua"] = `events.on("travel", function(e)
		if e.cause ~= "multi" then return end
		e.mobile.vars.fare = 1
		if e.mobile.vars.jailed then e.reason = "Jailed."; return false end
	end)`
	y := yard{hosttest.Start(t, hosttest.Options{Files: files}), t}
	p := y.Join(bot.UO, "alice")
	raft := y.spawn("raft", geo.Point{X: 80, Y: 50}, 1)
	y.put(p, geo.Point{X: 80, Y: 49, Z: 1})
	y.expect("false Jailed. nil", `local p = mobile.get(%d); p.vars.jailed = true
		local moved, why = item.get(%d):move_to{x=100, y=20, z=0}; return moved, why, p.vars.fare`, p.Self, raft)
	y.Do(func(w *world.World) {
		w.Movement().Barred = func(_ *world.Mobile, _, to geo.Point) bool { return to.X > 80 }
	})
	y.expect("barred alice", `local _, why = item.get(%d):sail("east"); return why.reason, why.mobile.name`, raft)
	y.expect("barred", `return select(2, item.get(%d):turn("east")).reason`, raft)
	if at := y.position(p.Self); at.X != 80 || y.position(raft).X != 80 {
		t.Errorf("the player was taken to %v", at)
	}
}
