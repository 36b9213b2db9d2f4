local combat = require("lib.combat")

test.case("only a worthy monster earns a token", function()
  local me = test.player().mobile
  combat.damage(mobile.spawn("rat", me.place), 999, me, "fire")
  test.equal(me:count("valor_token"), 0)
  combat.damage(mobile.spawn("orc", me.place), 999, me, "fire")
  test.equal(me:count("valor_token"), 1)
end)

test.case("the quartermaster takes tokens, and not gold", function()
  local alice = test.player { at = { x = 226, y = 158 } }
  local me = alice.mobile
  test.advance(1)
  local quartermaster, gold = spawner.members("quartermaster_post")[1], me:count("gold")
  alice:menu(quartermaster, "Buy")
  alice:order("valor_cloak")
  test.equal(me:count("valor_cloak"), 0)
  me:give("valor_token", 30)
  alice:menu(quartermaster, "Buy")
  alice:order("valor_cloak")
  test.equal({ me:count("valor_cloak"), me:count("valor_token"), me:count("gold") }, { 1, 5, gold })
end)
