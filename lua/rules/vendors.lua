-- The `vendor` type of data, its NPCs' jobs, and the mistakes that can be found in it at a load.

local npc = require("lib.npc")
local shop = require("lib.vendor")

data.declare_params("mobile", { vendor = "string: the id of the shop that it keeps" })

npc.job {
  id = "vendor.buy", param = "vendor", label = "Buy", keywords = { "vendor buy" },
  run = function(...) shop.buy(...) end,
}
npc.job {
  id = "vendor.sell", param = "vendor", label = "Sell", keywords = { "vendor sell" },
  run = function(...) shop.sell(...) end,
}

data.declare("vendor", { currency = "item?", sells = "any?", buys = "any?", restock = "number?" })

local MAX_ROWS, MAX_PRICE, MAX_STOCK = shop.MAX_ROWS, 1000000000, 60000
local KEYS = { sells = { item = true, price = true, stock = true }, buys = { item = true, price = true } }

---@param value any
---@param most integer
---@return boolean
local function counts(value, most)
  local n = tonumber(value)
  return n ~= nil and n % 1 == 0 and n >= 1 and n <= most
end

---@param row any
---@param side string
---@return string? mistake
---@return string? id of its item, if it has no mistake
local function mistake_in(row, side)
  if type(row) ~= "table" or type(row.item) ~= "string" then
    return 'write it as { "item": "dagger", "price": 20 }'
  end
  for key in pairs(row) do
    if not KEYS[side][key] then
      return ('it cannot have "%s"; a row has item, price and, in sells, stock'):format(key)
    end
  end
  local template = item.template(row.item)
  if not template then
    return ('no pack has the item "%s"'):format(row.item)
  elseif not counts(row.price, MAX_PRICE) then
    return ("the price of %s must be a whole number from 1 to %d"):format(row.item, MAX_PRICE)
  elseif row.stock ~= nil and not counts(row.stock, MAX_STOCK) then
    return ("the stock of %s must be a whole number from 1 to %d, or left out"):format(row.item, MAX_STOCK)
  end
  return nil, template.id
end

---@param vendor table
---@param side string
---@return table<string, number> prices of its sound rows, by item
local function check(vendor, side)
  local rows, prices = vendor.fields[side] or {}, {}
  if type(rows) ~= "table" or #rows > MAX_ROWS or #rows == 0 and next(rows) then
    data.reject(vendor, ("%s must be a list of at most %d rows"):format(side, MAX_ROWS), side)
    return prices
  end
  for i, row in ipairs(rows) do
    local mistake, id = mistake_in(row, side)
    if id and not prices[id] then
      prices[id] = tonumber(row.price)
    else
      data.reject(vendor, ("row %d of %s: %s"):format(i, side, mistake or id .. " is listed twice"), side)
    end
  end
  return prices
end

local vendors, cheapest, ids = data.list("vendor"), {}, {}

---@return string
local function key(vendor, id)
  return (vendor.fields.currency or "gold") .. " " .. id
end

for _, vendor in ipairs(vendors) do
  ids[vendor.id] = true
  for id, price in pairs(check(vendor, "sells")) do
    local known = cheapest[key(vendor, id)]
    if not known or price < known.price then
      cheapest[key(vendor, id)] = { price = price, vendor = vendor.id }
    end
  end
end

for _, vendor in ipairs(vendors) do
  for id, price in pairs(check(vendor, "buys")) do
    local sold = cheapest[key(vendor, id)]
    if sold and sold.price < price then
      local text = "it pays %d for %s, which %s sells for %d, so players can make money from nothing"
      data.warn(vendor, text:format(price, id, sold.vendor, sold.price), "buys")
    end
  end
end

for _, id in ipairs(mobile.templates()) do
  local kept = mobile.template(id).params.vendor
  if kept and not ids[kept] and not data.get("vendor", kept) then
    data.warn({ type = "mobile", id = id }, ('no pack has the vendor "%s"'):format(kept))
  end
end
