local combat = require("lib.combat")
local locks = require("lib.locks")
local sites = require("lib.treasure.sites")
local skills = require("lib.skills")

local QUICK = {
  settings = { ["classic.skill_delay"] = 0, ["classic.digging_seconds"] = 2, ["classic.treasure_seconds"] = 8 },
}

local function first(things, id)
  for _, thing in ipairs(things) do
    if thing.template.id == id then
      return thing
    end
  end
end

local function sum(box, id)
  return first(box.contents, id) and first(box.contents, id).amount or 0
end

test.case("a map is decoded, followed and dug up once, and the chest and its guardians go in time", function()
  local alice = test.player()
  local me, map = alice.mobile, alice.mobile:give("treasure_map_2")
  me.max_hits = 1000
  me.hits = 1000
  test.contains(alice:use(map), "41 points of Cartography")
  skills.set(me, "cartography", 100)
  repeat alice:use(map) until map.vars.decoded_by
  local site = sites.of(map)
  test.equal(alice:panel("map").pins, { { x = site.x, y = site.y } })
  test.equal({ alice:panel("arrow").x, alice:panel("map").editable }, { site.x, false })
  me:move_to(site)
  test.contains(alice:use(map), "need a shovel")
  local shovel = me:give("shovel")
  alice:use(map)
  alice:walk("north")
  test.advance(2)
  assert(alice:heard("stop digging") and not map.deleted)

  local before = #mobile.near(site, 3)
  alice:use(shovel)
  alice:target(site)
  test.advance(2.2)
  local chest = first(item.near(site, 0), "treasure_chest")
  assert(map.deleted and locks.is_locked(chest))
  test.equal({ chest:param("trap"), sum(chest, "gold"), #mobile.near(site, 3) - before }, { "explosion", 2000, 4 })
  assert(not alice:panel("arrow") and not alice:panel("map"))
  local guardians = mobile.near(site, 3)
  test.advance(8)
  assert(chest.deleted)
  local left = 0
  for _, who in ipairs(guardians) do
    left = left + (who.deleted and 0 or 1)
  end
  test.equal(left, before)
end, QUICK)

test.case("sites suit their purpose, with the isle's areas or with none", function()
  local list = data.list
  for round = 1, 2 do
    for _ = 1, 20 do
      local land, sea = sites.choose(terrain.start(), false), sites.choose(terrain.start(), true)
      assert(terrain.standing(land) and not require("lib.guards").watch(land))
      test.equal(terrain.tiles(sea)[1].name, "water")
      local shore = round == 2
      for _, tile in ipairs(terrain.tiles(sea, 15)) do
        shore = shore or not tile.land or tile.name == "sand"
      end
      assert(shore, "a wreck of the isle can be fished with no boat")
    end
    rawset(data, "list", function() return {} end)
  end
  rawset(data, "list", list)
end)

test.case("a creature leaves a map of its level", function()
  local corpse
  events.on("died", function(e) corpse = e.corpse end)
  combat.kill(mobile.spawn("bone_knight", terrain.start()))
  assert(first(corpse.contents, "treasure_map_2"))
end, { settings = { ["classic.treasure_map_chance"] = 1 } })

test.case("a bottle's message leads to a wreck, whose chest is fished up once", function()
  local alice = test.player { at = region.location("end_of_the_docks").place }
  local me = alice.mobile
  skills.set(me, "fishing", 100)
  test.contains(alice:use(me:give("message_in_a_bottle")), "It reads")
  local sos, pole = first(me.backpack.contents, "sos"), me:give("fishing_pole")
  local function cast()
    alice:use(pole)
    alice:target(terrain.tiles { x = me.x, y = me.y + 3 }[1])
    test.advance(8.2)
  end
  sos.vars.site.x, sos.vars.site.y = me.x, me.y + 16
  cast()
  test.equal(me:count("sunken_chest"), 0)
  sos.vars.site.y = me.y + 15
  cast()
  cast()
  test.equal({ me:count("sunken_chest"), me:count("sos"), me:count("message_in_a_bottle") }, { 1, 0, 0 })
  test.between(sum(first(me.backpack.contents, "sunken_chest"), "gold"), 502, 2500)
end)

test.case("the isle's chests and altar stand where a player can get at them", function()
  for _, id in ipairs { "treasure_chest_level_1", "treasure_chest_level_2", "treasure_chest_level_3",
    "treasure_chest_level_4", "champion_altar" } do
    local count = 0
    for thing in item.each(id) do
      count = count + 1
      local spot = terrain.standing(thing)
      assert(spot and spot.z == thing.z and #terrain.tiles(thing) == 1, ("%s at %d, %d"):format(id, thing.x, thing.y))
    end
    assert(count > 0, id)
  end
end)
