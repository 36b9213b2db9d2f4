local combat = require("lib.combat")
local skills = require("lib.skills")

local function worker(skill, points, at)
  local alice = test.player { at = at }
  alice.mobile.strength = 100
  skills.set(alice.mobile, skill, points)
  return alice, alice.mobile
end

local function work(who, tool, spot, seconds)
  who:forget()
  who:use(tool)
  who:target(spot)
  test.advance(seconds or 2)
  return who:journal()
end

local function beside(me, template, graphic)
  local thing = item.spawn(template, { x = me.x + 1, y = me.y, z = me.z })
  thing.graphic = graphic or thing.graphic
  return thing
end

test.case("only a skilled miner gets the coloured ore of a vein, or smelts it", function()
  local alice, me = worker("mining", 100)
  local rock, shovel, seen = beside(me, "ore_rock"), me:give("shovel"), {}
  local function dig()
    local e = { player = me, resource = "iron", patch = "p" .. #seen, yields = "iron_ore", amount = 1 }
    events.emit("gather", e)
    local again = { player = me, resource = "iron", patch = e.patch, yields = "iron_ore", amount = 1 }
    events.emit("gather", again)
    test.equal(again.yields, e.yields, "a patch keeps its vein")
    seen[#seen + 1], seen[e.yields] = e.yields, (seen[e.yields] or 0) + 1
  end
  skills.set(me, "mining", 69)
  for _ = 1, 200 do
    dig()
  end
  test.equal(seen.iron_ore + seen.dull_copper_ore, 200)
  test.between(seen.dull_copper_ore, 8, 40)
  skills.set(me, "mining", 100)
  timer.start { handler = "classic.vein", after = 60, args = { "valorite_ore" },
    key = ("iron 0 %d %d"):format(math.floor(rock.x / 4), math.floor(rock.y / 4)) }
  test.contains(work(alice, shovel, rock), "You gather valorite ore")
  test.contains(alice:tooltip(shovel), "Uses left: 49")

  beside(me, "forge")
  alice:use(me:give("dull_copper_ore", 3))
  test.advance(2)
  test.equal(me:count("dull_copper_ingot"), 6)
  skills.set(me, "mining", 98)
  test.contains(alice:use(me:give("valorite_ore")), "You need 99 in mining")
end, { settings = { ["classic.vein_yield"] = 1 } })

test.case("any axe fells the isle's trees until they run out, and a knife gets kindling", function()
  local alice, me = worker("lumberjacking", 100)
  local tree
  for _, tile in ipairs(terrain.tiles(region.location("woodcutters_clearing").place, 12)) do
    tree = tile.graphic == 0x0CDA and terrain.standing({ x = tile.x + 1, y = tile.y, z = tile.z }) and tile or tree
  end
  me:move_to { x = tree.x + 1, y = tree.y, z = tree.z }
  me.hidden = true -- from the wolves
  local axe = me:give("battle_axe")
  for _ = 1, 4 do
    test.contains(work(alice, axe, tree), "You gather logs (10)")
  end
  test.contains(work(alice, axe, tree), "nothing left")
  test.contains(work(alice, me:give("dagger"), tree), "You gather kindling")
  alice:use(me:give("log"))
  test.advance(2)
  test.equal({ me:count("log"), me:count("board") }, { 0, 41 })
end)

test.case("a fish is caught off the docks, and cut into steaks", function()
  local alice, me = worker("fishing", 100, region.location("end_of_the_docks").place)
  local pole = me:give("fishing_pole")
  test.contains(work(alice, pole, { x = me.x, y = me.y + 5, z = me.z }, 0.1), "too far")
  test.contains(work(alice, pole, { x = me.x, y = me.y + 4, z = me.z }, 8), "You gather fish")
  work(alice, me:give("katana"), me:give("fish", 2), 0.1)
  test.equal({ me:count("fish"), me:count("raw_fish_steak") }, { 0, 12 })
  me:move_to(terrain.start())
  test.contains(work(alice, pole, { x = me.x, y = me.y + 1, z = me.z }, 0.1), "nothing to gather")
end)

test.case("the graphics of a client's maps yield too", function()
  local alice, me = worker("lumberjacking", 100)
  skills.set(me, "fishing", 100)
  for _, case in ipairs {
    { "hatchet", 0x0D43, "log" }, { "fishing_pole", 0x1797, "fish" }, { "farm_sickle", 0x0C57, "wheat_sheaf" },
    { "farm_sickle", 0x0C52, "cotton" }, { "farm_sickle", 0x1A9A, "flax" }, { "farm_sickle", 0x0C76, "carrot" },
  } do
    local thing = beside(me, "placed_decoration", case[2])
    work(alice, me:give(case[1]), thing, 8)
    assert(me:count(case[3]) > 0, case[3])
    thing:delete()
  end
end)

test.case("a corpse is carved once, and a sheep is shorn until its wool is back", function()
  local alice, me = worker("anatomy", 0)
  local knife, corpse = me:give("skinning_knife"), nil
  events.on("died", function(e) corpse = e.corpse end)
  combat.damage(mobile.spawn("chicken", me.place), 1000, me, "fire")
  test.contains(work(alice, knife, corpse, 0.1), "You carve")
  test.contains(work(alice, knife, corpse, 0.1), "nothing to carve")
  local parts = {}
  for _, part in ipairs(corpse.contents) do
    parts[part.template.id] = part.amount
  end
  test.equal(parts, { raw_bird = 1, feather = 25 })

  local fake = mobile.spawn("chicken", me.place)
  fake:set_param("no_rewards", true)
  combat.damage(fake, 1000, me, "fire")
  test.contains(work(alice, knife, corpse, 0.1), "nothing to carve")

  local sheep = mobile.spawn("sheep", me.place)
  sheep.frozen = true
  work(alice, knife, sheep, 0.1)
  test.contains(work(alice, knife, sheep, 0.1), "no wool")
  test.equal({ me:count("wool"), sheep.body }, { 2, 0xDF })
  test.advance(5)
  test.equal(sheep.body, 0xCF)
  work(alice, knife, sheep, 0.1)
  test.equal(me:count("wool"), 4)
end, { settings = { ["classic.wool_seconds"] = 5 } })
