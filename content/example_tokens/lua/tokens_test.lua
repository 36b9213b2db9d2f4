local combat = require("lib.combat")

test.case("only a worthy monster earns a token", function()
  local me = test.player().mobile
  combat.damage(mobile.spawn("rat", me.place), 999, me, "fire")
  test.equal(me:count("valor_token"), 0)
  combat.damage(mobile.spawn("orc", me.place), 999, me, "fire")
  test.equal(me:count("valor_token"), 1)
end)
