package tests

import (
	"database/sql"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

// travelFiles gives players commands to fit themselves out, to make a gate, and to list what they have.
var travelFiles = map[string]string{"lua/travel.lua": `
local buffs, combat, cooldown = require("lib.buffs"), require("lib.combat"), require("lib.cooldown")

local function verb(name, run)
  command.register {
    name = "t_" .. name, help = "For tests.", role = "player", args = { { name = "text", type = "text", default = "" } },
    run = function(ctx, text) ctx:reply("= " .. (run(ctx.player, text) or "")) end,
  }
end

timer.define("ripen", function() end)
events.on("arrival", function(e) e.player.vars.came_from = e.world end)
events.on("departure", function(e) e.player.vars.fares = (e.player.vars.fares or 0) + 1 end, 100)

verb("kit", function(me)
  local bag = item.spawn("bag", me.backpack)
  local heirloom, left = item.spawn("dagger", item.spawn("bag", bag)), item.spawn("dagger", me.place)
  heirloom.name, heirloom.hue, heirloom.vars.owner = "odd \255 blade", 33, me
  heirloom:set_param("weight", 7.5)
  me:set_param("resistances", { fire = 40 })
  me.teams, me.suffix = { "oak" }, "[OAK]"
  item.spawn("gold", me:wearing("bank") or me:wear("bank_box"), 777)
  me.vars.mine = { heirloom = heirloom, left = left, [heirloom] = "key", [left] = "key", deep = { { 1.5, true } } }
  pack.vars()[me.name] = { owner = me, id = me.id, heirloom = heirloom, left = left }
  buffs.apply(me, "bless", 3600, { strength = 7 })
  timer.start { handler = "ripen", key = heirloom, every = 3600, args = { heirloom, left } }
  timer.start { handler = "ripen", key = left, every = 3600, args = { left, me } }
  save.now()
end)

verb("pet", function(me) ai.set_master(mobile.spawn("summoned_wolf", me.place), me) end)
verb("pets", function(me)
  local pets = ai.followers(me)
  return ("%d %s, after %d journey"):format(#pets, pets[1].stowed and "stowed" or "on the map", pets[1].vars.journeys or 0)
end)
verb("ride", function(me)
  local horse = mobile.spawn("horse", me.place)
  require("pets:lib.pets").adopt(me, horse)
  require("pets:lib.mounts").mount(me, horse)
end)
verb("riding", function(me) return ("%s, %d slots"):format(tostring(me:wearing("mount") ~= nil), me.followers) end)
verb("jail", function(me) me.vars.jailed = not me.vars.jailed end)
events.on("travel", function(e)
  if e.cause == "follow" then e.mobile.vars.journeys = (e.mobile.vars.journeys or 0) + 1 end
  e.reason = ("No %s to %s for you."):format(e.cause, e.world)
  return not e.mobile.vars.jailed
end)

verb("stable", function(me)
  local pet = mobile.spawn("rat", me.place)
  ai.set_master(pet, me)
  pet:stow()
  me.vars.stabled = pet
end)

verb("stabled", function(me) return tostring(ai.master(me.vars.stabled) == me) end)

verb("list", function(me)
  local function list(things)
    local lines = {}
    for i, it in ipairs(things) do
      lines[i] = ("%s %d %d(%s)"):format(it.template.id, it.amount, it.hue, list(it.contents))
    end
    table.sort(lines)
    return table.concat(lines, ",")
  end
  local text, sum = list(me.equipment), 0
  for i = 1, #text do sum = (sum * 31 + text:byte(i)) % 1000003 end
  return ("%d %d, strength %d"):format(#text, sum, me.strength)
end)

verb("handles", function(me)
  local mine, keys = me.vars.mine, 0
  for _ in pairs(mine) do keys = keys + 1 end
  local heirloom = mine.heirloom
  local ripen = timer.find("ripen", heirloom)
  assert(me:carries(heirloom) and heirloom.name == "odd \255 blade" and heirloom.vars.owner == me, "heirloom")
  assert(heirloom.weight == 7.5 and me:param("resistances").fire == 40, "params")
  assert(me:in_team("oak") and me.suffix == "[OAK]", "relations")
  assert(mine[heirloom] == "key" and mine.deep[1][1] == 1.5, "vars")
  assert(ripen.args[1] == heirloom and ripen.args[2] == mine.left and ripen.remaining > 3000, "timer")
  local kept = pack.vars()[me.name]
  if kept then -- at home
    assert(kept.owner == me and kept.id == me.id and kept.heirloom == heirloom, "the pack's handles")
    assert(mine.left == kept.left and mine[kept.left] == "key" and keys == 5, "handles to what stayed")
  else
    assert(mine.left == nil and keys == 3, "handles abroad")
  end
  assert(buffs.remaining(me, "bless") > 3000, "buff")
  return ("from %s, fares %d"):format(me.vars.came_from, me.vars.fares)
end)

verb("gate", function(me, world)
  local gate = item.spawn("moongate", { x = me.x, y = me.y - 1 })
  gate.vars.world, gate.vars.to = world, "inn"
  return tostring(gate.id)
end)

verb("cross", function(me, text)
  local world, location = text:match("(%S+) ?(.*)")
  local result = cluster.transfer(me, world, location ~= "" and { location = location } or nil)
  return (result.error or "") .. (me.deleted and "" or " Fares " .. (me.vars.fares or 0))
end)

verb("tire", function(me)
  cooldown.take(me, "rest", 600)
  cooldown.take(me, "nap", 600, "real")
  cooldown.take(me.vars.mine.heirloom, "glow", 600)
end)
verb("tired", function(me)
  local function minutes(owner, name) return math.floor(cooldown.remaining(owner, name) / 300 + 0.5) * 5 end
  return ("%d %d %d"):format(minutes(me, "rest"), minutes(me, "nap"), minutes(me.vars.mine.heirloom, "glow"))
end)

verb("mint", function(me, amount) item.spawn("gold", me.backpack, tonumber(amount)); save.now() end)
verb("pay", function(me, name)
  for _, each in ipairs(session.all()) do
    for _, it in ipairs(each.player.name == name and me.backpack.contents or {}) do
      if it.template.id == "gold" then it:move_to(each.player.backpack) end
    end
  end
  save.now()
end)

verb("near", function(me, id) return tostring(me:distance(region.location(id).place)) end)
verb("take", function(me, template) me:give(template) end)
verb("packed", function(me, template)
  local n = 0
  for _, it in ipairs(me.backpack.contents) do n = n + (it.template.id == template and 1 or 0) end
  return tostring(n)
end)
verb("brawl", function(me) combat.damage(me, 12, mobile.spawn("orc", { x = 60, y = 150 }), "fire") end)
verb("hoard", function(me) me.vars.hoard = hoard; save.now() end)
`}

// traveller is a player of a cluster that has travelFiles.
type traveller struct {
	*bot.Bot
	t *testing.T
}

// enterWorld logs in by way of the login node's list. It plays the first character there, or makes one.
func enterWorld(t *testing.T, n *clusterNode, protocol bot.Protocol, account string) traveller {
	t.Helper()
	p := chooseWorld(t, n, protocol, account)
	if len(p.Characters) > 0 {
		p.must(p.Play(0))
	} else {
		p.must(p.Create(account))
	}
	return p
}

func chooseWorld(t *testing.T, n *clusterNode, protocol bot.Protocol, account string) traveller {
	t.Helper()
	b, err := bot.Dial(protocol, n.rig.Nodes[0].Address(protocol))
	p := traveller{b, t}
	p.must(err)
	t.Cleanup(func() { _ = b.Close() })
	p.must(b.LoginTo(strings.ToUpper(n.ID[:1])+n.ID[1:], account, hosttest.Password))
	return p
}

func (p traveller) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatalf("%v, after %v", err, p.Lines)
	}
}

// run returns the answer to one of travelFiles' commands.
func (p traveller) run(command string) (answer string) {
	p.t.Helper()
	p.Lines = nil
	p.must(p.Say(".t_" + command))
	p.must(p.Await(func() bool {
		return slices.ContainsFunc(p.Lines, func(l bot.Line) (found bool) {
			answer, found = strings.CutPrefix(l.Text, "=")
			return found
		})
	}))
	return strings.TrimSpace(answer)
}

func (p traveller) want(command, answer string) {
	p.t.Helper()
	if got := p.run(command); got != answer {
		p.t.Errorf("%s answers %q, want %q", command, got, answer)
	}
}

// leave sets off, and does not wait to see whether the connection lasts.
func (p traveller) leave(to *clusterNode) {
	p.t.Helper()
	if err := p.Say(".t_cross " + to.ID); !bot.Disconnected(err) {
		p.must(err)
	}
}

// openSave is closed by its caller, so that a restore finds the file free.
func openSave(t *testing.T, n *clusterNode) *sql.DB {
	t.Helper()
	db, err := sql.Open("sqlite", filepath.Join(n.Dir, "save", "world.db")+"?_pragma=busy_timeout(30000)&_txlock=immediate")
	if err != nil {
		t.Fatal(err)
	}
	return db
}

func saved(t *testing.T, n *clusterNode, query string) string {
	t.Helper()
	db := openSave(t, n)
	defer db.Close()
	return queryText(t, db, query)
}

// savedBelongings has a line for each copy of an account's character in a world's file, with all that it holds.
func savedBelongings(t *testing.T, n *clusterNode, account string) string {
	t.Helper()
	return saved(t, n, `WITH RECURSIVE owned (owner, serial) AS (
		SELECT serial, serial FROM mobiles WHERE account = '`+account+`'
		UNION ALL SELECT owner, items.serial FROM items JOIN owned ON items.parent = owned.serial)
		SELECT ifnull(group_concat(line, char(10)), '') FROM (
			SELECT group_concat(template || ' ' || amount, ', ' ORDER BY template, amount) AS line FROM owned JOIN item_list USING (serial) GROUP BY owner)`)
}

// awaitOnly waits until the character is saved in that world with those belongings, and in no other. With nil it is in none.
func awaitOnly(t *testing.T, c *clusterRig, home *clusterNode, account, belongings string) {
	t.Helper()
	c.Await(account+" to be saved exactly once", func() bool {
		return !slices.ContainsFunc(c.Nodes, func(n *clusterNode) bool {
			got := savedBelongings(t, n, account)
			return n == home && got != belongings || n != home && got != ""
		})
	})
}
