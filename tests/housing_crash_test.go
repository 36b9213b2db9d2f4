package tests

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"moongate/host/hosttest/bot"
)

// housingLife takes one step in the life of a house each tick, round and round, and picks it by what the world holds.
// If a step were saved in part, .audit would find a deed, a door, a dagger or gold too many or too few.
const housingLife = `
local function lib(name) return require("housing:lib.houses" .. name) end
local houses, storage, vendors, SITE = lib(""), require("lib.storage"), lib(".vendors"), { x = 99, y = 199, z = 0, map = 0 }

local function first(template) for it in item.each(template) do return it end end
local function total(template) local n = 0; for it in item.each(template) do n = n + it.amount end; return n end

local function step(me, vars)
  local house = houses.at(SITE)
  local vendor = house and vendors.list(house)[1]
  if storage.list(me.account)[1] then
    storage.collect(me)
    vars.rounds = (vars.rounds or 0) + 1
  elseif not house then
    me:move_to { x = 99, y = 204 }
    assert(lib(".placement").place(me, first("reed_cottage_deed"), SITE))
  elseif not vars.chest.vars.locked_down then
    me:move_to(SITE)
    vars.chest:move_to { x = 98, y = 198, z = 0 }
    lib(".lockdowns").try_lock(house, me, vars.chest)
  elseif not vendor then
    vendors.hire { player = me, item = me:give("vendor_contract"), reply = function() end }
  elseif not vendor.backpack.contents[1] and vendor.vars.till == 0 then
    vars.ware:move_to(vendor.backpack)
    vendors.set_price(vendor, vars.ware, 7)
  elseif vendor.vars.till == 0 then
    vendors.sell(vendor, me, { { thing = vars.ware, amount = 1, number = vendors.offer(vendor, vars.ware).number } })
  else
    me:take("house_key")
    lib(".demolition").demolish(house, me)
  end
end

command.register { name = "live", run = function(ctx)
  local me, vars = ctx.player, pack.vars()
  if not vars.chest then
    me:give("reed_cottage_deed")
    vars.chest, vars.ware = me:give("chest"), me:give("dagger")
    item.spawn("gold", vars.chest, 50)
  end
  local goal = (vars.rounds or 0) + 1
  timer.every(0.1, function() step(me, vars) end)
  while (vars.rounds or 0) < goal do wait(0.1) end
  save.now()
  ctx:reply("alive")
end }

command.register { name = "audit", run = function(ctx)
  local gold, built = total("gold"), total("reed_cottage")
  for vendor in mobile.each("player_vendor") do gold = gold + vendor.vars.till end
  ctx:reply(("%d gold, %d daggers, %d chest, %d house or deed; off by %d, %d"):format(gold, total("dagger"), total("chest"),
    built + total("reed_cottage_deed"), total("house_door") - built, #houses.owned_by(ctx.player.account) - built))
end }`

func TestAKilledShardHasItsHousesWhole(t *testing.T) {
	t.Parallel()
	program := sharedProgram(t)
	dir := program.Init(map[string]string{"lua/life.lua": housingLife, "settings.toml": "[packs.housing]\nvendor_advance_percent = 0\n"})
	var opening string
	for round := range 3 {
		shard := program.Launch(dir)
		admin := shard.Join(bot.Sync, "admin")
		if _, err := askShard(admin, ".live", "alive"); err != nil {
			t.Fatalf("round %d: %v\n%s", round, err, shard.Log())
		}
		audit, err := askShard(admin, ".audit", "off by")
		if round == 0 {
			opening = audit
		}
		if err != nil || audit != opening || !strings.HasSuffix(audit, "1 chest, 1 house or deed; off by 0, 0") {
			t.Fatalf("round %d: the audit is %q, and was %q at first (%v)", round, audit, opening, err)
		}
		time.Sleep(time.Duration(rand.Int64N(int64(1500 * time.Millisecond)))) // picks the moment; any is right
		shard.Kill()
	}
}

const housingVerbs = `
verb("build", function(me)
  require("housing:lib.houses.placement").build("reed_cottage", { x = 99, y = 199, z = 0 }, me)
  save.now()
end)
verb("house", function(me)
  local houses, house = require("housing:lib.houses"), multi.at { x = 99, y = 199 }
  local keys = 0
  for key in item.each("house_key") do keys = keys + (key.vars.opens == house.vars.key_name and 1 or 0) end
  return ("%s, %s, %s, %d key"):format(houses.name(house), tostring(house.vars.owner_id ~= nil), houses.rank(house, me), keys)
end)`

func TestAHouseWaitsForAnOwnerWhoIsInAnotherWorld(t *testing.T) {
	t.Parallel()
	c := startCluster(t, map[string]string{"lua/travel.lua": travelFiles["lua/travel.lua"] + housingVerbs}, "first", "west")
	first, west := c.Nodes[0], c.Nodes[1]
	cross := func(p traveller, to *clusterNode) {
		p.leave(to)
		c.Await("the arrival", func() bool { return saved(t, to, "SELECT count(*) FROM mobiles WHERE account = 'Nora'") == "1" })
	}
	nora := enterWorld(t, first, bot.Sync, "Nora")
	nora.run("build")
	cross(nora, west)
	enterWorld(t, first, bot.UO, "Sam").want("house", "Nora's house, true, anyone, 0 key")
	cross(enterWorld(t, west, bot.Sync, "Nora"), first)
	enterWorld(t, first, bot.Sync, "Nora").want("house", "Nora's house, true, owner, 1 key")
}
