local scene = require("lib.houses.scene")
local storage = require("lib.storage")
local vendors = require("lib.houses.vendors")

local function stock(owner, vendor, thing, price)
  assert(owner:lift(thing))
  owner:drop(vendor)
  test.advance(0.2)
  test.contains(owner:answer("Sell", { price = tostring(price) }), "for sale at")
  return thing
end

local function shop()
  local alice, house = scene.cottage()
  test.contains(alice:use(alice.mobile:give("vendor_contract")), "Drop goods on your vendor")
  alice.mobile:move_to(scene.at(-1, 0))
  return alice, vendors.list(house)[1], house
end

local function buyer(gold)
  local player = test.player { at = scene.at(1, 0) }
  player.mobile:take("gold", player.mobile:count("gold"))
  player.mobile:give("gold", gold)
  player:say("vendor buy")
  return player
end

local function manage(owner, vendor, label, values)
  owner:use(vendor)
  test.advance(0.2)
  return owner:answer(label, values)
end

test.case("of two buyers at once, one gets the goods and the other keeps their gold", function()
  local alice, vendor = shop()
  local cloak = stock(alice, vendor, alice.mobile:give("cloak"), 70)
  stock(alice, vendor, alice.mobile:give("apple", 10), 2)
  local apples, bob, cat = scene.total("apple"), buyer(100), buyer(100)
  test.contains(bob:deal { cloak = 1, apple = 4 }, "You pay 78 gold.")
  test.contains(cat:deal { cloak = 1, apple = 4 }, "no longer on offer")
  cat:say("vendor buy")
  cat:deal { apple = 6 }
  test.equal({ cloak.holder, bob.mobile:count("gold"), cat.mobile:count("gold") }, { bob.mobile, 22, 88 })
  test.equal({ scene.total("apple"), #vendor.backpack.contents, vendor.vars.till }, { apples, 0, 1090 })
  test.contains(manage(alice, vendor, "Collect gold"), "1030 gold goes to your bank box.")
  test.contains(manage(alice, vendor, "Collect gold"), "0 gold goes")
  test.equal(alice.mobile:wearing("bank").contents[1].amount, 1030)
end)

test.case("a raised price, a full backpack or too little gold stops a sale", function()
  local alice, vendor = shop()
  local cloak = stock(alice, vendor, alice.mobile:give("cloak"), 10)
  local bob = buyer(100)
  manage(alice, vendor, "a cloak")
  alice:answer("Sell", { price = "99" })
  test.contains(bob:deal { cloak = 1 }, "no longer on offer")
  scene.fill(bob.mobile.backpack)
  bob:say("vendor buy")
  test.contains(bob:deal { cloak = 1 }, "no room")
  test.contains(buyer(98):deal { cloak = 1 }, "That costs 99 gold")
  test.equal({ cloak.holder, bob.mobile:count("gold"), vendor.vars.till }, { vendor, 100, 1000 })
  manage(alice, vendor, "a cloak")
  alice:answer("Take it back")
  test.equal(cloak.holder, alice.mobile)
end)

test.case("anyone may look at the goods, and nobody may take them", function()
  local alice, vendor = shop()
  local bag = alice.mobile:give("bag")
  local dagger = item.spawn("dagger", bag)
  stock(alice, vendor, bag, 50)
  local bob = test.player { at = scene.at(1, 0) }
  for _, player in ipairs { bob, alice } do
    player:menu(vendor, "Look at the goods")
    test.contains(player:tooltip(bag), "Price: 50 gold")
    player:use(bag)
    test.contains(player:tooltip(dagger), "dagger")
    assert(not player:lift(bag) and not player:lift(dagger))
  end
  assert(bob:lift(bob.mobile:give("cloak")))
  bob:drop(vendor)
  test.equal(#vendor.backpack.contents, 1)
end)

test.case("an unpaid vendor, and one whose house goes, leave goods and gold in their employer's storage", function()
  local alice, vendor, house = shop()
  local cloak = stock(alice, vendor, alice.mobile:give("cloak"), 100000)
  test.advance(11)
  test.equal(vendor.vars.till, 340)
  test.advance(10)
  local stored = storage.list(alice.mobile.account)
  test.equal({ vendor.deleted, #stored, stored[1], stored[2].amount }, { true, 2, cloak, 340 })
  local bob = test.player { at = scene.at(1, 0) }
  local contract = bob.mobile:give("vendor_contract")
  test.contains(bob:use(contract), "at least a friend")
  scene.sign(alice, house, "Add a friend", bob.mobile)
  bob:use(contract)
  local dagger = stock(bob, vendors.list(house)[1], bob.mobile:give("dagger"), 5)
  house:delete()
  test.equal(storage.list(bob.mobile.account)[1], dagger)
end, { settings = { ["housing.vendor_day_seconds"] = 10 } })
