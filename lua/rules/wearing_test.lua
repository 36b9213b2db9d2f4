local function puts_on(player, template)
  assert(player:lift(player.mobile:give(template)))
  return player:equip()
end

test.case("a sword goes with a shield, but not with a bow", function()
  local alice, bob = test.player(), test.player()
  assert(puts_on(alice, "longsword"))
  assert(not puts_on(alice, "bow"))
  assert(puts_on(alice, "wooden_shield"))
  assert(puts_on(bob, "bow"))
  assert(not puts_on(bob, "longsword"))
  assert(bob:heard("needs both hands"))
end)

test.case("plate needs strength", function()
  local alice = test.player()
  alice.mobile.strength = 49
  assert(not puts_on(alice, "plate_chest"))
  alice.mobile.strength = 50
  assert(puts_on(alice, "plate_chest"))
end)

test.case("the status window follows gear, whoever moves it", function()
  local alice = test.player()
  local me = alice.mobile
  local armor, damage = me.armor, me.max_damage
  local plate = me:wear("plate_chest")
  me:equip(me:give("longsword"))
  test.advance(0.1)
  test.equal(me.armor, armor + plate:param("armor"))
  assert(me.max_damage > damage)
  plate:delete()
  assert(alice:lift(me:wearing("one_handed") --[[@as Item]]))
  test.advance(0.1)
  test.equal({ me.armor, me.max_damage }, { armor, damage })
end)

test.case("gear comes off when borrowed strength ends, but not for a renewal or a curse", function()
  local buffs, player = require("lib.buffs"), test.player()
  local me = player.mobile
  local plate = me:give("plate_chest")
  me.strength = plate:param("strength") - 5
  player:use(me:give("strength_potion"))
  assert(player:lift(plate))
  player:equip()
  player:use(me:give("strength_potion"))
  buffs.apply(me, "curse", 5, { strength = -20 })
  test.advance(10)
  test.equal(me:wearing(plate.template.layer), plate)
  test.advance(120)
  test.equal(plate.container, me.backpack)
end)
