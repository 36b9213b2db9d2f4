local combat = require("lib.combat")
local locks = require("lib.locks")

---@param gold integer
---@return TestPlayer, Mobile, Mobile
local function customer(gold)
  local player = test.player()
  local me = player.mobile
  for _, it in ipairs(me.backpack.contents) do
    it:delete()
  end
  if gold > 0 then
    me:give("gold", gold)
  end
  return player, me, mobile.spawn("shopkeeper", me.place)
end

---@param player TestPlayer
---@return table<string, integer>
local function on_offer(player)
  local amounts = {}
  for _, ware in ipairs(player.shop.wares) do
    amounts[ware.template] = (amounts[ware.template] or 0) + ware.amount
  end
  return amounts
end

test.case("a shop opens by speech, a double click or the context menu", function()
  local player, me, keeper = customer(100)
  player:say("vendor buy")
  test.equal(player:deal { bread = 2, torch = 1 }, { "You pay 11 gold." })
  player:use(keeper)
  test.advance(0.1)
  player:choose("Buy")
  player:deal { bread = 1 }
  player:menu(keeper, "Buy")
  test.equal(player:deal(nil), {})
  test.equal({ me:count("gold"), me:count("bread"), me:count("torch") }, { 86, 3, 1 })
end)

test.case("a deal that cannot be done whole changes nothing", function()
  local player, me, keeper = customer(10)
  player:say("vendor buy")
  test.equal(player:deal { apple = 1, shirt = 1 }, { "That costs 11 gold, which you do not have in your backpack." })
  player:say("vendor buy")
  keeper:delete()
  test.equal(player:deal { apple = 1 }, { "You need to be closer." })
  test.equal({ me:count("gold"), #me.backpack.contents }, { 10, 1 })
end)

test.case("walking away or dying ends a deal", function()
  local player, me, keeper = customer(10)
  player:say("vendor buy")
  me:move_to { x = me.x + 9, y = me.y }
  test.equal(player:deal { apple = 1 }, { "You need to be closer." })
  me:move_to(keeper.place)
  player:say("vendor buy")
  combat.damage(me, 999, nil, "fire")
  test.equal(player:deal { apple = 1 }, { "The living cannot hear you." })
end)

test.case("stock is shared, runs out and comes back", function()
  local alice = customer(500)
  local bob = test.player()
  bob.mobile:give("gold", 500)
  local had = bob.mobile:count("gold")
  alice:say("vendor buy")
  bob:say("vendor buy")
  alice:deal { healing_potion = 7 }
  test.equal(bob:deal { healing_potion = 4 }, { "There is no longer that much in stock: a healing potion." })
  test.equal(bob.mobile:count("gold"), had)
  bob:say("vendor buy")
  test.equal(on_offer(bob).healing_potion, 3)
  bob:deal { healing_potion = 3 }
  test.advance(599)
  bob:say("vendor buy")
  test.equal(on_offer(bob).healing_potion, nil)
  test.advance(2)
  bob:say("vendor buy")
  test.equal(on_offer(bob).healing_potion, 10)
end)

test.case("a full or heavy backpack takes no more, but can be sold from", function()
  local player, me = customer(100)
  me:give("hides", 250, { overfill = true })
  player:say("vendor buy")
  test.equal(player:deal { shirt = 1 }, { "That is more weight than your backpack can hold." })
  player:say("vendor sell")
  test.equal(player:deal { hides = 240 }, { "You are paid 960 gold." })
  me:give("key", me.backpack.template.max_items - 2)
  player:say("vendor buy")
  test.equal(player:deal { shirt = 1 }, { "Your backpack has no room for that." })
  test.equal({ me:count("gold"), me:count("hides"), me:count("shirt") }, { 1060, 10, 0 })
end)

test.case("only loose things in the backpack are for sale", function()
  local player, me, keeper = customer(0)
  player:say("vendor sell")
  assert(player:heard("You have nothing that a shopkeeper buys."))
  local chest = me:give("chest")
  item.spawn("cloak", chest)
  locks.fit(chest, me:give("key"))
  locks.set(chest, true)
  item.spawn("hides", me:give("bag"), 5)
  me:give("skirt").movable = false
  player:menu(keeper, "Sell")
  test.equal(on_offer(player), { hides = 5 })
end)

test.case("what has left the backpack since the window opened is not paid for", function()
  local player, me = customer(0)
  local hides, cloak = me:give("hides", 5), me:give("cloak")
  local changed = { "Your backpack has changed, so nothing is sold." }
  player:say("vendor sell")
  item.consume(hides, 1)
  test.equal(player:deal { hides = 5, cloak = 1 }, changed)
  player:say("vendor sell")
  assert(player:lift(cloak))
  test.equal(player:deal { hides = 4, cloak = 1 }, changed)
  test.equal({ me:count("gold"), hides.amount, cloak.deleted }, { 0, 4, false })
end)

test.case("every vendor can sell each of its wares", function()
  local shop = require("lib.vendor")
  local player, me, keeper = customer(0)
  for _, entry in ipairs(data.list("vendor")) do
    for _, row in ipairs(entry.fields.sells or {}) do
      local currency = entry.fields.currency or "gold"
      me:give(currency, tonumber(row.price))
      timer.after(0, function() shop.buy(me, keeper, entry.id) end)
      test.advance(0.1)
      player:deal { [row.item] = 1 }
      test.equal({ row.item, me:count(currency), me:take(row.item) }, { row.item, 0, true })
    end
  end
end)

test.case("a list with a mistake is refused", function()
  local _, me, keeper = customer(0)
  for expected, wares in pairs {
    ["at least one ware"] = {},
    ["either a template or an item"] = { { price = 1 } },
    ["the price must be"] = { { template = "apple", price = -1 } },
    ["the amount must be"] = { { template = "apple", price = 1, amount = 0 } },
  } do
    local ok, message = pcall(me.shop, me, { vendor = keeper, wares = wares })
    assert(not ok and tostring(message):find(expected, 1, true), tostring(message))
  end
end)

test.case("gold in a locked box is not spent", function()
  local player, me = customer(0)
  local chest = me:give("chest")
  local hoard = item.spawn("gold", chest, 100)
  locks.fit(chest, me:give("key"))
  locks.set(chest, true)
  me:give("gold", 4)
  item.spawn("gold", me:give("bag"), 4)
  player:say("vendor buy")
  test.contains(player:deal { shirt = 1 }, "which you do not have")
  player:say("vendor buy")
  test.equal(player:deal { bread = 2 }, { "You pay 6 gold." })
  test.equal({ hoard.amount, me:count("gold") }, { 100, 2 })
  locks.set(chest, false)
  player:say("vendor buy")
  test.equal(player:deal { shirt = 1 }, { "You pay 10 gold." })
end)
