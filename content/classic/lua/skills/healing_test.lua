local bandages = require("lib.bandages")
local combat = require("lib.combat")
local poison = require("lib.poison")
local skills = require("lib.skills")

local function healer(points)
  local alice, bob = test.player(), test.player()
  skills.set(alice.mobile, "healing", points)
  skills.set(alice.mobile, "anatomy", points)
  alice.mobile.dexterity, bob.mobile.max_hits = 100, 500
  events.on("regenerate", function() return false end)
  return alice, bob
end

local function bandage(player, patient)
  player:use(player.mobile:give("bandage"))
  return player:target(patient)
end

test.case("a grandmaster heals 43 to 80 hits, less 4 for each slip, in a time that goes by dexterity", function()
  local alice, bob = healer(100)
  local me, patient = alice.mobile, bob.mobile
  test.between(bandages.seconds(me, me), 10.59, 10.61)
  test.equal({ bandages.seconds(me, patient), bandages.seconds(patient, me) }, { 3, 5 })
  patient.hits = 100
  bandage(alice, patient)
  test.advance(3)
  test.between(patient.hits, 143, 180)
  patient.hits = 100
  bandage(alice, patient)
  for _ = 1, 5 do
    combat.damage(me, 2, nil, "fire")
  end
  test.advance(3)
  assert(alice:heard("fingers slip"))
  test.between(patient.hits, 123, 160)
end)

test.case("curing takes 60 points of both skills, and raising the dead 80", function()
  local alice, bob = healer(59)
  local me, patient = alice.mobile, bob.mobile
  skills.set(me, "healing", 100)
  poison.apply(patient)
  test.contains(bandage(alice, patient), "60 points of both Healing and Anatomy")
  skills.set(me, "anatomy", 60)
  bandage(alice, patient)
  test.advance(3)
  assert(not patient.poisoned)
  combat.kill(patient)
  bob:war_mode()
  test.contains(bandage(alice, patient), "80 points")
  skills.set(me, "anatomy", 100)
  for _ = 1, 15 do
    bandage(alice, patient)
    test.advance(8.2)
    if bob.dialog then break end
  end
  bob:answer("Yes")
  assert(not patient.dead)
end)
