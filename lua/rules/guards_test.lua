local combat = require("lib.combat")

local function guards_near(who)
  local count = 0
  for _, other in ipairs(mobile.near(who, 6)) do
    count = count + (not other.is_player and other.template.id == "guard" and 1 or 0)
  end
  return count
end

test.case("a call in town brings one guard, who kills the criminal and leaves", function()
  local alice, bob, thief = test.player(), test.player(), test.player().mobile
  combat.crime(thief, "theft")
  alice:say("Guards!")
  bob:say("guards, help")
  test.equal(guards_near(thief), 1)
  test.advance(31)
  test.equal({ thief.dead, alice.mobile.dead, guards_near(thief) }, { true, false, 0 })
end)

test.case("nobody comes for the innocent, or outside a guarded region", function()
  local alice = test.player()
  alice:say("guards")
  test.equal(guards_near(alice.mobile), 0)
  local bob = test.player { at = region.get("farm").go }
  combat.crime(bob.mobile, "theft")
  bob:say("guards")
  test.equal(guards_near(bob.mobile), 0)
end)
