-- Ways in which staff must not gain by their tools with cheats off, or act on a higher role.

local OFF = { cheats = false }
local SPOT = { x = 163, y = 158, z = 0, map = 0 }

local function at(dx, dy)
  return { x = SPOT.x + dx, y = SPOT.y + dy, z = 0, map = 0 }
end

local function run(who, line, ...)
  who:forget()
  who:command(line)
  for _, pick in ipairs { ... } do
    who:target(pick)
  end
  test.advance(0.1)
  return who:journal()
end

local function write(entries)
  timer.after(0, function() test.equal(pack.edit("other", entries).error, nil) end)
  test.advance(0.3)
end

test.case("a builder cannot restock a chest, or make ore of a door or a teleporter", function()
  local bob = test.player { role = "builder", at = at(0, 1) }
  write {
    { type = "decoration", id = "crate", item = "chest", params = { stocked = true }, points = { { 163, 158, 0 } } },
    { type = "decoration", id = "gate", graphic = "0x06A5", door = true, points = { { 164, 158, 0 } } },
    { type = "teleporter", id = "pad", from = { 165, 158, 0 }, to = { 170, 158, 0 } },
  }
  test.contains(run(bob, ".remove", item.near(SPOT, 0)[1]), "needs cheats")
  local rock = item.template("ore_rock").graphic
  for dx = 1, 2 do
    run(bob, ".props graphic " .. rock, item.near(at(dx, 0), 0)[1])
    local thing = item.near(at(dx, 0), 0)[1]
    test.equal({ thing.graphic, thing:param("no_rewards") }, { rock, true }, "tile " .. dx)
  end
end, OFF)

test.case("redrawing a spawner's region brings back no rewards, and the jail is not a builder's", function()
  local bob, gm = test.player { role = "builder", name = "Bob", at = SPOT }, test.player { role = "gm" }
  write {
    { type = "region", id = "den", name = "Den", area = { { x1 = 165, y1 = 160, x2 = 167, y2 = 162 } } },
    { type = "spawner", id = "hares", region = "den", location = { 166, 161, 0 }, entries = { "rabbit" } },
  }
  test.equal(spawner.members("hares")[1]:param("no_rewards"), nil)
  run(bob, ".region den")
  bob:answer("Redraw")
  bob:target(at(1, 1))
  bob:target(at(3, 3))
  test.advance(0.2)
  test.equal(spawner.members("hares")[1]:param("no_rewards"), true)

  test.contains(run(bob, ".region staff_jail"), "can change the jail")
  gm:command(".freeze Bob")
  test.contains(run(bob, ".go inn"), "is frozen")
  test.contains(run(bob, ".add bed", SPOT), "holding you")
end, OFF)

test.case("hidden or invulnerable staff take no spoils, but for a gm, who is audited", function()
  local cora = test.player { role = "counselor", at = SPOT }
  local gm = test.player { role = "gm", name = "Gwen", at = SPOT }
  local gold = item.spawn("gold", SPOT, 500)
  cora:command(".invul")
  test.equal(cora:lift(gold), false)
  assert(cora:lift(cora.mobile.backpack.contents[1]))
  gm:command(".hide")
  assert(gm:lift(gold))
  test.contains(test.logged(), "audit: Gwen | take-item")
end, OFF)

test.case("undoing a removal gives a pet back to its master, and spills nothing of a monster's", function()
  local gm, ann = test.player { role = "gm", at = SPOT }, test.player { at = SPOT }
  local pet, rabbit = mobile.spawn("rabbit", SPOT), mobile.spawn("rabbit", at(1, 0))
  ai.set_master(pet, ann.mobile)
  test.contains(run(gm, ".remove", pet), "Removed")
  test.equal(pet.stowed, true)
  run(gm, ".undo")
  test.equal({ pet.stowed, ai.master(pet) }, { false, ann.mobile })

  local hoard = item.spawn("gold", rabbit:wear("backpack"), 900)
  gm:command(".inside confirm=1 remove")
  gm:target(rabbit)
  test.advance(0.1)
  test.equal(hoard.deleted, true)
  run(gm, ".remove", rabbit)
  test.contains(run(gm, ".undo 2"), "would be a cheat")
  test.contains(run(gm, ".remove", ann.mobile.backpack), "cannot be taken")

  ai.set_master(pet, test.player { role = "admin" }.mobile)
  for _, line in ipairs { ".remove", ".summon", ".freeze", ".move" } do
    test.contains(run(gm, line, pet), "higher role", line)
  end
end, OFF)

test.case("the audit log has the true end of .add repeat, and every step of an .undo", function()
  local bob = test.player { role = "builder", name = "Bob", at = at(0, 1) }
  bob:command(".add bed repeat")
  for dx = 0, 1 do
    bob:target(at(dx, 0))
    test.advance(0.1)
  end
  bob:target()
  run(bob, ".undo 2")
  test.advance(0.3)
  test.contains(test.logged(), "add bed repeat | ok")
  test.contains(test.logged(), "add bed at 164, 158; add bed at 163, 158 | undo 2 | ok")
end, OFF)
