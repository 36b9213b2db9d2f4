local combat = require("lib.combat")

test.case("only a worthy monster earns a token", function()
  local me = test.player().mobile
  combat.damage(mobile.spawn("rat", me.place), 999, me, "fire")
  test.equal(me:count("valor_token"), 0)
  combat.damage(mobile.spawn("orc", me.place), 999, me, "fire")
  test.equal(me:count("valor_token"), 1)
end)

test.case("the quartermaster takes tokens, not gold", function()
  local player = test.player()
  local me = player.mobile
  me:move_to { x = 226, y = 158 }
  me:give("gold", 100)
  local gold = me:count("gold")
  player:say("vendor buy")
  player:deal { valor_cloak = 1 }
  test.equal(me:count("valor_cloak"), 0)
  me:give("valor_token", 26)
  player:say("vendor buy")
  test.equal(player:deal { valor_cloak = 1 }, { "You pay 25 tokens of valor." })
  test.equal({ me:count("valor_cloak"), me:count("valor_token"), me:count("gold") }, { 1, 1, gold })
end)
