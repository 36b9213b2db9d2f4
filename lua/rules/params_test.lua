local combat = require("lib.combat")

test.case("one sword's params win over its template's, until they are taken away", function()
  local me = test.player().mobile
  local sword, usual = me:wear("longsword"), item.template("longsword").params.damage
  sword:set_param("damage", "40:50")
  me:wear("plate_chest"):set_param("armor", "77")
  test.advance(1)
  test.equal({ combat.weapon(me).damage, me.min_damage, me.max_damage, me.armor }, { "40:50", 40, 50, 77 })
  test.equal(me:give("longsword"):param("damage"), usual)
  sword:set_param("damage", nil)
  test.equal({ combat.weapon(me).damage, sword.own_params }, { usual, {} })
end)

test.case("one monster has its own damage, armour, resistances and job", function()
  local player = test.player()
  local orc = mobile.spawn("orc", player.mobile)
  orc:set_param("damage", 33)
  orc:set_param("armor", 44)
  orc:set_param("resistances", { fire = "100" })
  orc:set_param("banker", true)
  test.equal({ combat.weapon(orc).damage, combat.armor(orc) }, { "33", 44 })
  test.equal(require("lib.combat.gear").soften(orc, 10, "fire"), 0)
  test.equal(require("lib.npc").jobs(orc, player.mobile)[1].param, "banker")
end)

test.case("a stack's own weight survives a split, and keeps it apart from others", function()
  local player = test.player()
  local me = player.mobile
  local heavy = me:give("arrow", 10)
  local others = me.backpack.weight - heavy.weight
  heavy:set_param("weight", 2)
  local plain = me:give("arrow", 10)
  test.equal({ heavy.amount, heavy.weight, plain:param("weight") }, { 10, 20, plain.template.weight })
  test.between(me.backpack.weight - others - plain.weight, 19.999, 20.001)
  player:lift(heavy, 4)
  local lifted = assert(player.holding)
  test.equal(lifted.weight, 8)
  player:drop(me.backpack)
  local amounts = {}
  for _, it in ipairs(me.backpack.contents) do
    amounts[#amounts + 1] = it.template.id == "arrow" and it.amount .. " at " .. it:param("weight") or nil
  end
  table.sort(amounts)
  test.equal(amounts, { "10 at " .. plain.template.weight, "10 at 2" })
end)

test.case("set_param refuses what a pack could not say", function()
  local dagger = test.player().mobile:give("dagger")
  for _, bad in ipairs {
    { "strength", "much", "should be a number" },
    { "damage", "2x6", "should be a roll" },
    { "weight", -1, "from 0 to" },
    { "owner", dagger, "cannot hold an item" },
    { "odds", 0 / 0, "cannot hold NaN" },
    { "map", { [5] = 1 }, "neither a list" },
    { "essay", ("x"):rep(70000), "limit of 64 KiB" },
  } do
    test.contains(select(2, pcall(dagger.set_param, dagger, bad[1], bad[2])), bad[3])
  end
  test.equal(dagger.own_params, {})
  dagger:set_param("armour", 3) -- only a warning
  test.equal(dagger:param("armour"), 3)
end)

events.define("params_test")
events.on("params_test", function(e)
  e.thing:set_param("weight", 9)
  error("changed my mind")
end)

test.case("a call that fails takes its params back", function()
  local dagger = test.player().mobile:give("dagger")
  test.expect_error("changed my mind")
  events.emit("params_test", { thing = dagger })
  test.equal(dagger.weight, dagger.template.weight)
end)

test.case(".props shows and sets params", function()
  local gm = test.player { role = "gm" }
  local dagger = item.spawn("dagger", gm.mobile.place)
  for _, step in ipairs {
    { "params.damage 9d9", "params.damage = 9d9 (its own)" },
    { "params.speed slow", "should be a number" },
    { "params.weight 3", "params.weight = 3" },
    { "params.speed", "params.speed = 1.5" },
    { "params.weight nil", "= 1" },
  } do
    gm:command(".props " .. step[1])
    test.contains(gm:target(dagger), step[2])
  end
  gm:command(".props")
  gm:target(dagger)
  test.contains(gm.dialog.options, "params.damage = 9d9 (its own)")
end)
