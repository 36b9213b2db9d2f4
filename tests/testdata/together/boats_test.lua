-- Boats among pets, spells and thieves.
local boats = require("boats:lib.boats")
local combat = require("lib.combat")
local docking = require("boats:lib.boats.docking")
local locks = require("lib.locks")
local mounts = require("pets:lib.mounts")
local pets = require("pets:lib.pets")
local scene = require("boats:lib.boats.scene")
local skills = require("lib.skills")
local stage = require("classic:lib.spells.stage")

local function pet_of(owner, template)
  local pet = mobile.spawn(template, owner.place)
  pets.adopt(owner, pet)
  return pet
end

local function sail(captain, seconds)
  captain:say("back")
  test.advance(seconds)
end

test.case("a rider boards, dies at sea, and comes ashore with the horse and the corpse", function()
  local alice, boat = scene.afloat()
  local me, corpse = alice.mobile, nil
  local horse, mule = pet_of(me, "horse"), pet_of(me, "pack_horse")
  assert(mounts.mount(me, horse))
  alice:use(boat.vars.planks[1])
  test.contains(alice:use(boat.vars.tiller_man), "dismount first")
  alice:say("raise anchor")
  sail(alice, 3)
  events.on("died", function(e) corpse = e.corpse end)
  combat.damage(me, 10000)
  test.advance(3)
  test.equal({ boats.at(me), boats.at(horse), boats.at(mule), boats.at(corpse) }, { boat, boat, boat, boat })
  test.equal({ horse.stowed, me:wearing("mount") }, { false })
  alice:say("forward")
  test.advance(10)
  alice:say("go ashore")
  test.equal({ boats.at(me), boats.at(horse), boats.at(mule) }, {})
  docking.lay_up(boat)
  test.equal({ corpse.deleted, corpse.stowed, terrain.standing(corpse) ~= nil }, { false, false, true })
end)

test.case("pets that log out at sea come back beside their owner, though the boat has sailed or gone", function()
  local alice, boat = scene.aboard()
  local bob = test.player { name = "Bob", at = scene.deck(boat, 0, 0) }
  local mule = pet_of(bob.mobile, "pack_horse")
  for _, meanwhile in ipairs { function() sail(alice, 3) alice:say("stop") end, function() docking.lay_up(boat) end } do
    bob:log_out()
    test.advance(1)
    assert(mule.stowed)
    meanwhile()
    bob:log_in()
    test.equal({ mule.stowed, boats.at(mule), mule:distance(bob.mobile) <= 3 }, { false, boats.at(bob.mobile), true })
  end
end)

test.case("a stranger's magic and picks reach neither the deck nor the hold, and a key recalls with pets", function()
  local alice, boat = scene.afloat()
  local hold = boat.vars.hold
  local gold = item.spawn("gold", hold, 500)
  local bob, me = stage.mage { at = scene.PIER }
  skills.set(me, "lockpicking", 100)
  for spell, at in pairs { telekinesis = hold, unlock = boat.vars.planks[1], teleport = scene.deck(boat, 0, -1),
    blade_spirits = scene.deck(boat, 0, -1) } do
    stage.cast(bob, spell, at)
    test.equal({ me.mana, boats.at(me), bob:lift(gold) }, { 200, nil, false }, spell)
  end
  local horse, key = pet_of(me, "horse"), scene.all("boat_key")[1]
  test.equal(key.holder, alice.mobile)
  key:move_to(me.backpack)
  stage.cast(bob, "recall", key)
  test.equal({ boats.at(me), boats.at(horse) }, { boat, boat })
  key:move_to(alice.mobile.backpack)
  locks.set(hold, true)
  me:move_to(scene.deck(boat, 0, hold.y - boat.y + 1))
  stage.cast(bob, "unlock", hold)
  bob:use(me:give("lockpick"))
  bob:target(hold)
  test.advance(10)
  test.equal(locks.is_locked(hold), true)
end, stage.OPTIONS)

test.case("a pet that fights from the deck stays aboard", function()
  local alice, boat = scene.aboard()
  local wolf = pet_of(alice.mobile, "timber_wolf")
  local orc = mobile.spawn("orc", scene.PIER)
  alice:use(boat.vars.planks[1])
  ai.set_target(wolf, orc)
  sail(alice, 4)
  test.equal({ boats.at(wolf), boats.at(orc) }, { boat })
end)
