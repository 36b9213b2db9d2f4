local houses = require("lib.houses")
local placement = require("lib.houses.placement")
local scene = require("lib.houses.scene")

local function title_of(owner, house)
  scene.sign(owner, house, "Sell or give")
  return house.vars.title_deed
end

---Offers a thing for 100 gold, and has both accept.
local function sell(seller, thing, buyer, meanwhile)
  assert(seller:lift(thing))
  seller:drop(buyer.mobile)
  item.spawn("gold", buyer.mobile:wearing("trade"), 100)
  test.advance(2)
  seller:accept_trade()
  if meanwhile then
    meanwhile()
  end
  return buyer:accept_trade()
end

test.case("a house is traded for gold in one step, with its goods, new locks and empty lists", function()
  local alice, house = scene.cottage()
  local bob, cat = test.player { at = scene.at(1, 0) }, scene.visitor("Cat")
  local chest, before, old_lock = scene.treasure(alice), alice.mobile:count("gold"), house.vars.key_name
  scene.sign(alice, house, "Add a co-owner", cat.mobile)
  local first, title = title_of(alice, house), title_of(alice, house)
  test.contains(sell(alice, title, bob), "The house is yours")
  assert(first.deleted and title.deleted and house.vars.key_name ~= old_lock)
  test.equal({ alice.mobile:count("gold") - before, bob.mobile:count("house_key") }, { 100, 1 })
  test.equal({ houses.owned_by(alice.mobile.account), houses.owned_by(bob.mobile.account) }, { {}, { house } })
  test.equal(houses.rank(house, cat.mobile), "anyone")
  test.contains(alice:use(chest), "That is secure")
end)

test.case("nobody pays for a stolen title, a house that is gone, or one too many", function()
  local alice, house = scene.cottage()
  local bob = test.player { name = "Bob", at = scene.at(1, 0) }
  local thief = test.player { name = "Thief", at = scene.at(1, 1) }
  local title, bag, purse = title_of(alice, house), thief.mobile:give("bag"), alice.mobile:count("gold")
  title:move_to(bag)
  test.contains(sell(thief, bag, bob), "The title deed that Thief offers is void.")
  bob:cancel_trade()
  local second = placement.build("reed_cottage", scene.at(3, 13), bob.mobile)
  test.contains(sell(alice, title_of(alice, house), bob), "Bob cannot own another house.")
  bob:cancel_trade()
  second:delete()
  test.contains(sell(alice, house.vars.title_deed, bob, function() house:delete() end), "is void")
  test.equal(alice.mobile:count("gold"), purse)
end)

test.case("a trade that fails for a full backpack leaves the house with its seller", function()
  local alice, house = scene.cottage()
  local bob = test.player { at = scene.at(1, 0) }
  local title, lock = title_of(alice, house), house.vars.key_name
  local lines = sell(alice, title, bob, function()
    item.spawn("gold", alice.mobile.backpack, 60000 - alice.mobile:count("gold"))
  end)
  test.contains(lines, "no room")
  test.equal({ houses.rank(house, alice.mobile), house.vars.key_name, title.deleted }, { "owner", lock, false })
  test.equal(bob.mobile:count("house_key"), 0)
end)
