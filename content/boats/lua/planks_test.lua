local boats = require("lib.boats")
local scene = require("lib.boats.scene")
local travel = require("lib.travel")

test.case("a locked plank admits the owner and a key, an unlocked one anybody, and old keys stop working", function()
  local alice, boat = scene.afloat()
  local bob, plank, key = scene.visitor("Bob"), boat.vars.planks[2], scene.all("boat_key")[1]
  test.contains(bob:use(plank), "locked")
  alice:use(key)
  test.contains(alice:target(plank), "You unlock it.")
  test.contains(bob:use(plank), "You are aboard.")
  bob:say("go ashore")
  key:move_to(bob.mobile.backpack)
  test.contains(alice:use(boat.vars.planks[1]), "You are aboard.")
  test.contains(bob:use(boat.vars.planks[1]), "You are aboard.")
  bob:say("go ashore")
  alice:menu(boat.vars.tiller_man, "Change the locks")
  test.contains(bob:use(plank), "locked")
  test.equal(boats.at(bob.mobile), nil)
end)

test.case("beside a pier, nobody walks aboard over a plank that is drawn in or locked", function()
  local alice, boat = scene.aboard()
  boat:move_to { x = 149, y = 257, z = 0 }
  local bob, plank = test.player { name = "Bob", at = { x = 146, y = 257, z = 1 } }, boat.vars.planks[1]
  for _, change in ipairs { function() end, function() alice:use(plank) end } do
    change()
    bob:walk("east", 2)
    test.equal(bob.mobile.x, 146)
  end
  alice:menu(plank, "Unlock the planks")
  bob:walk("east", 2)
  test.equal({ bob.mobile.x, boats.at(bob.mobile) }, { 148, boat })
end)

test.case("a pet boards and lands with its master, who walks off an open plank but not into the sea", function()
  local alice, boat = scene.afloat()
  local pet, plank = mobile.spawn("rat", scene.PIER), boat.vars.planks[1]
  ai.set_master(pet, alice.mobile)
  alice:use(plank)
  test.equal(boats.at(pet), boat)
  boat:move_to { x = 141, y = 278, z = 0 }
  test.contains(alice:say("go ashore"), "no shore")
  boat:move_to { x = 153, y = 257, z = 0 }
  alice:use(plank)
  alice:walk("west")
  test.equal({ alice.mobile.x, alice.mobile.y, boats.at(pet) == nil }, { 146, 257, true })
end)

test.case("the hold takes its weight from those aboard, keeps it, and can be locked", function()
  local alice, boat = scene.aboard()
  local bob, hold, dagger = scene.visitor("Bob"), boat.vars.hold, alice.mobile:give("dagger")
  alice:use(hold)
  assert(alice:lift(dagger) and alice:drop(hold))
  test.equal({ dagger.container, hold.decays_at == nil, dagger.decays_at == nil }, { hold, true, true })
  local anvil = alice.mobile:give("key")
  anvil:set_param("weight", 400)
  test.equal(hold:has_room_for { anvil }, false)
  anvil:delete()
  boat:move_to { x = 141, y = 263, z = 0 }
  test.contains(bob:use(hold), "must be aboard")
  test.equal(bob:lift(dagger), false)
  alice:use(scene.all("boat_key")[1])
  test.contains(alice:target(hold), "You lock it.")
  bob.mobile:move_to(alice.mobile.place)
  test.contains(bob:use(hold), "locked")
end)

test.case("recall to a boat's key finds it wherever it is, and other spells keep off", function()
  local alice, boat = scene.afloat()
  local bob, key = scene.visitor("Bob"), scene.all("boat_key")[1]
  boat:move_to { x = 60, y = 276, z = 0 }
  local deck = scene.deck(boat, 0, 1)
  test.contains(travel.trial(bob.mobile, deck, "teleport"), "need a boat's key")
  test.contains(travel.trial(alice.mobile, deck, "gate"), "does not stay")
  key:move_to(bob.mobile.backpack)
  require("lib.skills").set(bob.mobile, "magery", 100)
  bob.mobile.mana = bob.mobile.max_mana
  bob:use(bob.mobile:give("recall_scroll"))
  test.advance(2)
  bob:target(key)
  test.advance(2)
  test.equal(boats.at(bob.mobile), boat)
  test.contains(travel.trial(bob.mobile, bob.mobile.place, "mark"), "does not stay")
end)
