-- Buying from an NPC and selling to it. A deal is done whole or not at all, and is checked after the player has
-- picked, since anything may have changed while the window was open.

---@class VendorRow
---@field item string
---@field price integer
---@field stock integer?

---@class VendorTerms
---@field currency string
---@field restock number?
---@field sells VendorRow[]
---@field buys VendorRow[]

local locks = require("lib.locks")
local npc = require("lib.npc")
local room = require("lib.vendor.room")
local stock = require("lib.vendor.stock")

local vendor = { MAX_ROWS = 250 }

local MOST_STACKED = settings.get("vendors.most_stacked")
local MOST_SINGLE = settings.get("vendors.most_single")
local COINS = 0x37

---@param rows table[]?
---@return VendorRow[]
local function read_rows(rows)
  local read = {}
  for i, row in ipairs(rows or {}) do
    read[i] = { item = item.template(row.item).id, price = tonumber(row.price), stock = tonumber(row.stock) }
  end
  return read
end

---@param who Mobile
---@param id string
---@return VendorTerms
local function terms_of(who, id)
  local entry = data.get("vendor", id)
  if not entry then
    error(('%s keeps the shop "%s", but no pack has a vendor with that id'):format(who.template.id, tostring(id)), 0)
  end
  local fields = entry.fields
  return {
    currency = item.template(fields.currency or "gold").id, restock = fields.restock,
    sells = read_rows(fields.sells), buys = read_rows(fields.buys),
  }
end

---@param terms VendorTerms
---@param sum number
---@return string
local function money(terms, sum)
  return ("%d %s"):format(sum, terms.currency == "gold" and "gold" or item.template(terms.currency).name)
end

---Shows the window, and returns the picks if the player can still trade.
---@param player Mobile
---@param who Mobile
---@param terms VendorTerms
---@param wares ShopWare[]
---@param selling boolean
---@return ShopPick[]?
local function offer(player, who, terms, wares, selling)
  local currency = item.template(terms.currency).name
  local picks = player:shop { vendor = who, wares = wares, selling = selling, currency = currency }
  if not picks then
    return nil
  elseif not npc.in_reach(player, who) or who.inert or who.dead then
    player:tell("You need to be closer.")
  elseif player.dead then
    player:tell("The living cannot hear you.")
  else
    return picks
  end
end

---An error undoes the whole deal.
---@param player Mobile
---@param id string
---@param amount integer
local function hand_over(player, id, amount)
  if not player:give(id, amount) then
    error(("the create hook of %s refused, so the deal is undone"):format(id), 0)
  end
end

---What one unit costs a player, or earns them if they are selling. A deal rounds it, to 1 at least.
---@param player Mobile
---@param who Mobile the vendor
---@param row VendorRow
---@param selling boolean
---@return number
function vendor.price(player, who, row, selling) -- luacheck: no unused args
  return row.price
end

---@param player Mobile
---@param who Mobile
---@param row VendorRow
---@param selling boolean
---@return integer
local function whole_price(player, who, row, selling)
  return math.max(1, math.floor(vendor.price(player, who, row, selling) + 0.5))
end

---How much a vendor can pay for what players sell, in its currency.
---@param who Mobile
---@param terms VendorTerms
---@return number
function vendor.funds(who, terms) -- luacheck: no unused args
  return math.huge
end

---Takes a player's payment, and returns false if they do not have it.
---@param player Mobile
---@param who Mobile the vendor
---@param terms VendorTerms
---@param sum integer
---@return boolean
function vendor.charge(player, who, terms, sum) -- luacheck: no unused args
  return player:count(terms.currency) >= sum and player:take(terms.currency, sum)
end

---Pays a player for what they have sold.
---@param player Mobile
---@param who Mobile the vendor
---@param terms VendorTerms
---@param sum integer
function vendor.pay(player, who, terms, sum) -- luacheck: no unused args
  hand_over(player, terms.currency, sum)
end

---Lets a player buy from an NPC. It waits.
---@param player Mobile
---@param who Mobile
---@param id string of a vendor entry
function vendor.buy(player, who, id)
  local terms, rows, wares = terms_of(who, id), {}, {}
  for _, row in ipairs(terms.sells) do
    local amount = math.min(stock.left(who, row), item.template(row.item).stackable and MOST_STACKED or MOST_SINGLE)
    if amount > 0 then
      row.price = whole_price(player, who, row, false)
      rows[#rows + 1] = row
      wares[#rows] = { template = row.item, price = row.price, amount = amount }
    end
  end
  if #wares == 0 then
    return player:tell(who.name .. " has nothing for sale now.")
  elseif terms.currency ~= "gold" then -- the UO client's window always speaks of gold
    local name = item.template(terms.currency).name
    player:tell(("Prices are in %s. You have %d."):format(name, player:count(terms.currency)))
  end
  local picks = offer(player, who, terms, wares, false)
  if not picks then
    return
  end

  local cost = 0
  for _, pick in ipairs(picks) do
    local row = rows[pick.index]
    if stock.left(who, row) < pick.amount then
      return player:tell(("There is no longer that much in stock: %s."):format(item.template(row.item).name))
    end
    cost = cost + row.price * pick.amount
  end
  room.attempt(player, function()
    if not vendor.charge(player, who, terms, cost) then
      return player:tell(("That costs %s, which you do not have in your backpack."):format(money(terms, cost)))
    end
    for _, pick in ipairs(picks) do
      hand_over(player, rows[pick.index].item, pick.amount)
      stock.take(who, rows[pick.index], pick.amount, terms.restock)
    end
    effect.sound(player, COINS)
    player:tell(("You pay %s."):format(money(terms, cost)))
  end)
end

---Lists what a player may part with: nothing that is locked away, and no container with something in it.
---@param box Item
---@param found Item[]
---@return Item[]
local function loose_items(box, found)
  for _, it in ipairs(box.contents) do
    if #it.contents == 0 then
      found[#found + 1] = it.movable and not it.hidden and it or nil
    elseif not locks.is_locked(it) then
      loose_items(it, found)
    end
  end
  return found
end

---Lets a player sell to an NPC. It waits.
---@param player Mobile
---@param who Mobile
---@param id string of a vendor entry
function vendor.sell(player, who, id)
  local terms, prices, wares = terms_of(who, id), {}, {}
  for _, row in ipairs(terms.buys) do
    prices[row.item] = whole_price(player, who, row, true)
  end
  for _, it in ipairs(loose_items(player.backpack, {})) do
    if prices[it.template.id] and #wares < vendor.MAX_ROWS then
      wares[#wares + 1] = { item = it, price = prices[it.template.id] }
    end
  end
  if #wares == 0 then
    return player:tell(("You have nothing that %s buys."):format(who.name))
  end
  local picks = offer(player, who, terms, wares, true)
  if not picks then
    return
  end

  local loose, pay = {}, 0
  for _, it in ipairs(loose_items(player.backpack, {})) do
    loose[it] = true
  end
  for _, pick in ipairs(picks) do
    local it = wares[pick.index].item
    if not loose[it] or it.amount < pick.amount then
      return player:tell("Your backpack has changed, so nothing is sold.")
    end
    pay = pay + wares[pick.index].price * pick.amount
  end
  local funds = vendor.funds(who, terms)
  if pay > funds then
    return player:tell(("%s has only %s for now, so nothing is sold."):format(who.name, money(terms, funds)))
  end
  room.attempt(player, function()
    for _, pick in ipairs(picks) do
      local it = wares[pick.index].item
      if not item.consume(it, pick.amount) then
        error(("the delete hook of %s refused, so the deal is undone"):format(it.template.id), 0)
      end
    end
    vendor.pay(player, who, terms, pay)
    effect.sound(player, COINS)
    player:tell(("You are paid %s."):format(money(terms, pay)))
  end)
end

return vendor
