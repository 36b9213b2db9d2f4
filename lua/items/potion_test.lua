local poison = require("lib.poison")

test.case("a cure is kept until it is needed", function()
  local alice = test.player()
  local potion = alice.mobile:give("cure_potion")
  test.contains(alice:use(potion), "you keep it")
  poison.apply(alice.mobile, 2)
  alice:use(potion)
  test.equal({ alice.mobile.poisoned, potion.deleted }, { false, true })
end)

test.case("refresh and mana potions fill their pools", function()
  local alice = test.player()
  local me = alice.mobile
  me.stamina, me.mana = 0, 0
  alice:use(me:give("refresh_potion"))
  alice:use(me:give("mana_potion"))
  test.between(me.stamina, math.min(32, me.max_stamina), 50)
  test.between(me.mana, math.min(14, me.max_mana), 24)
end)

test.case("strength does not add up, and wears off across a reload", function()
  local alice = test.player()
  local me, usual = alice.mobile, alice.mobile.strength
  alice:use(me:give("strength_potion"))
  alice:use(me:give("strength_potion"))
  test.equal(me.strength, usual + 10)
  shard.reload()
  test.advance(121)
  test.equal(me.strength, usual)
end)

test.case("night sight lights a cave for a while", function()
  local alice = test.player { at = region.location("mine_west_ore_face").place }
  local dark = alice.darkness
  assert(dark > 0)
  alice:use(alice.mobile:give("night_sight_potion"))
  test.equal(alice.darkness, 0)
  test.advance(901)
  test.equal(alice.darkness, dark)
end)
