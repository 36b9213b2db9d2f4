local combat = require("lib.combat")

test.case("Grukk calls two guards at half health", function()
  local alice = test.player { at = { x = 226, y = 143 } }
  alice.mobile.max_hits = 900
  alice.mobile:heal(900)
  combat.damage(mobile.spawn("grukk", alice.mobile.place), 200, alice.mobile, "fire")
  test.advance(3)
  assert(alice:heard("To me, guards!"))
  test.equal(#mobile.near(alice.mobile, 8), 4)
end)

test.case("one kill in twenty drops Emberbite, named for its winner", function()
  local alice = test.player { name = "Alice" }.mobile
  test.advance(1)
  test.equal(#spawner.members("grukk_lair"), 1)
  for _ = 1, 300 do
    combat.kill(mobile.spawn("grukk", { x = 226, y = 143 }), alice)
    wait(0)
  end
  local drops = 0
  for blade in item.each("grukk_blade") do
    test.equal(blade.name, "Emberbite, won by Alice")
    drops = drops + 1
  end
  test.between(drops, 3, 32)
end)
