local boats = require("lib.boats")
local chart = require("lib.chart")
local launching = require("lib.boats.launching")
local sailing = require("lib.boats.sailing")
local scene = require("lib.boats.scene")

local OPEN_SEA = { x = 100, y = 276, z = 0, map = 0 }

local function at_sea()
  local alice, boat = scene.aboard()
  boat:move_to(OPEN_SEA)
  return alice, boat
end

local function steer(player, direction, speed)
  return player:inject(uo.packet(0xBF):u16(0x33):u32(player.mobile.id):u8(direction):u8(direction):u8(speed).hex)
end

test.case("each order moves the boat its way and at its pace, by its words or by the client's id", function()
  local alice, boat = at_sea()
  for _, case in ipairs {
    { "Forward!", 0x45, 0, -4 }, { "back", 0x46, 0, 4 }, { "drift left", 0x47, -4, 0 }, { "right", 0x48, 4, 0 },
    { "forward left", 0x4B, -4, -4 }, { "back right", 0x4E, 4, 4 }, { "slow forward right", 0x55, 2, -2 },
    { "slow back left", 0x57, -2, 2 }, { "one left", 0x58, -1, 0 }, { "forward one", 0x5A, 0, -1 },
  } do
    for _, line in ipairs { { case[1] }, { "adelante", { case[2] } } } do
      boat:move_to(OPEN_SEA)
      test.contains(alice:say(line[1], line[2]), "Aye")
      test.advance(1.2)
      alice:say("stop")
      test.equal({ boat.x - OPEN_SEA.x, boat.y - OPEN_SEA.y }, { case[3], case[4] }, case[1])
    end
  end
  alice:say("I think we should go forward")
  test.equal(sailing.is_under_way(boat), false)
end)

test.case("the anchor holds, the shore is not heard, and orders said again are no faster", function()
  local alice, boat = scene.aboard()
  scene.visitor("Bob"):say("back")
  alice:say("drop anchor")
  test.contains(alice:say("back"), "anchor is down")
  test.contains(alice:say("turn left"), "anchor is down")
  test.advance(1)
  test.equal(boat.place, scene.SITE)
  alice:say("raise anchor")
  for _ = 1, 12 do
    alice:say("back one")
    test.advance(0.1)
  end
  test.equal(boat.y, scene.SITE.y + 4)
end)

test.case("passengers, pets, cargo and the hold sail and turn with the boat", function()
  local alice, boat = at_sea()
  local bob = test.player { name = "Bob", at = scene.deck(boat, 1, 2) }
  local rat, crate = mobile.spawn("rat", scene.deck(boat, -1, 1)), item.spawn("chest", scene.deck(boat, 0, 2))
  rat.frozen = true
  alice:say("forward")
  alice:say("turn right")
  test.advance(3)
  test.equal({ boat.x, boat.y }, { 110, 276 })
  test.equal({ bob.mobile.place, rat.place, crate.place },
    { scene.deck(boat, -2, 1), scene.deck(boat, -1, -1), scene.deck(boat, -2, 0) })
  local vars = boat.vars
  test.equal({ vars.hold.x, vars.hold.graphic, vars.tiller_man.x, vars.tiller_man.graphic },
    { 113, 0x3E65, 107, 0x3E55 })
  test.equal({ vars.planks[1].y, vars.planks[1].graphic }, { 274, 0x3E8A })
end)

test.case("a boat stops at a pier, at land, at another boat and at the edge of the map", function()
  local alice, boat = scene.aboard()
  local reasons = {}
  events.on("boat_blocked", function(e) reasons[#reasons + 1] = e.reason end)
  launching.build("skiff", { x = 108, y = 276, z = 0, map = 0 }, alice.mobile)
  for _, case in ipairs {
    { scene.SITE, "forward", "something in the way" }, { { x = 103, y = 270, z = 0 }, "forward", "aground" },
    { OPEN_SEA, "right", "another boat" }, { OPEN_SEA, "back", "sea ends" },
  } do
    boat:move_to(case[1])
    alice:forget()
    alice:say(case[2])
    test.advance(6)
    assert(alice:heard(case[3]), case[3])
    test.equal(sailing.is_under_way(boat), false)
  end
  test.equal(reasons, { "obstacle", "land", "multi", "edge" })
  test.contains(alice:say("come about"), "no room to turn")
end)

test.case("whoever logs out at sea sails on with their pet, and a boat with nobody awake stops", function()
  local alice, boat = at_sea()
  local bob = test.player { name = "Bob", at = scene.deck(boat, 1, 2) }
  local pet = mobile.spawn("rat", scene.deck(boat, 0, 2))
  ai.set_master(pet, bob.mobile)
  bob:say("right")
  bob:log_out()
  test.advance(9)
  alice:log_out()
  test.advance(3)
  test.equal({ boat.x, sailing.is_under_way(boat) }, { 130, false })
  bob:log_in()
  test.equal({ bob.mobile.place, pet.stowed, boats.at(pet) }, { scene.deck(boat, 1, 2), false, boat })
end)

test.case("the tiller man sails round the isle by the pins of a map", function()
  local alice, boat = scene.aboard()
  local map = alice.mobile:give("map")
  test.contains(alice:say("start"), "Show me a map")
  chart.set_area(map, { map = 0, left = 0, top = 0, right = 287, bottom = 287 })
  local pins = {}
  for i, pin in ipairs { { 141, 278 }, { 283, 278 }, { 283, 4 }, { 18, 4 }, { 18, 278 }, { 141, 278 } } do
    pins[i] = { x = pin[1], y = pin[2] }
  end
  chart.set_pins(map, pins)
  alice:menu(boat.vars.tiller_man, "Show a map")
  test.contains(alice:target(map), "I have the course")
  test.contains(alice:say("goto 9"), "no pin 9")
  alice:say("single 1")
  test.advance(6)
  test.equal({ boat.x, boat.y, sailing.is_under_way(boat) }, { 141, 278, false })
  test.contains(alice:say("nav"), "pin 2")
  alice:say("continue")
  test.advance(110)
  assert(alice:heard("We have reached pin 6"))
  test.equal({ boat.x, boat.y, boats.at(alice.mobile) }, { 141, 278, boat })
end, { settings = { ["boats.fast_seconds"] = 0.1 } })

test.case("the helm steers by ClassicUO's packet and by the browser's action", function()
  local alice, boat = at_sea()
  steer(alice, 2, 2)
  test.equal(sailing.is_under_way(boat), false)
  test.contains(alice:use(boat.vars.tiller_man), "You take the helm.")
  test.equal(alice.mobile:wearing("mount").graphic, 0x3E96)
  steer(alice, 2, 2)
  test.advance(6)
  steer(alice, 2, 0)
  test.advance(1)
  test.equal({ boat.x, boat.y, boat.footprint.facing }, { 120, 276, "east" })
  alice:act("helm", "steer", { direction = 0, speed = 1 })
  test.advance(1.2)
  alice:act("helm", "steer", { direction = 99, speed = 2 })
  test.advance(1)
  test.equal({ boat.x, boat.y, boat.footprint.facing }, { 120, 274, "east" })
end)

test.case("one player has the helm, and every way of leaving it stops the boat and frees their feet", function()
  local alice, boat = at_sea()
  local bob = test.player { name = "Bob", at = scene.deck(boat, 1, 2) }
  local tiller_man = boat.vars.tiller_man
  alice:use(tiller_man)
  test.contains(bob:use(tiller_man), "Alice is at the helm.")
  alice:use(tiller_man)
  for i, leave in ipairs {
    function() bob:use(bob.mobile) end,
    function() bob:act("helm", "close") end,
    function() alice:use(tiller_man) alice:use(tiller_man) end,
    function() bob.mobile:move_to(scene.PIER) end,
    function() bob:log_out() bob:log_in() end,
    function() require("lib.combat").kill(bob.mobile) end,
  } do
    bob.mobile:move_to(scene.deck(boat, 1, 2))
    test.contains(bob:use(tiller_man), "You take the helm.", "way " .. i)
    steer(bob, 2, 1)
    leave()
    test.equal({ #scene.all("ships_wheel"), sailing.is_under_way(boat) }, { 0, false }, "way " .. i)
  end
  test.contains(bob:say("back one"), "Aye", "a ghost")
end)

test.case("a shard can keep orders to those with a key", function()
  local _, boat = scene.aboard()
  local bob = test.player { name = "Bob", at = scene.deck(boat, 1, 2) }
  test.contains(bob:say("back"), "with a key")
  test.contains(bob:use(boat.vars.tiller_man), "with a key")
  scene.all("boat_key")[1]:move_to(bob.mobile.backpack)
  test.contains(bob:say("back"), "Aye")
  test.contains(bob:say("set name Mine"), "Only her owner")
end, { settings = { ["boats.orders_need_key"] = true } })
