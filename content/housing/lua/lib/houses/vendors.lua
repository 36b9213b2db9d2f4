-- Players' vendors: hiring, wages, sales and dismissal. A vendor's goods are in its backpack, which nobody can
-- reach into, and vars.prices has the price of each by its id. vars.till is the gold that it holds.

local bank = require("lib.bank")
local houses = require("lib.houses")
local purse = require("lib.houses.purse")
local room = require("lib.vendor.room")
local storage = require("lib.storage")
local tools = require("lib.tools")

local vendors = { MAX_PRICE = 100000000 }

local TIMER = "housing.wages"
local DAY = pack.setting("vendor_day_seconds")

data.declare_params("mobile", { player_vendor = "boolean: it sells a player's goods" })

---@param house Item
---@return Mobile[]
function vendors.list(house)
  local found = {}
  for _, vendor in ipairs(house.vars.vendors or {}) do
    found[#found + 1] = not vendor.deleted and vendor or nil
  end
  return found
end

---@param vendor Mobile
---@param player Mobile
---@return boolean
function vendors.works_for(vendor, player)
  return vendor.vars.vendor_employer == player.account.name
end

---The price of one of a stack, or nil if it is not for sale. Each pricing has a number of its own.
---@param vendor Mobile
---@param thing Item
---@return { price: integer, number: integer }?
function vendors.offer(vendor, thing)
  return not thing.deleted and thing.container == vendor.backpack and vendor.vars.prices[thing.id] or nil
end

---@param vendor Mobile
---@param thing Item
---@param price integer? nil for not for sale
function vendors.set_price(vendor, thing, price)
  vendor.vars.pricings = (vendor.vars.pricings or 0) + 1
  vendor.vars.prices[thing.id] = price and { price = price, number = vendor.vars.pricings } or nil
  thing:refresh_tooltip()
end

---What a vendor takes each day.
---@param vendor Mobile
---@return integer
function vendors.wage(vendor)
  local worth = 0
  for _, thing in ipairs(vendor.backpack.contents) do
    local offer = vendors.offer(vendor, thing)
    worth = worth + (offer and offer.price * thing.amount or 0)
  end
  return pack.setting("vendor_wage") + math.floor(worth * pack.setting("vendor_fee_percent") / 100)
end

---Stores a vendor's goods and gold for its employer. Its backpack's delete hook calls this, whoever deletes it.
---@param vendor Mobile
function vendors.clear(vendor)
  local account = assert(accounts.get(vendor.vars.vendor_employer))
  for _, thing in ipairs(vendor.backpack.contents) do
    storage.put(account, thing)
  end
  purse.mint(vendor.vars.till, vendor.backpack, function(stack)
    storage.put(account, stack)
    return true
  end)
  vendor.vars.till = 0
  if account.vars.storage and account.session and account.session.player then
    account.session.player:tell(("What %s held for you is in storage. Ask any architect."):format(vendor.name))
  end
end

---Sends a vendor away. Its goods and gold are stored for its employer.
---@param vendor Mobile
function vendors.dismiss(vendor)
  timer.stop(TIMER, vendor)
  vendor:delete()
end

---@param vendor Mobile
local function start_day(vendor)
  timer.start { handler = TIMER, key = vendor, after = DAY, args = { vendor, timer.now() + DAY } }
end

---@param vendor Mobile
---@param due number
timer.define(TIMER, function(vendor, due)
  if vendor.deleted then
    return
  end
  local wage = timer.now() < due + 1 and vendors.wage(vendor) or 0 -- a later one was held while the pack was off
  if wage > vendor.vars.till then
    return vendors.dismiss(vendor)
  end
  vendor.vars.till = vendor.vars.till - wage
  start_day(vendor)
end)

---@param house Item
---@param player Mobile
---@return string?
local function refusal(house, player)
  for _, thing in ipairs(house.vars.fittings) do
    if not thing.deleted and thing ~= house.vars.sign and player:distance(thing.vars.doorway or thing) <= 1
      and math.abs(thing.z - player.z) < 16 then
      return "A vendor there would be in the way of the door."
    end
  end
  local hired = vendors.list(house)
  for _, vendor in ipairs(hired) do
    if player:distance(vendor) == 0 and vendor.z == player.z then
      return "There is a vendor here already."
    end
  end
  return #hired >= pack.setting("vendors") and "This house has all the vendors that it can." or nil
end

---Turns a contract into a vendor, where its user stands.
---@param ctx ItemContext
function vendors.hire(ctx)
  local player, house = ctx.player, houses.at(ctx.player)
  if not tools.ready(player, ctx.item) or not storage.is_clear(player) then
    return ctx:refuse()
  elseif not house or not houses.allows(house, player, "friend") then
    return ctx:refuse("Stand where the vendor is to be, in a house of which you are at least a friend.")
  end
  local why = refusal(house, player)
  if why or not item.consume(ctx.item) then
    return ctx:refuse(why)
  end
  local vendor, hired = mobile.spawn("player_vendor", player.place), vendors.list(house)
  hired[#hired + 1] = vendor
  house.vars.vendors = hired
  vendor.name, vendor.facing = player.name .. "'s vendor", "south"
  vendor.vars.kept_by, vendor.vars.vendor_employer, vendor.vars.prices = house, player.account.name, {}
  vendor.vars.till = math.floor(pack.setting("vendor_contract_price") * pack.setting("vendor_advance_percent") / 100)
  vendor:wear("vendor_goods").vars.kept_by = vendor
  start_day(vendor)
  ctx:reply("Drop goods on your vendor to sell them, and double-click it for all else.")
end

---@class VendorPick
---@field thing Item
---@field amount integer
---@field number integer that of the offer which the buyer saw

---Sells goods to a player, all or none. If any was sold, taken back or priced anew meanwhile, there is no sale.
---@param vendor Mobile
---@param player Mobile
---@param picks VendorPick[]
function vendors.sell(vendor, player, picks)
  local cost = 0
  for _, pick in ipairs(picks) do
    local offer = vendors.offer(vendor, pick.thing)
    if not offer or offer.number ~= pick.number or pick.thing.amount < pick.amount then
      return player:tell("That is no longer on offer, so nothing is bought.")
    end
    cost = cost + offer.price * pick.amount
  end
  room.attempt(player, function()
    if not bank.charge(player, cost) then
      return
    end
    for _, pick in ipairs(picks) do
      local bought = pick.thing
      if pick.amount < bought.amount then
        bought = pick.thing:clone()
        bought.amount, pick.thing.amount = pick.amount, pick.thing.amount - pick.amount
      end
      vendor.vars.prices[bought.id] = nil
      bought:move_to(player.backpack)
      bought:restack()
    end
    vendor.vars.till = vendor.vars.till + cost
    player:tell(("You pay %d gold."):format(cost))
  end)
end

-- Anyone may look into the goods, and nobody may take or change them. Not even the employer, or a bag could be
-- emptied between a look and a purchase.
---@param e ItemAccessEvent
events.on("item_access", function(e)
  local keeper = e.outermost.vars.kept_by
  if keeper and not keeper.deleted and not keeper.is_item and keeper.vars.vendor_employer then
    if e.action ~= "open" then
      return false
    end
    e.allowed = e.allowed or e.refusal == "not_yours"
  end
end, { id = "housing.vendor_goods", priority = 50 })

return vendors
