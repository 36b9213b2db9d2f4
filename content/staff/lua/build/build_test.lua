local X, Y = 163, 158 -- open, level grass

local function at(dx, dy)
  return terrain.standing { x = X + dx, y = Y + dy, z = 0, map = 0 } or { x = X + dx, y = Y + dy, z = 0, map = 0 }
end

local function builder(role, name)
  local who = test.player { role = role or "builder", name = name }
  who.mobile:move_to(at(-2, -2))
  return who
end

-- Runs a command, answers its cursors, and returns all that was said.
local function run(who, line, ...)
  who:forget()
  who:command(line)
  for _, pick in ipairs { ... } do
    who:target(pick)
  end
  test.advance(0.1)
  return who:journal()
end

local function placed_at(dx, dy)
  for _, thing in ipairs(item.near(at(dx, dy), 0)) do
    if thing.placed then
      return thing
    end
  end
end

local function count()
  local n = 0
  for _, thing in ipairs(item.near(at(4, 4), 9)) do
    n = n + (thing.placed and 1 or 0)
  end
  return n
end

local NO_CHEATS = { cheats = false }

test.case("every kind of edit can be undone and redone", function()
  local bob = builder()
  local function picture()
    local all = {}
    for _, thing in ipairs(item.near(at(4, 4), 12)) do
      all[#all + 1] = ("%d %d %d %d %d %s"):format(thing.x, thing.y, thing.z, thing.graphic, thing.hue, thing.name)
    end
    table.sort(all)
    return table.concat(all, "; ") .. #region.ids() .. #region.locations() .. " " .. #spawner.ids()
  end
  local pictures = { picture() }
  for _, edit in ipairs {
    function() return run(bob, ".add 0x1224", at(0, 0)) end,
    function() return run(bob, ".nudge east 2", placed_at(0, 0)) end,
    function() return run(bob, ".paint 33", placed_at(2, 0)) end,
    function() return run(bob, ".outline stone wall", at(0, 2), at(4, 5)) end,
    function() return run(bob, ".door metal", placed_at(0, 3)) end,
    function() return run(bob, ".rotate", placed_at(0, 3)) end,
    function() return run(bob, ".tile planks hue=5", at(1, 3), at(3, 4)) end,
    function() return run(bob, ".copy", at(0, 1), at(4, 5), at(6, 1)) end,
    function() return run(bob, ".rotate", at(6, 1), at(10, 6)) end,
    function() return run(bob, ".sign Keep \"out\" <b>", at(5, 0)) end,
    function() return run(bob, ".sign Welcome", placed_at(5, 0)) end,
    function() return run(bob, ".teleporter", at(7, 0), at(9, 0)) end,
    function() return run(bob, ".nudge north", placed_at(9, 0)) end,
    function() return run(bob, ".region The Pit", at(0, 2), at(4, 5)) end,
    function() return run(bob, ".place Pit door") end,
    function() return run(bob, ".spawner rat 2", at(2, 8)) end,
    function() return run(bob, ".remove", placed_at(7, 0)) end,
    function() run(bob, ".wipe", at(0, 1), at(5, 6)) bob:answer("Remove") test.advance(0.1) return bob:journal() end,
  } do
    test.contains(edit(), "Done: ", "edit " .. #pictures)
    pictures[#pictures + 1] = picture()
    test.equal(pictures[#pictures] ~= pictures[#pictures - 1], true, "edit " .. #pictures - 1)
  end
  for i = #pictures - 1, 1, -1 do
    test.contains(run(bob, ".undo"), "Undone: ")
    test.equal(picture(), pictures[i], "undo " .. i)
  end
  test.contains(run(bob, ".undo"), "nothing to undo")
  for i = 2, #pictures do
    test.contains(run(bob, ".redo"), "Redone: ")
    test.equal(picture(), pictures[i], "redo " .. i)
  end
end, NO_CHEATS)

test.case("a door is hung in line with its wall, and a teleporter leads there and back", function()
  local bob = builder()
  run(bob, ".outline stone_wall", at(0, 0), at(4, 4))
  run(bob, ".door", at(2, 0))
  run(bob, ".door", at(0, 2))
  test.equal({ count(), placed_at(2, 0).graphic, placed_at(0, 2).graphic }, { 16, 0x06A5, 0x06AD })
  run(bob, ".teleporter", at(-2, -1), at(2, 2))
  bob:walk("south")
  test.equal(bob.mobile:distance(at(2, 2)), 0)
  test.contains(run(bob, ".teleporter oneway nowhere"), "neither a named place")
  run(bob, ".teleporter oneway inn", at(2, 3))
  bob:walk("south")
  test.equal(bob.mobile:distance(region.location("inn")), 0)
end, NO_CHEATS)

test.case("add searches, and explains what it cannot do", function()
  local bob = builder()
  for line, said in pairs {
    [".add xyzzy"] = "No template or graphic", [".add 70000"] = "No template or graphic",
    [".add bed hue=red"] = "not understood",
    [".tile orc"] = "Use .spawner", [".spawner orc 51"] = "50 at most",
  } do
    test.contains(run(bob, line), said, line)
  end
  run(bob, ".add wall repeat z=5")
  bob:choose("low wall (0x0063)")
  for dx = 0, 1 do
    bob:target(at(dx, 0))
    test.advance(0.1)
  end
  test.equal({ count(), placed_at(1, 0).z, placed_at(1, 0).name }, { 2, 5, "low wall" })
  test.contains(test.logged(), ("add | low wall (0x0063) at %d, %d"):format(X + 1, Y))
  test.contains(run(bob, ".add low_wall z=5", at(1, 0)), "how it is already")
  test.contains(run(bob, ".nudge up 200", placed_at(1, 0)), "off the map")
  test.contains(run(builder("counselor", "Cal"), ".add bed"), "nknown")
end, NO_CHEATS)

test.case("what another pack placed is removed or moved by a patch, which a reload keeps", function()
  local bob = builder("gm")
  local door = item.each("door_ew")()
  local doorway, before = door.place, #item.near(door, 1)
  bob.mobile:move_to(doorway)
  test.contains(run(bob, ".nudge up 2", door), "Done")
  local omission = { at = { doorway.x, doorway.y, doorway.z }, map = 0, item = "door_ew" }
  test.equal(pack.built("built", "map", "isle")["+without"], { omission })
  test.contains(run(bob, ".remove", item.near(doorway, 0)[1]), "Done")
  run(bob, ".reload")
  test.equal(#item.near(doorway, 1), before - 1)
  run(bob, ".undo 2")
  test.advance(0.2)
  test.equal({ item.near(doorway, 0)[1].placed.type, pack.built("built", "map", "isle") }, { "map" })
end, NO_CHEATS)

test.case("builders who share an entry undo only their own edits", function()
  local bob, eve = builder(), builder("builder", "Eve")
  bob:command(".add bed")
  eve:command(".add bed")
  bob:target(at(0, 0))
  eve:target(at(1, 0))
  test.advance(0.2)
  run(bob, ".undo")
  test.equal({ count(), placed_at(1, 0).name }, { 1, "bed" })
  run(bob, ".region Pit", at(0, 0), at(1, 1))
  run(eve, ".region pit")
  eve:answer("Save", { darkness = 25 })
  test.advance(0.1)
  test.contains(run(bob, ".undo"), "has been changed since")
  test.equal(region.at(at(1, 1))[1].darkness, 25)
end, NO_CHEATS)

test.case("without cheats, nothing that is placed can be carried off, used up, opened or mined", function()
  local bob = builder("admin")
  for dx, id in ipairs { "gold", "healing_potion", "bag", "bank_box" } do
    test.contains(run(bob, ".add " .. id, at(dx - 4, -1)), "likeness")
    local thing = placed_at(dx - 4, -1)
    test.equal({ bob:lift(thing), thing.template.id }, { false, "placed_decoration" }, id)
    test.equal(thing.graphic, item.template(id).graphic, id)
  end
  run(bob, ".add ore_rock", at(-1, -2))
  test.equal(placed_at(-1, -2).template.id, "ore_rock")
  local function mines(rock)
    bob:use(bob.mobile:give("pickaxe"))
    bob:target(rock)
    test.advance(10)
    return bob:heard("You gather") or bob:heard("You get nothing")
  end
  test.equal({ mines(placed_at(-1, -2)), mines(item.spawn("ore_rock", at(-3, -2))) }, { false, true })
end, NO_CHEATS)

local function slay(player, monster)
  local combat, place, exp = require("lib.combat"), monster.place, player.mobile.exp
  combat.damage(monster, 100000, player.mobile)
  for _, thing in ipairs(item.near(place, 0)) do
    if thing.corpse_body then
      return #thing.contents + player.mobile.exp - exp
    end
  end
end

test.case("without cheats, a spawner gives no rewards, and none can be had by editing one", function()
  local bob = builder()
  run(bob, ".spawner orc 1 0", at(5, 5))
  local id = "built_orc_" .. X + 5 .. "_" .. Y + 5
  test.equal(slay(bob, spawner.members(id)[1]), 0)
  local function edit(button, values)
    run(bob, ".spawner")
    if bob.dialog.title == "Edit which spawner?" then
      bob:choose(bob.dialog.options[1])
    end
    bob:answer(button, values)
    test.advance(0.1)
    return bob:journal()
  end
  bob.mobile:move_to(at(5, 5))
  test.contains(edit("Save", { entries = "gold" }), "needs cheats")
  test.contains(edit("Save", { minDelay = "soon" }), "a number of seconds")
  edit("Save", { entries = "rat, orc", count = 3 })
  test.equal(#spawner.members(id), 3)

  local theirs = spawner.ids()[1]
  bob.mobile:move_to(assert(terrain.standing(spawner.get(theirs))))
  edit("Remove")
  test.equal({ spawner.get(theirs), pack.built("built", "spawner", theirs).patch }, { nil, "remove" })
  run(bob, ".undo")
  test.equal({ spawner.members(theirs)[1]:param("no_rewards"), spawner.get(theirs).params.no_rewards }, { true })
  edit("Save", { minDelay = "1s" })
  test.equal(spawner.get(theirs).params.no_rewards, true)
end, { cheats = false })

test.case("with cheats, the real thing is placed, and a builder cannot have it made anew", function()
  local gm, bob = builder("gm", "Gail"), builder()
  run(gm, ".add healing_potion", at(0, 0))
  test.equal(placed_at(0, 0).template.id, "healing_potion")
  test.contains(run(bob, ".nudge east", placed_at(0, 0)), "needs cheats")
  run(bob, ".copy", placed_at(0, 0), at(1, 0))
  test.equal(placed_at(1, 0).template.id, "placed_decoration")
  run(gm, ".add orc", at(5, 5))
  test.equal(slay(gm, mobile.near(at(5, 5), 2)[1]) > 0, true)
end)

test.case("a gm can take back the removal of a loose thing, which a builder cannot remove", function()
  local gm, bob = builder("gm", "Gail"), builder()
  local bag = item.spawn("bag", at(0, 0))
  item.spawn("gold", bag, 7)
  test.contains(run(bob, ".remove", bag), "only a gm")
  run(gm, ".remove", bag)
  test.equal({ bag.deleted, #item.near(at(0, 0), 0) }, { true, 0 })
  run(gm, ".undo")
  test.equal(item.near(at(0, 0), 0)[1].contents[1].amount, 7)
  run(gm, ".redo")
  test.equal(#item.near(at(0, 0), 0), 0)
end, NO_CHEATS)

test.case("the largest edits fit a script's budget", function()
  local bob = builder()
  local function corners(line, x1, y1, x2, y2)
    bob:forget()
    bob:command(line)
    for _, corner in ipairs { { x = x1, y = y1, z = 0, map = 0 }, { x = x2, y = y2, z = 0, map = 0 } } do
      bob.mobile:move_to(corner)
      bob:target(corner)
    end
    test.advance(1)
    return bob:journal()
  end
  test.contains(corners(".tile planks", 150, 150, 200, 200), "more than 2000")
  test.contains(corners(".tile planks", 150, 150, 193, 193), "add 1936 x planks")
  test.contains(corners(".nudge up", 149, 149, 193, 193), "Done")
  local eve = builder("builder", "Eve")
  test.contains(run(eve, ".add planks z=1", { x = 161, y = 149, z = 0, map = 0 }), "Done")
  run(bob, ".undo 2")
  test.advance(2)
  local planks = 0
  for thing in item.each("placed_decoration") do
    planks = planks + (thing.name == "planks" and 1 or 0)
  end
  test.equal(planks, 1)
end, NO_CHEATS)
