package tests

import (
	"math/rand/v2"
	"testing"
	"time"

	"moongate/host/hosttest/bot"
)

// boatLife takes one step in the life of a boat each tick, round and round, and picks it by what the world holds.
// If a step were saved in part, .audit would find a boat, a fitting or the cargo missing, doubled or left in the sea.
const boatLife = `
local function lib(name) return require("boats:lib.boats" .. name) end
local boats, storage, PIER = lib(""), require("lib.storage"), { x = 141, y = 258, z = 1, map = 0 }
local function all(template) local found = {}; for it in item.each(template) do found[#found + 1] = it end; return found end

local function step(me, vars)
  local boat = boats.owned_by(me.account)[1]
  if storage.list(me.account)[1] then
    storage.collect(me)
    vars.rounds = (vars.rounds or 0) + 1
  elseif not boat then
    me:move_to(PIER)
    assert(lib(".launching").launch(me, all("boat_model")[1] or all("skiff_deed")[1], { x = 141, y = 265, z = 0, map = 0 }))
  elseif boats.at(me) ~= boat then
    lib(".planks").use(boat, boat.vars.planks[1], me)
  elseif vars.cargo.holder then
    vars.cargo:move_to(boat.vars.hold)
  elseif boat.y < 268 then
    lib(".sailing").advance(boat, { toward = 4 })
  else
    me:take("boat_key")
    lib(".docking").lay_up(boat)
  end
end

command.register { name = "live", run = function(ctx)
  local me, vars = ctx.player, pack.vars()
  if not vars.cargo then
    me:give("skiff_deed")
    vars.cargo = me:give("boat_deed")
  end
  local goal = (vars.rounds or 0) + 1
  timer.every(0.1, function() step(me, vars) end)
  while (vars.rounds or 0) < goal do wait(0.1) end
  save.now()
  ctx:reply("alive")
end }

command.register { name = "audit", run = function(ctx)
  local afloat, adrift = #all("skiff"), 0
  for _, template in ipairs { "tiller_man", "boat_hold", "port_plank", "starboard_plank" } do
    adrift = adrift + math.abs(#all(template) - afloat) + (all(template)[1] and not boats.at(all(template)[1]) and 1 or 0)
  end
  ctx:reply(("%d boat, %d cargo, %d adrift"):format(afloat + #all("boat_model") + #all("skiff_deed"), #all("boat_deed"), adrift))
end }`

func TestAKilledShardHasItsBoatsWhole(t *testing.T) {
	t.Parallel()
	program := sharedProgram(t)
	dir := program.Init(map[string]string{"lua/life.lua": boatLife})
	for round := range 3 {
		shard := program.Launch(dir)
		admin := shard.Join(bot.Sync, "admin")
		if _, err := askShard(admin, ".live", "alive"); err != nil {
			t.Fatalf("round %d: %v\n%s", round, err, shard.Log())
		}
		if audit, err := askShard(admin, ".audit", "adrift"); err != nil || audit != "1 boat, 1 cargo, 0 adrift" {
			t.Fatalf("round %d: the audit is %q (%v)", round, audit, err)
		}
		time.Sleep(time.Duration(rand.Int64N(int64(1500 * time.Millisecond)))) // picks the moment; any is right
		shard.Kill()
	}
}

const boatVerbs = `
verb("launch", function(me)
  local boat = require("boats:lib.boats.launching").build("skiff", { x = 141, y = 265, z = 0, map = 0 }, me)
  me:move_to { x = 141, y = 266, z = 1 }
  require("boats:lib.boats.helm").take(boat, me)
  save.now()
end)
verb("boat", function(me)
  local boats, boat = require("boats:lib.boats"), multi.at { x = 141, y = 265, z = 1 }
  return ("%s, %s, %s"):format(tostring(boats.owns(boat, me)), tostring(require("lib.locks").has_key(me, boat.vars.hold)), tostring(me:wearing("mount")))
end)`

func TestABoatWaitsForAnOwnerWhoIsInAnotherWorld(t *testing.T) {
	t.Parallel()
	c := startCluster(t, map[string]string{"lua/travel.lua": travelFiles["lua/travel.lua"] + boatVerbs}, "first", "west")
	first, west := c.Nodes[0], c.Nodes[1]
	cross := func(p traveller, to *clusterNode) {
		p.leave(to)
		c.Await("the arrival", func() bool { return saved(t, to, "SELECT count(*) FROM mobiles WHERE account = 'Nora'") == "1" })
	}
	nora := enterWorld(t, first, bot.Sync, "Nora")
	nora.run("launch")
	cross(nora, west)
	enterWorld(t, first, bot.UO, "Sam").want("boat", "false, false, nil")
	cross(enterWorld(t, west, bot.Sync, "Nora"), first)
	enterWorld(t, first, bot.Sync, "Nora").want("boat", "true, true, nil")
}
