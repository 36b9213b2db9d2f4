local locks = require("lib.locks")
local skills = require("lib.skills")

local function use_on(player, tool, thing)
  player:use(tool)
  return player:target(thing)
end

test.case("a chest that is locked shuts on those who had it open", function()
  local alice, bob = test.player(), test.player()
  local chest, key = alice.mobile:give("chest"), alice.mobile:give("key")
  test.contains(use_on(alice, key, chest), "You cut the key")
  chest:move_to(alice.mobile.place)
  local gold = item.spawn("gold", chest, 5)
  bob:use(chest)
  assert(bob.mobile:reaches(gold))
  test.contains(use_on(alice, key, chest), "You lock it.")
  assert(not bob:lift(gold))
  test.contains(bob:use(chest), "That is locked.")
  test.contains(use_on(bob, bob.mobile:give("key"), chest), "This key is blank")
  local copy = alice.mobile:give("key")
  use_on(alice, copy, key)
  test.contains(use_on(alice, copy, chest), "You unlock it.")
  bob:use(chest)
  assert(bob:lift(gold))
end)

test.case("a key cannot be locked in its own chest", function()
  local alice = test.player()
  local chest, key = alice.mobile:give("chest"), alice.mobile:give("key")
  use_on(alice, key, chest)
  key:move_to(chest)
  test.contains(use_on(alice, key, chest), "lock the key inside")
end)

local function locked_door(player)
  local at = player.mobile.place
  local door = item.spawn("door_ew", { x = at.x, y = at.y - 1, z = at.z })
  door.vars.lock = "cellar"
  return door
end

test.case("a locked door opens for whoever carries its key", function()
  local alice = test.player()
  local door, key = locked_door(alice), alice.mobile:give("key")
  key.vars.opens = "attic"
  test.contains(alice:use(door), "That is locked.")
  test.contains(use_on(alice, key, door), "does not fit")
  key.vars.opens = "cellar"
  alice:use(door)
  assert(door.vars.doorway)
end)

test.case("a master picks a lock, but not from afar", function()
  local alice = test.player()
  local door, picks, here = locked_door(alice), alice.mobile:give("lockpick"), alice.mobile.place
  skills.set(alice.mobile, "lockpicking", 100)
  use_on(alice, picks, door)
  alice.mobile:move_to(region.location("inn").place)
  test.advance(3)
  assert(locks.is_locked(door))
  alice.mobile:move_to(here)
  use_on(alice, picks, door)
  test.advance(3)
  assert(not locks.is_locked(door))
end)
