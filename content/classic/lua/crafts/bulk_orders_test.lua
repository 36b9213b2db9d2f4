local crafting = require("lib.crafting")
local economy = require("lib.economy")
local recipes = require("lib.crafting.recipes")
local skills = require("lib.skills")

local function crafter(craft, points)
  local alice = test.player { at = { x = 162, y = 179 } }
  skills.set(alice.mobile, craft, points)
  return alice, alice.mobile
end

test.case("a bulk order takes only handmade goods, and pays once", function()
  local alice, me = crafter("blacksmithy", 60)
  test.advance(1)
  local smith = spawner.members("smith")[1]
  test.contains(alice:menu(smith, "Bulk order"), "You are given a bulk order deed")
  test.contains(alice:menu(smith, "Bulk order"), "another order for you in 2 hours")
  local deed = me.backpack.contents[#me.backpack.contents]
  test.equal(#deed:param("bulk_order").lines, 1)
  local lines = { { item = "dagger", worth = 24, have = 0 } }
  deed:set_param("bulk_order", { craft = "blacksmithy", count = 10, lines = lines })
  local function add(thing)
    alice:use(deed)
    alice:answer("Add to it")
    return alice:target(thing)
  end
  test.contains(add(me:give("dagger")), "only handmade")
  local daggers, gold = me:count("dagger"), me:count("gold")
  me:give("iron_ingot", 33)
  for _ = 1, 11 do
    crafting.make(me, recipes.get("dagger"))
  end
  test.contains(add(me.backpack), "The order is filled")
  test.contains(alice:tooltip(deed), "a dagger: 10 of 10")
  alice:menu(smith, "Bulk order")
  alice:menu(smith, "Bulk order")
  test.equal({ me:count("dagger") - daggers, me:count("gold") - gold, me:count("sturdy_shovel") }, { 1, 122, 1 })
end)

test.case("every order that a master draws can be made as it asks", function()
  local orders = require("lib.crafts.orders")
  local _, me = crafter("tailoring", 100)
  local kinds = {}
  for _ = 1, 60 do
    local order = orders.draw(me, recipes.crafts.tailoring)
    kinds.large, kinds.rare = kinds.large or #order.lines > 1, kinds.rare or order.material ~= nil
    for _, line in ipairs(order.lines) do
      assert(not order.material or crafting.cost(recipes.get(line.item)):find("leather"), line.item)
    end
  end
  test.equal(kinds, { large = true, rare = true })
end)

test.case("the check finds orders that pay more than their materials cost", function()
  local _, faults = economy.audit()
  test.equal(#faults, 3)
  test.contains(faults[1].message .. faults[2].message .. faults[3].message, "then fill a bulk order with iron_ingot")
end, { settings = { ["classic.bulk_order_gold"] = 2 } })
