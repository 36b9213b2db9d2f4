test.case("a hurt player drinks it and is healed", function()
  local alice = test.player()
  local potion = alice.mobile:give("healing_potion")
  alice.mobile.max_hits = 100
  alice.mobile.hits = 1
  test.contains(alice:use(potion), "You drink the potion")
  test.between(alice.mobile.hits, 11, 21)
  assert(potion.deleted)
  test.contains(test.logged(), "Player used a healing potion, item id: " .. potion.id)
end)

test.case("a healthy player keeps it", function()
  local alice = test.player()
  local potion = alice.mobile:give("healing_potion")
  test.contains(alice:use(potion), "You are not hurt")
  assert(not potion.deleted)
end)

test.case("it must be picked up first", function()
  local alice = test.player()
  local potion = item.spawn("healing_potion", alice.mobile.place)
  alice.mobile.hits = 1
  test.contains(alice:use(potion), "in your backpack first")
  assert(alice:lift(potion))
  assert(alice:drop(alice.mobile.backpack))
  test.contains(alice:use(potion), "You drink the potion")
end)
