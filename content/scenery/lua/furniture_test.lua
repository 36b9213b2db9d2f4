local combat = require("lib.combat")
local fittings = require("lib.scenery.fittings")
local locks = require("lib.locks")
local skills = require("lib.skills")

local function beside(who, dx, dy)
  return { x = who.x + dx, y = who.y + dy, z = who.z, map = who.map }
end

local function graphics_at(place)
  local found = {}
  for _, thing in ipairs(item.near(place, 0)) do
    found[#found + 1] = not thing.hidden and thing.graphic or nil
  end
  return found
end

test.case("double doors move together, a locked leaf stays, and other kinds slide, rise and sink", function()
  local alice = test.player()
  local me = alice.mobile
  local left, right = item.spawn("metal_door", beside(me, 0, -2)), item.spawn("metal_door", beside(me, 1, -2))
  right.graphic = 0x677
  alice:use(left)
  test.equal({ left.graphic, right.graphic }, { 0x676, 0x678 })
  assert(alice:saw("sound 0xEC"))
  alice:use(right)
  test.equal({ left.place, right.place }, { beside(me, 0, -2), beside(me, 1, -2) })
  right:set_param("lock", "cell")
  alice:use(left)
  test.equal({ left.graphic, right.graphic }, { 0x676, 0x677 })

  local place = beside(me, -1, 1)
  for id, want in pairs {
    paper_sliding_door = { 0, 0x2A06 }, portcullis_ew = { 20, 0x6F6 }, secret_dungeon_wall_ns = { -22, 0x242 },
  } do
    local door = item.spawn(id, place)
    door:set_param("facing", "WestCW")
    alice:use(door)
    test.equal({ door.x, door.y, door.z - place.z, door.graphic }, { place.x, place.y, want[1], want[2] }, id)
    test.advance(21)
    test.equal({ door.place, door.graphic }, { place, door.template.graphic }, id)
    door:delete()
  end
  test.contains(alice:use(item.spawn("wrong_barred_metal_door", place)), "locked")
end)

test.case("each kind of door bars the way until it is opened", function()
  local alice = test.player()
  local home = alice.mobile.place
  for _, id in ipairs { "iron_gate", "dark_wood_gate", "secret_dungeon_door", "paper_sliding_door", "portcullis_ew" } do
    local door = item.spawn(id, beside(home, 0, -1))
    alice.mobile:move_to(home)
    test.equal(alice:walk("north"), 0, id)
    alice:use(door)
    test.equal(alice:walk("north"), 1, id)
    door:delete()
  end
end)

test.case("a fixed light returns to how it was, unless it is unprotected", function()
  local alice = test.player()
  local lamp = item.spawn("lamp_post_1", beside(alice.mobile, 1, 0))
  local lantern = item.spawn("placed_lantern", alice.mobile.place)
  lantern.graphic = 0xA17
  alice:use(lantern)
  alice:use(lantern)
  test.equal(lantern.graphic, 0xA17)
  lantern:set_param("unprotected", true)
  alice:use(lantern)
  alice:use(lamp)
  test.equal({ lamp.graphic, lantern.graphic }, { 0xB21, 0xA18 })
  test.advance(4)
  test.equal({ lamp.graphic, lantern.graphic }, { 0xB20, 0xA18 })
end, { settings = { ["scenery.light_seconds"] = 3 } })

test.case("an add-on has its other tiles, which follow it and go with it", function()
  local me = test.player().mobile
  local cannon = item.spawn("placed_cannon", beside(me, 2, 0))
  test.equal(graphics_at(beside(me, 2, 2)), { 0xE8B })
  cannon:clone(beside(me, -3, 0)):delete()
  test.equal(graphics_at(beside(me, 2, 2)), { 0xE8B }, "a clone does not take them away")
  cannon:set_param("cannon_direction", "West")
  cannon.hue = 33
  local orphan = item.spawn("scenery_part", me.place)
  test.advance(11)
  test.equal({ cannon.graphic, graphics_at(beside(me, 2, 2)), graphics_at(beside(me, 4, 0)) }, { 0xE8E, {}, { 0xE90 } })
  test.equal({ cannon.vars.parts[1].hue, orphan.deleted }, { 33, true })
  cannon:delete()
  test.equal(graphics_at(beside(me, 4, 0)), {})
  test.equal(#item.spawn("stone_fountain_addon", beside(me, 4, 4)).vars.parts, 15)
  test.equal(#item.spawn("stone_fountain_addon", { x = 0, y = 0, map = me.map }).vars.parts, 3, "at the map's corner")
  test.equal(me:give("loom_east_addon").vars.parts, nil)
end)

test.case("workshops serve the crafts, even the far end of a large forge", function()
  local alice = test.player()
  local me = alice.mobile
  for id, station in pairs {
    loom_south_addon = "loom", spinning_wheel_east_addon = "spinning_wheel", stone_oven_east_addon = "oven",
    flour_mill_east_addon = "mill", stone_fireplace_east_addon = "heat", anvil_south_addon = "anvil",
    soul_forge = "forge",
  } do
    local workshop = item.spawn(id, beside(me, 1, 0))
    assert(require("lib.crafting.stations").near(me, station), id)
    workshop:delete()
  end
  item.spawn("large_forge_south_addon", beside(me, -4, 1))
  skills.set(me, "mining", 100)
  alice:use(me:give("iron_ore", 2))
  test.advance(3)
  assert(me:count("iron_ingot") > 0)
end)

test.case("an ankh offers life to a ghost who comes near, and either half of it works", function()
  local alice = test.player()
  local me = alice.mobile
  local ankh = item.spawn("ankh_north", beside(me, 0, -2))
  ankh:set_param("bloodied", true)
  fittings.fit(ankh)
  test.equal({ ankh.graphic, graphics_at(beside(me, 1, -2)) }, { 0x1E5D, { 0x1E5C } })
  test.contains(alice:use(ankh), "nothing for the living")
  combat.damage(me, 9999)
  alice:walk("north")
  alice:answer("Yes")
  assert(not me.dead)
  combat.damage(me, 9999)
  alice:use(ankh.vars.parts[1])
  test.advance(0.3)
  assert(not me.dead)

  local restoring = item.spawn("rejuvination_ankh_west", beside(me, 1, 1))
  me.hits, me.mana, me.stamina = 1, 0, 0
  alice:use(restoring)
  assert(me.hits == me.max_hits or me.mana == me.max_mana or me.stamina == me.max_stamina)
  test.contains(alice:use(restoring), "nothing more for you for 2 hours")
end)

test.case("a town's containers hold the goods of the nearest trade, and fill again", function()
  local alice = test.player()
  local me = alice.mobile
  local function opened(id, params)
    local box = item.spawn(id, beside(me, 1, 0))
    for name, value in pairs(params) do
      box:set_param(name, value)
    end
    test.equal(#box.contents, 0)
    alice:use(box)
    return box
  end
  mobile.spawn("isle_smith", beside(me, 1, 1))
  test.equal(opened("fillable_barrel", {}):param("refill"), "stock_smithy")
  test.equal(opened("fillable_barrel", { content_type = "ThiefGuild" }):param("refill"), "stock_thief_guild")
  test.equal(#opened("fillable_barrel", { no_rewards = true }).contents, 0)

  local shelf = opened("library_bookcase", { refill_seconds = 2 })
  local book = shelf.contents[1]
  assert(alice:lift(book) and alice:drop(me.backpack))
  alice:use(book)
  test.equal({ alice:panel("book").title, alice:panel("book").writable }, { book:param("title"), false })
  test.advance(3)
  alice:use(shelf)
  test.equal({ #shelf.contents, me:carries(book) }, { 3, true })

  local chest = opened("fillable_metal_box", { refill_seconds = 5 })
  test.equal(#chest.contents, 0, "it is locked")
  skills.set(me, "lockpicking", 100)
  alice:use(me:give("lockpick"))
  alice:target(chest)
  test.advance(3)
  test.contains(alice:use(chest), "set off a trap")
  assert(#chest.contents > 0)
  test.advance(6)
  test.equal({ locks.is_locked(chest), chest:param("trap"), #chest.contents }, { true, "dart", 0 })
end)

test.case("what is left in a public container is cleared away, with a warning", function()
  local alice = test.player()
  local me = alice.mobile
  local crate, left, fetched = item.spawn("placed_large_crate", beside(me, 1, 0)), me:give("club"), me:give("mace")
  alice:use(crate)
  assert(not alice:lift(crate))
  assert(alice:lift(left) and alice:drop(crate) and alice:lift(fetched) and alice:drop(crate))
  assert(alice:heard("cleared away in 5 seconds"))
  assert(alice:lift(fetched) and alice:drop(me.backpack))
  test.advance(6)
  test.equal({ left.deleted, fetched.deleted }, { true, false })
end, { settings = { ["decay.seconds"] = 5 } })

test.case("a puzzle chest shocks a wrong guess, and opens to the right one", function()
  local alice = test.player()
  local me = alice.mobile
  local chest = item.spawn("strong_box_puzzle", beside(me, 1, 0))
  chest.vars.secret = { "red", "red", "blue", "green", "white" }
  local function guess(colours)
    alice:use(chest)
    test.advance(0.2)
    return alice:answer("Turn", { colours = colours })
  end
  test.contains(guess("red pink"), 'the colour "pink"')
  test.contains(guess("red blue"), "you named 2")
  test.equal(me.hits, me.max_hits)
  test.contains(guess("red blue red red yellow"), "Right: 1. In the wrong place: 2.")
  assert(me.hits < me.max_hits)
  test.contains(guess("Red, red, blue, green, white"), "the lock opens")
  alice:use(chest)
  test.equal(chest.contents[1].template.id, "gold")
end)

test.case("signs, warnings, clocks, scales, dye tubs, levers and dice answer", function()
  local alice = test.player()
  local me = alice.mobile
  local function fixed(id) return item.spawn(id, beside(me, 1, 0)) end
  local sign, tub, shirt = fixed("placed_sign"), fixed("placed_dye_tub"), me:give("shirt")
  sign.name, tub.hue = "The Salty Dog", 0x8A
  test.contains(alice:use(sign), "The sign reads: The Salty Dog")
  require("lib.daylight").set(9)
  test.contains(alice:use(fixed("placed_clock")), "It is 9:0")
  test.contains(alice:use(fixed("placed_lever")), "It moves")
  test.contains(alice:use(fixed("dice_cup")), me.name .. " rolls")
  alice:use(fixed("placed_scales"))
  test.contains(alice:target(me:give("apple", 5)), "2.5 stones")
  alice:use(tub)
  alice:target(shirt)
  test.equal(shirt.hue, 0x8A)

  local statue = item.spawn("hint_item", beside(me, 0, -3))
  statue:set_param("warning_string", "Turn back.")
  statue:set_param("hint_string", "It points west.")
  alice:walk("north")
  assert(alice:heard("Turn back."))
  test.contains(alice:use(statue), "It points west.")
end)
