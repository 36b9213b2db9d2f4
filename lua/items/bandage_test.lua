local poison = require("lib.poison")
local skills = require("lib.skills")

local function healer_and_patient()
  local alice, bob = test.player(), test.player().mobile
  skills.set(alice.mobile, "healing", 100)
  bob.max_hits = 200
  bob.hits = 50
  alice:use(alice.mobile:give("bandage", 2))
  return alice, bob
end

test.case("it heals after a while, one at a time", function()
  local alice, bob = healer_and_patient()
  alice:target(bob)
  alice:use(alice.mobile:give("bandage"))
  test.contains(alice:target(bob), "You are busy")
  test.equal(bob.hits, 50)
  test.advance(3)
  test.between(bob.hits, 85, 95)
  test.equal(alice.mobile:count("bandage"), 2)
end)

test.case("it is kept if the patient leaves", function()
  local alice, bob = healer_and_patient()
  alice:target(bob)
  bob:move_to(region.location("inn").place)
  test.advance(3)
  assert(alice:heard("too far"))
  test.equal(alice.mobile:count("bandage"), 2)
end)

test.case("a skilled healer cures poison", function()
  local alice, bob = healer_and_patient()
  poison.apply(bob)
  alice:target(bob)
  test.advance(3)
  test.equal(bob.poisoned, false)
end)
