package tests

import (
	"fmt"
	"hash/crc32"
	"strings"
	"testing"

	"moongate/host/geo"
	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

// estateLua gives houses a ban list in Lua alone, and logs region events.
const estateLua = `
command.register { name = "claim", help = "Builds a hut.", role = "player", run = function(ctx)
  local house = multi.spawn("hut", { x = 40, y = 46, z = 0 })
  region.add { id = "house_" .. house.id, name = "the hut", multi = house, params = { owner = ctx.player.name } }
end }
events.on("speech", function(e)
  local house = region.get("house_" .. (multi.at { x = 40, y = 46 } or e.player).id)
  for _, s in ipairs(house and house.params.owner == e.player.name and session.all() or {}) do
    if e.text == "ban " .. s.player.name then
      local barred = house.barred
      table.insert(barred, s.player)
      region.update(house.id, { barred = barred })
    end
  end
end)
for name, sign in pairs { region_enter = "+", region_exit = "-" } do
  events.on(name, function(e) e.player.vars.log = (e.player.vars.log or "") .. sign .. (e.region.name or "") end)
end`

func startEstate(t *testing.T) yard {
	files := yardFiles()
	files["content/yard/lua/estate.lua"] = estateLua
	return yard{hosttest.Start(t, hosttest.Options{Files: files}), t}
}

// runAndUndo runs code to its end in a call that then fails.
func runAndUndo(t *testing.T, s *hosttest.Shard, code string) {
	t.Helper()
	mark := fmt.Sprintf("undo %x", crc32.ChecksumIEEE([]byte(code)))
	s.Eval(`timer.after(0.1, function() ` + code + `; error("` + mark + `") end)`)
	if s.Tick(2); !strings.Contains(s.Log(), mark) {
		t.Errorf("%s\ndid not run to its end", code)
	}
}

// crossed checks the events of named regions since it was last asked.
func (y yard) crossed(p *hosttest.Player, want string) {
	y.t.Helper()
	y.expect("["+want+"]", `local v = mobile.get(%d).vars; local log = v.log or ""; v.log = nil; return "[" .. log .. "]"`, p.Self)
}

func TestAHouseKeepsOutWhomItBans(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		y := startEstate(t)
		alice, bob := y.Join(protocol, "alice"), y.Join(protocol, "bob")
		y.put(bob, geo.Point{X: 40, Y: 47, Z: 2})
		y.Eval(fmt.Sprintf("mobile.get(%d).vars.log = nil", bob.Self))
		alice.Command(".claim")
		y.crossed(bob, "+the hut")
		alice.Must(alice.Say("ban bob"))
		y.crossed(bob, "")
		y.Tick(1)
		bob.Walk(geo.North, 1)
		bob.Walk(geo.South, 4)
		y.crossed(bob, "-the hut")

		y.Reload()
		y.Restart()
		alice, bob = y.Join(protocol, "alice"), y.Join(protocol, "bob")
		bob.Walk(geo.North, 3)
		if at := y.position(bob.Self); at.Y != 49 || bob.At != at {
			t.Errorf("bob is at %v, and his client has %v", at, bob.At)
		}
		y.expect("false true", `local inside = {x=40, y=46, z=2}
			return (mobile.get(%d):move_to(inside, "recall")), (mobile.get(%d):move_to(inside))`, bob.Self, alice.Self)
		y.expect("false", `local pet = mobile.spawn("rat", {x=30, y=50}); ai.set_master(pet, mobile.get(%d))
			return (pet:move_to{x=40, y=46, z=2})`, bob.Self)

		y.Eval(fmt.Sprintf("mobile.get(%d).vars.log = nil", alice.Self))
		runAndUndo(t, y.Shard, `multi.at{x=40, y=46}:delete()`)
		y.expect("the hut", `return region.at{x=40, y=46, z=2}[1].name`)
		y.crossed(alice, "")
		y.Eval(`multi.at{x=40, y=46}:delete()`)
		y.crossed(alice, "-the hut")
		y.Restart()
		y.expect("nil", `return (table.concat(region.ids(), " "):find("house_%%d"))`)
	})
}

func TestARegionSailsAndTurnsWithItsMulti(t *testing.T) {
	t.Parallel()
	y := startEstate(t)
	sailor, swimmer := y.Join(bot.UO, "alice"), y.Join(bot.UO, "bob")
	raft := y.spawn("raft", geo.Point{X: 80, Y: 50}, 1)
	y.put(sailor, geo.Point{X: 80, Y: 49, Z: 1})
	y.put(swimmer, geo.Point{X: 86, Y: 50})
	y.Eval(fmt.Sprintf(`local raft = item.get(%d)
		for _, s in ipairs(session.all()) do s.player.vars.log = nil end
		region.add{id="deck", name="deck", multi=raft}
		region.add{id="wake", name="wake", multi=raft, area={{x1=85, y1=50, x2=85, y2=50}}, go={85, 50}}
		region.add{id="bow", multi=raft, area={{x1=80, y1=48, x2=80, y2=48}}, barred=mobile.get(%d)}`, raft, sailor.Self))
	y.crossed(sailor, "+deck")
	y.expect("true", `return item.get(%d):sail("east")`, raft)
	y.crossed(swimmer, "+wake")
	runAndUndo(t, y.Shard, fmt.Sprintf(`item.get(%d):sail("east")`, raft))
	y.crossed(swimmer, "")
	y.expect("true", `return item.get(%d):sail("north")`, raft) // to where the bow was
	y.expect("true", `return item.get(%d):turn("east")`, raft)
	y.crossed(swimmer, "-wake")
	y.crossed(sailor, "")
	y.Eval(`region.update("wake", {priority = 90})`)
	y.Restart()
	y.expect("wake 81 54", `local r = region.at{x=81, y=54, z=0}[1]; return r.id, r.go.x, r.go.y`)
}

func TestMonstersGoRoundARegionThatBarsTheirTeam(t *testing.T) {
	t.Parallel()
	y := startEstate(t)
	p := y.Join(bot.UO, "alice")
	y.put(p, geo.Point{X: 40, Y: 50})
	y.Eval(fmt.Sprintf(`region.add{id="ward", name="ward", area={{x1=36, y1=47, x2=37, y2=53}}, barred="vermin"}
		local me, pet = mobile.get(%d), mobile.spawn("orc", {x=33, y=50})
		pet.teams, me.vars.pet = {"vermin"}, pet
		ai.order(pet, {kind="follow", target=me})`, p.Self))
	for range 150 {
		y.Tick(1)
		y.expect("false", `local r = region.at(mobile.get(%d).vars.pet)[1]; return r ~= nil and r.id == "ward"`, p.Self)
	}
	y.expect("true", `return mobile.get(%d).vars.pet.x > 37`, p.Self)
}

func TestMadeRegionsInheritAndOutlastTheirPacks(t *testing.T) {
	t.Parallel()
	const town = `{"type": "region", "id": "burgh", "map": 1, "darkness": %d, "area": [{"x1": 0, "y1": 0, "x2": 9, "y2": 9}]}`
	const clash = `{"type": "region", "id": "shop", "name": "theirs", "map": 1, "area": [{"x1": 50, "y1": 50, "x2": 50, "y2": 50}]}`
	const look = `local r = region.at{x=30, y=30, map=1}; return #r, r[1].name, r[1].darkness, #region.at{x=50, y=50, map=1}`
	s := startPlaced(t, fmt.Sprintf(town, 5))
	s.Eval(`region.add{id="Shop", name="ours", parent="burgh", area={{x1=20, y1=20, x2=30, y2=30}}}
		region.add{id="till", name="till", parent="shop", area={{x1=30, y1=30, x2=30, y2=30}}}`)
	wantPlaced(t, s, look, "3 till 5 0")
	editPlaced(t, s, fmt.Sprintf(town, 7))
	wantPlaced(t, s, look, "3 till 7 0")
	runAndUndo(t, s, `region.update("shop", {darkness=9}); region.remove("till")`)
	wantPlaced(t, s, look, "3 till 7 0")
	wantPlaced(t, s, `region.update("shop", {darkness=9}); `+look, "3 till 9 0")

	editPlaced(t, s, clash)
	s.Restart()
	if got := s.Reload().String(); !strings.Contains(got, "already made in the game") || !strings.Contains(got, `no region "burgh"`) {
		t.Errorf("the reload says %q", got)
	}
	wantPlaced(t, s, `region.update("shop", {darkness=false}); `+look, "2 till nil 0")
	wantPlaced(t, s, `region.remove("shop"); `+look, "2 till nil 1")
	wantPlaced(t, s, `return region.remove("shop"), region.get("shop").name`, "false theirs")
}

func TestWrongRegionsAndSpawnersAreRefused(t *testing.T) {
	t.Parallel()
	s := startPlaced(t, `{"type": "region", "id": "burgh", "area": []}, {"type": "spawner", "id": "coop", "map": 1, "location": [9, 9], "entries": "test_hen"}`)
	s.Eval(`region.add{id="a", area={}, params={}}; region.add{id="b", parent="a", area={}}; spawner.add{id="s", map=1, location={9, 9}, entries="test_hen"}`)
	for code, want := range map[string]string{
		`region.add{area={}}`:                                             `"id" is missing`,
		`region.add{id="two words", area={}}`:                             "cannot be an id",
		`region.add{id="x"}`:                                              `"area" is missing`,
		`region.add{id="x", area={}, patch=true}`:                         `"x"`,
		`region.add{id="x", area={}, darknes=3}`:                          `unknown field "darknes"`,
		`region.add{id="x", area={}, darkness=31}`:                        "darkness",
		`region.add{id="x", area={}, map=77}`:                             "no map 77",
		`region.add{id="x", area={}, weather="hail"}`:                     "hail",
		`region.add{id="x", area={}, params={arena_corners="no"}}`:        "arena_corners",
		`region.add{id="x", multi=item.spawn("gold", {x=9, y=9, map=1})}`: "only follow a multi",
		`region.add{id="burgh", area={}, override=true}`:                  "placed.json",
		`region.add{id="A", area={}}`:                                     "already a region",
		`region.update("a", {parent="b"})`:                                "own ancestor",
		`region.update("a", {id="c"})`:                                    "cannot be changed",
		`region.update("burgh", {name="x"})`:                              "has made no",
		`spawner.add{id="coop", location={9, 9}, entries="test_hen"}`:     "belongs to a pack",
		`spawner.add{id="s", location={9, 9}, entries="test_hen"}`:        "already a spawner",
		`spawner.add{id="x", entries="test_hen"}`:                         `"location" is missing`,
		`spawner.update("s", {entries="test_hem"})`:                       "test_hem",
		`spawner.update("s", {location={900, 9}})`:                        "outside",
		`spawner.update("s", {location={1, 1}, home_range=0})`:            "nothing can stand",
		`spawner.update("s", {count=-1})`:                                 "count",
		`spawner.update("coop", {count=2})`:                               "has made no",
	} {
		if got := s.Eval("return pcall(function() " + code + " end)"); !strings.HasPrefix(got, "false") || !strings.Contains(got, want) {
			t.Errorf("%s\ngives %q, want %q", code, got, want)
		}
	}
	wantPlaced(t, s, `return region.get("x"), spawner.get("x"), spawner.get("s").x, region.add{id="a", name="new", area={}, override=true}.name`, "nil nil 9 new")
}

func TestABarredTravellerArrivesAtTheStart(t *testing.T) {
	t.Parallel()
	c := newCluster(t, travelFiles)
	first, east := c.Add("first"), c.Add("east")
	hosttest.WriteFile(t, east.Dir, "lua/ward.lua", `local inn = region.location("inn")
		region.add{id="ward", area={{x1=inn.x, y1=inn.y, x2=inn.x, y2=inn.y}}, barred="oak", override=true}`)
	c.AwaitLive(first.Start(), east.Start())
	for account, barred := range map[string]bool{"Oaken": true, "Plain": false} {
		p := enterWorld(t, first, bot.UO, account)
		began := p.At
		if barred {
			p.run("kit") // which puts them in the team
		}
		if err := p.Say(".t_cross east inn"); !bot.Disconnected(err) {
			p.must(err)
		}
		c.Await(account+" to arrive", func() bool { return savedBelongings(t, east, account) != "" })
		if at := enterWorld(t, east, bot.UO, account).At; (at == began) != barred {
			t.Errorf("%s began at %v and arrived at %v", account, began, at)
		}
	}
}
