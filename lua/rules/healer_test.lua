local combat = require("lib.combat")
local poison = require("lib.poison")

local function patient()
  local alice = test.player()
  return alice, alice.mobile, mobile.spawn("healer", alice.mobile.place)
end

test.case("a healer raises a ghost who double-clicks them", function()
  local alice, me, healer = patient()
  combat.kill(me)
  alice:use(healer)
  test.advance(0.2)
  test.equal(me.dead, false)
end)

test.case("a healer cures and heals, once a minute", function()
  local alice, me = patient()
  me.hits = 5
  poison.apply(me)
  alice:say("heal me")
  test.equal({ me.hits, me.poisoned }, { me.max_hits, false })
  me.hits = 5
  alice:say("heal me")
  test.equal(me.hits, 5)
end)

test.case("a healer leaves an outlaw dead", function()
  local alice, me = patient()
  combat.kill(me)
  combat.crime(me, "theft")
  alice:say("resurrect")
  test.equal(me.dead, true)
end)
