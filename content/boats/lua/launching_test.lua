local boats = require("lib.boats")
local scene = require("lib.boats.scene")
local storage = require("lib.storage")

local function shipwright(player)
  return mobile.spawn("shipwright", { x = player.mobile.x + 1, y = player.mobile.y - 1 })
end

local function dry_dock(player, boat)
  local lines = player:use(boat.vars.tiller_man)
  return player.dialog and player:answer("Dry-dock") or lines
end

test.case("a shipwright sells deeds, and the bank box pays", function()
  local alice = scene.visitor("Alice")
  local who, purse = shipwright(alice), alice.mobile:count("gold")
  alice:menu(who, "Buy")
  test.contains(alice:deal { skiff_deed = 1 }, "That costs 4000 gold")
  item.spawn("gold", alice.mobile:wearing("bank") or alice.mobile:wear("bank_box"), 4000 - purse)
  alice:menu(who, "Buy")
  test.contains(alice:deal { skiff_deed = 1 }, "You pay 4000 gold.")
  test.equal({ alice.mobile:count("skiff_deed"), #scene.all("gold") }, { 1, 0 })
end)

test.case("a deed is kept until its boat fits, and the refusals say why", function()
  local alice, bob = scene.visitor("Alice"), scene.visitor("Bob")
  local deed = alice.mobile:give("skiff_deed")
  region.add { id = "reef", area = { { x1 = 134, y1 = 264, x2 = 134, y2 = 264 } }, params = { no_boats = true } }
  alice:use(deed)
  bob:use(bob.mobile:give("skiff_deed"))
  for _, case in ipairs { { 141, 260, "A pier" }, { 141, 272, "reach its planks" }, { 134, 264, "No boat may" } } do
    test.contains(alice:target { x = case[1], y = case[2], z = 0 }, case[3])
  end
  test.equal({ deed.deleted, #scene.all("skiff"), #scene.all("boat_key"), #scene.all("tiller_man") },
    { false, 0, 0, 0 })
  test.contains(alice:target(scene.SITE), "afloat")
  test.contains(bob:target(scene.SITE), "Another boat")
  test.equal({ deed.deleted, #scene.all("skiff"), #scene.all("skiff_deed") }, { true, 1, 1 })
end)

test.case("a deed given away under the cursor launches nothing, and an account has a limit", function()
  local alice, bob = scene.afloat(), scene.visitor("Bob")
  test.contains(alice:use(alice.mobile:give("cog_deed")), "as many boats")
  local deed = bob.mobile:give("skiff_deed")
  bob:use(deed)
  deed:move_to(alice.mobile.backpack)
  bob:target { x = 135, y = 265, z = 0 }
  test.equal({ #scene.all("skiff"), deed.deleted }, { 1, false })
end, { settings = { ["boats.boats_per_account"] = 1 } })

test.case("every design is boarded, turns, keeps its rails shut and sails", function()
  local alice = scene.visitor("Alice")
  for _, design in ipairs { "skiff", "sloop", "cog" } do
    local boat = require("lib.boats.launching").build(design, { x = 141, y = 275, z = 0, map = 0 }, alice.mobile)
    alice.mobile:move_to(assert(require("lib.boats.planks").deck(boat, boat.vars.planks[1])))
    alice:say("raise anchor")
    test.contains(alice:say("turn right"), "Aye")
    for _, direction in ipairs { "north", "southeast", "east", "southwest", "west", "south" } do
      test.between(alice:walk(direction, 14), 0, 13, design)
      test.equal(boats.at(alice.mobile), boat, design)
    end
    alice:say("forward one")
    test.advance(1)
    test.equal(boat.x, 142, design)
    boat:delete()
  end
end)

test.case("dry-docking waits for an empty boat, and its model launches it again under its name", function()
  local alice, boat = scene.aboard()
  local bob = scene.visitor("Bob")
  alice:say("Set name The Merry Gull")
  test.contains(alice:menu(boat.vars.tiller_man, "Dry-dock"), "Go ashore first.")
  alice:say("go ashore")
  test.contains(dry_dock(bob, boat), "Only the owner")
  for refusal, make in pairs {
    ["Empty the hold"] = function() return item.spawn("gold", boat.vars.hold, 5) end,
    ["Clear the deck"] = function() return item.spawn("dagger", scene.deck(boat, 0, 1)) end,
    ["still aboard"] = function() return mobile.spawn("rat", scene.deck(boat, 0, 1)) end,
  } do
    alice.mobile:move_to(scene.PIER)
    alice:use(boat.vars.tiller_man)
    local thing = make() -- while the question is open
    test.contains(alice:answer("Dry-dock"), refusal)
    thing:delete()
  end
  test.contains(dry_dock(alice, boat), "dry-docked")
  for _, template in ipairs { "skiff", "tiller_man", "boat_hold", "port_plank", "boat_key" } do
    test.equal(#scene.all(template), 0, template)
  end
  alice:use(scene.all("boat_model")[1])
  alice:target(scene.SITE)
  test.equal({ boats.name(assert(boats.at(scene.SITE))), #scene.all("boat_model") }, { "The Merry Gull", 0 })
end)

test.case("a full backpack neither loses the boat nor makes a second", function()
  local alice, boat = scene.afloat()
  scene.all("boat_key")[1]:delete()
  alice.mobile.backpack:set_param("max_items", #alice.mobile.backpack.contents)
  test.contains(dry_dock(alice, boat), "no room")
  test.contains(alice:menu(boat.vars.tiller_man, "Change the locks"), "no room")
  test.equal({ boats.at(scene.SITE), #scene.all("boat_model"), #scene.all("boat_key") }, { boat, 0, 0 })
  test.contains(alice:use(boat.vars.planks[1]), "You are aboard.")
end)

test.case("someone who logged out aboard a boat that is dry-docked wakes on the shore", function()
  local alice, boat = scene.afloat()
  local bob = test.player { name = "Bob", at = scene.deck(boat, 0, 1) }
  test.contains(dry_dock(alice, boat), "still aboard")
  bob:log_out()
  test.contains(dry_dock(alice, boat), "dry-docked")
  bob:log_in()
  test.equal(bob.mobile.place, scene.PIER)
end)

test.case("a deleted boat leaves its goods in storage and its riders ashore, but a deleted copy does not", function()
  local alice, boat = scene.aboard()
  local gold, dagger = item.spawn("gold", boat.vars.hold, 500), item.spawn("dagger", scene.deck(boat, 0, 1))
  local rat = mobile.spawn("rat", scene.deck(boat, 1, 1))
  test.equal(boat.vars.hold:delete(), false)
  boat:clone { x = 160, y = 275, z = 0 }:delete()
  test.equal(gold.container, boat.vars.hold)
  boat:delete()
  test.equal(storage.list(alice.mobile.account), { gold, dagger })
  test.equal({ alice.mobile.place, rat.place }, { scene.PIER, scene.PIER })
end)

test.case("an unused boat goes into storage with its goods, and a used one stays", function()
  local alice, boat = scene.aboard()
  local gold = item.spawn("gold", boat.vars.hold, 500)
  test.advance(30)
  alice:say("go ashore")
  test.advance(10)
  test.equal(boat.deleted, false)
  test.advance(15)
  test.equal(boat.deleted, true)
  alice:menu(shipwright(alice), "Collect stored goods")
  test.equal({ gold.holder, alice.mobile:count("boat_model") }, { alice.mobile, 1 })
end, { settings = { ["boats.idle_days"] = 20 / 86400 } })

test.case("a shipwright recovers a boat for a fee, but not from under someone", function()
  local alice, boat = scene.afloat()
  local who, bob = shipwright(alice), test.player { name = "Bob", at = scene.deck(boat, 0, 1) }
  local dagger, purse = item.spawn("dagger", boat.vars.hold), alice.mobile:count("gold")
  alice:menu(who, "Recover a boat")
  test.contains(alice:choose("a skiff"), "someone aboard")
  bob:log_out()
  alice:menu(who, "Recover a boat")
  alice:choose("a skiff")
  test.equal({ boat.deleted, dagger.holder, alice.mobile:count("boat_model") }, { true, alice.mobile, 1 })
  test.equal(alice.mobile:count("gold"), purse - 10)
end, { settings = { ["boats.recovery_price"] = 10 } })
