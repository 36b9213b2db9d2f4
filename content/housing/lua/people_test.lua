local combat = require("lib.combat")
local houses = require("lib.houses")
local scene = require("lib.houses.scene")

---Tries the door from the street, and returns whether that got them in.
local function enters(player, house)
  local door = house.vars.fittings[1]
  player.mobile:move_to(scene.at(0, 5))
  player:walk("north", 1)
  player:use(door)
  player:walk("north", 3)
  local inside = player.mobile.y < scene.at(0, 3).y
  player.mobile:move_to(scene.at(0, 5))
  test.advance(21)
  return inside
end

test.case("the door opens for the household and for a key, until the locks are changed", function()
  local alice, house = scene.cottage()
  local bob = scene.visitor("Bob")
  assert(enters(alice, house) and not enters(bob, house))
  for key in item.each("house_key") do
    key:move_to(bob.mobile.backpack)
  end
  assert(enters(bob, house))
  scene.sign(alice, house, "Change the locks")
  assert(not enters(bob, house))
  scene.sign(alice, house, "Add a friend", bob.mobile)
  assert(enters(bob, house))
  scene.sign(alice, house, "See the lists")
  alice:choose("Bob (friend)")
  assert(not enters(bob, house))
  scene.sign(alice, house, "Open it to the public")
  assert(enters(bob, house))
end)

test.case("a stranger cannot pick, recall, gate, log in or be raised into a private house, but can leave", function()
  local alice, house = scene.cottage()
  local bob, door = scene.visitor("Bob"), house.vars.fittings[1]
  for _, cause in ipairs { "recall", "gate", "teleport" } do
    test.equal(bob.mobile:move_to(scene.at(1, 1), cause), false, cause)
    assert(alice.mobile:move_to(scene.at(1, 1), cause))
  end
  bob:use(bob.mobile:give("lockpick"))
  test.contains(bob:target(door), "cannot reach")
  bob.mobile:move_to(scene.at(0, 2))
  bob:log_out()
  test.contains(bob:log_in(), "You are shown out")
  combat.kill(bob.mobile)
  bob.mobile:move_to(scene.at(0, 2))
  combat.resurrect(bob.mobile)
  assert(not bob.mobile.dead and not houses.at(bob.mobile))
  bob.mobile:move_to(scene.at(0, 2))
  bob:use(door)
  test.equal(bob:walk("south", 3), 3)
end)

test.case("a ban throws out, and holds against walking, recall and gates in a public house", function()
  local alice, house = scene.cottage()
  local bob = scene.visitor("Bob")
  scene.sign(alice, house, "Open it to the public")
  assert(bob.mobile:move_to(scene.at(1, 1), "recall"))
  alice:say("I ban thee")
  alice:target(bob.mobile)
  assert(not houses.at(bob.mobile))
  test.equal(bob:walk("north", 1), 0)
  for _, cause in ipairs { "recall", "gate", "script" } do
    test.equal(bob.mobile:move_to(scene.at(1, 1), cause), false, cause)
  end
  region.update("house_" .. house.id, { barred = false }) -- as if the lists had changed while he was in another world
  bob:walk("north", 1)
  assert(not houses.at(bob.mobile))
  test.equal(region.get("house_" .. house.id).barred, { bob.mobile })
end)

test.case("each rank has its rights, which are checked again after a wait", function()
  local alice, house = scene.cottage()
  local bob, cat, dan = scene.visitor("Bob"), scene.visitor("Cat"), scene.visitor("Dan")
  dan:use(house.vars.sign)
  test.equal({ dan.dialog.title, dan.dialog.options }, { "Alice's house", {} })
  scene.sign(alice, house, "Add a co-owner", bob.mobile)
  test.contains(scene.sign(bob, house, "Add a friend", cat.mobile), "Cat is now a friend")
  test.contains(scene.sign(bob, house, "Add a friend", dan.mobile), "That list is full.")
  test.contains(scene.sign(cat, house, "Ban someone", bob.mobile), "Bob belongs to this house.")
  cat:use(house.vars.sign)
  test.equal(cat.dialog.options, { "Show someone out", "Ban someone", "See the lists of people" })
  cat:choose("See the lists")
  test.contains(cat:choose("Bob"), "Only the owner")
  scene.sign(bob, house, "Rename it")
  scene.sign(alice, house, "See the lists")
  alice:choose("Bob")
  test.contains(bob:answer("OK", { name = "Mine" }), "Only an owner or a co-owner")
  test.equal(houses.name(house), "Alice's house")
end, { settings = { ["housing.friends"] = 1 } })

test.case("a spawner puts no monster in a house", function()
  scene.cottage()
  local id = spawner.add { id = "rats", location = scene.at(1, 1), homeRange = 0, entries = { "rat" } }
  test.advance(0.3)
  assert(not houses.at(spawner.members(id)[1]))
end)
