package tests

import (
	"testing"

	"moongate/host/geo"
	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/world"
)

var movementFiles = map[string]string{
	"content/base/movement.json": `[
		{"type": "item", "id": "cask", "itemId": "0x0E77"},
		{"type": "item", "id": "snare", "itemId": "0x0F0E", "scriptId": "snare"},
		{"type": "item", "id": "ward", "itemId": "0x0F0E", "scriptId": "ward"},
		{"type": "mobile", "id": "hound", "body": 225, "ai": "aggressive"},
		{"type": "mobile", "id": "eel", "body": 150, "ai": "aggressive", "moves": "swim", "pace": 150}]`,
	"lua/movement.lua": `
		function on_item_snare_monster_step_on(ctx) ctx.player.frozen = true end
		function on_item_snare_step_on(ctx) ctx.player:tell("only for monsters") end
		function on_item_ward_monster_step_on() return false end`,
}

func spawnAt(t *testing.T, s *hosttest.Shard, template string, at geo.Point) (m *world.Mobile) {
	t.Helper()
	var err error
	if s.Do(func(w *world.World) { m, err = w.SpawnMobile(template, at) }); err != nil {
		t.Fatal(err)
	}
	return m
}

func placeOfMobile(s *hosttest.Shard, m *world.Mobile) (at geo.Point) {
	s.Do(func(*world.World) { at = m.Position() })
	return at
}

func TestAGhostPassesDoorsAndLightItems(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{Files: movementFiles})
		p := s.Join(protocol, "alice")
		s.Eval(`item.spawn("placed_door", {x = 141, y = 190, z = 0}).graphic = 0x0675
			item.spawn("cask", {x = 142, y = 190})
			item.spawn("cask", {x = 144, y = 190}).movable = false`)
		if p.Walk(east, 1); p.Denied != 1 {
			t.Fatalf("the living got to %v", p.At)
		}
		s.Do(func(w *world.World) { w.SetMobileFlag(w.Mobile(p.Self), world.Dead, true) })
		if p.Walk(east, 4); p.Denied != 2 || truePlace(s, p) != offset(start, 3, 0) {
			t.Errorf("%d steps were denied, and the ghost is at %v", p.Denied, truePlace(s, p))
		}
	})
}

func TestAPlayersPaceReachesTheClientAndHolds(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{})
		p := s.Join(protocol, "alice")
		p.Walk(east, 0)
		for _, c := range []struct {
			pace, ticks int // of a running step
			gait        world.Gait
		}{{200, 1, world.Gait{Fast: true}}, {50, 4, world.Gait{NoRun: true}}, {100, 2, world.Gait{}}} {
			s.Do(func(w *world.World) { w.SetStat(w.Mobile(p.Self), world.Pace, c.pace) })
			teleport(t, s, p, offset(start, -10, 0))
			if s.Tick(10); p.Gait != c.gait {
				t.Errorf("at pace %d the client has the gait %+v", c.pace, p.Gait)
			}
			// With the clock stopped, it gets as many steps as 400 ms of credit pays for, and one more.
			for range 18 {
				p.Must(p.SendStep(east, true))
			}
			denied := p.Denied
			p.Must(p.Await(func() bool { return p.Denied > denied }))
			p.Must(p.Sync())
			if steps := truePlace(s, p).X - start.X + 10; steps != 4/c.ticks+1 {
				t.Errorf("at pace %d it took %d steps", c.pace, steps)
			}
		}
		s.Do(func(w *world.World) { w.SetStat(w.Mobile(p.Self), world.MaxWeight, 77) })
		if s.Tick(1); p.MaxWeight != 77 {
			t.Errorf("the client has a max weight of %d", p.MaxWeight)
		}
	})
}

func TestPaceAndMovesAreSaved(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Files: movementFiles})
	s.Eval(`local m = mobile.spawn("hound", {x = 140, y = 190}); m.pace, m.moves = 250, {"walk", "swim"}`)
	s.Restart()
	const read = `local m = mobile.each("hound")(); return m.pace .. " " .. table.concat(m.moves, " ")`
	if got := s.Eval(read); got != "250 walk swim" {
		t.Errorf("after a restart: %s", got)
	}
}

func TestMonstersChaseAtTheirPaceAndStepOnItems(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Files: movementFiles})
	p := s.Join(bot.Sync, "alice")
	s.Eval(`item.spawn("snare", {x = 140, y = 195}); item.spawn("ward", {x = 140, y = 185})`)
	usual, fast := spawnAt(t, s, "hound", offset(start, 8, 0)), spawnAt(t, s, "hound", offset(start, -8, 0))
	snared, warded := spawnAt(t, s, "hound", offset(start, 0, 7)), spawnAt(t, s, "hound", offset(start, 0, -7))
	s.Do(func(w *world.World) { w.SetStat(fast, world.Pace, 200) })
	s.Eval(`for m in mobile.each("hound") do ai.provoke(m, session.all()[1].player) end`)
	s.Tick(12)
	for m, want := range map[*world.Mobile]geo.Point{
		usual: offset(start, 5, 0), fast: offset(start, -2, 0), snared: offset(start, 0, 5), warded: offset(start, 0, -6),
	} {
		if at := placeOfMobile(s, m); at != want {
			t.Errorf("a hound is at %v, want %v", at, want)
		}
	}
	if p.Heard("only for monsters") {
		t.Error("a monster ran the players' hook")
	}
}

// A lake lies between x = 10 and 14, from the top of the map to y = 11.
func lakeMap() string {
	text := "land grass 0x7F0\nland water 0x7F1 color=2A5E9E impassable wet\nsymbol ~ water\nsize 40 40 grass\nstart 16 4\ngrid 10 0\n"
	for range 12 {
		text += "|~~~~~\n"
	}
	return text
}

func TestMonstersGoWhereTheirWayOfMovingAllows(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Files: map[string]string{
		"content/base/movement.json": movementFiles["content/base/movement.json"],
		"lua/movement.lua":           movementFiles["lua/movement.lua"],
		"content/base/lake.map":      lakeMap(),
		"content/base/lake.json": `[{"type": "map", "id": "lake", "name": "Lake", "index": 7, "file": "lake.map"},
			{"type": "spawner", "id": "eels", "map": 7, "location": [12, 4], "homeRange": 2, "entries": ["eel"]}]`,
	}})
	p := s.Join(bot.Sync, "alice")
	shore := geo.Point{X: 17, Y: 4, Map: 7}
	teleport(t, s, p, shore)
	s.Do(func(w *world.World) { w.SetStat(w.Mobile(p.Self), world.MaxHits, 100000) })
	walker, flier := spawnAt(t, s, "hound", offset(shore, -8, 0)), spawnAt(t, s, "hound", offset(shore, -8, 0))
	s.Do(func(w *world.World) { w.SetMoves(flier, geo.Fly) })
	s.Eval(`for m in mobile.each() do if m.map == 7 and not m.is_player then ai.provoke(m, session.all()[1].player) end end`)
	s.Tick(30)
	if walked, flown := placeOfMobile(s, walker), placeOfMobile(s, flier); walked.Y < 9 || flown.Distance(shore) != 1 {
		t.Errorf("the walker is at %v, and the flier at %v", walked, flown)
	}
	if got := s.Eval(`return mobile.each("eel")().x`); got != "14" {
		t.Errorf("the eel is at x = %s, not at the water's edge", got)
	}
}

func TestABarrierHoldsAgainstStepsAndTravel(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	p := s.Join(bot.UO, "alice")
	s.Do(func(w *world.World) {
		w.Movement().Barred = func(_ *world.Mobile, _, to geo.Point) bool { return to.X > start.X+1 }
	})
	p.Walk(east, 3)
	s.Eval(`local me = session.all()[1].player
		assert(not me:move_to {x = 150, y = 190})
		events.on("travel", function(e) e.to = {x = 150, y = 190} end)
		assert(not me:move_to {x = 130, y = 190})`)
	if at := truePlace(s, p); at != offset(start, 1, 0) {
		t.Errorf("the player is at %v", at)
	}
}
