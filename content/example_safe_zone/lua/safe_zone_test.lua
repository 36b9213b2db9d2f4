local combat = require("lib.combat")

test.case("no harm crosses the sanctuary's edge, either way", function()
  local alice, bob = test.player { at = { x = 150, y = 178 } }, test.player { at = { x = 150, y = 179 } }
  assert(alice:heard("You are safe here."))
  test.contains(bob:attack(alice.mobile), "You cannot attack that.")
  test.contains(alice:attack(bob.mobile), "You cannot attack that.")
  test.equal(combat.damage(alice.mobile, 10), 0)
  alice:walk("south")
  assert(alice:heard("You are no longer safe."))
  test.equal(combat.damage(alice.mobile, 10, bob.mobile, "fire"), 10)
end)
