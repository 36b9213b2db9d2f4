-- What buyers and employers see of a player's vendor.

local houses = require("lib.houses")
local npc = require("lib.npc")
local purse = require("lib.houses.purse")
local storage = require("lib.storage")
local vendors = require("lib.houses.vendors")

---Whether a player can still deal with a vendor. If not, they are told.
---@param player Mobile
---@param vendor Mobile
---@return boolean
local function is_served(player, vendor)
  if not npc.in_reach(player, vendor) or player.dead then
    player:tell("You need to be closer.")
    return false
  end
  local house = houses.of(vendor)
  if not house or not houses.allows(house, player, "anyone") and not vendors.works_for(vendor, player) then
    player:tell(vendor.name .. " will not deal with you.")
    return false
  end
  return true
end

---@param thing Item
---@return string
local function describe(thing)
  local inside = #thing.contents
  return inside > 0 and ("%s (holding %d)"):format(thing.name, inside) or thing.name
end

---@param player Mobile
---@param vendor Mobile
local function buy(player, vendor)
  if not is_served(player, vendor) then
    return
  end
  local wares, numbers = {}, {}
  for _, thing in ipairs(vendor.backpack.contents) do
    local offer = vendors.offer(vendor, thing)
    if offer then
      wares[#wares + 1] = { item = thing, price = offer.price, name = describe(thing) }
      numbers[#wares] = offer.number
    end
  end
  if #wares == 0 then
    return player:tell(vendor.name .. " has nothing for sale now.")
  end
  local picked = player:shop { vendor = vendor, wares = wares }
  if picked and is_served(player, vendor) then
    local picks = {}
    for i, pick in ipairs(picked) do
      picks[i] = { thing = wares[pick.index].item, amount = pick.amount, number = numbers[pick.index] }
    end
    vendors.sell(vendor, player, picks)
  end
end

---Asks an employer what one of the goods is to cost, or whether they want it back.
---@param player Mobile
---@param vendor Mobile
---@param thing Item
local function price(player, vendor, thing)
  local offer = vendors.offer(vendor, thing)
  local answer = player:ask {
    id = "vendor", title = describe(thing), buttons = { "Sell", "Take it back" },
    { integer = "price", label = thing.amount > 1 and "Gold for each" or "Gold", value = offer and offer.price,
      min = 1, max = vendors.MAX_PRICE },
  }
  if not answer or not is_served(player, vendor) then
    return
  elseif thing.deleted or thing.container ~= vendor.backpack then
    player:tell("That has been sold.")
  elseif answer.button == "Sell" and answer.price then
    vendors.set_price(vendor, thing, answer.price)
    player:tell(("It is for sale at %d gold."):format(answer.price))
  elseif answer.button == "Sell" then
    player:tell(("A price is a whole number from 1 to %d."):format(vendors.MAX_PRICE))
    price(player, vendor, thing)
  elseif player.backpack:has_room_for { thing } then
    vendors.set_price(vendor, thing, nil)
    thing:move_to(player.backpack)
  else
    player:tell("Your backpack has no room for that.")
  end
end

---@param player Mobile
---@param vendor Mobile
local function collect(player, vendor)
  local bank, held = purse.bank(player), vendor.vars.till
  local kept = math.min(held, vendors.wage(vendor))
  local left = purse.mint(held - kept, vendor.backpack, function(stack)
    return bank:has_room_for { stack } and stack:move_to(bank) and stack:restack() ~= nil
  end)
  vendor.vars.till = kept + left
  player:tell(("%d gold goes to your bank box. %s"):format(held - kept - left,
    left > 0 and "It has no room for the rest." or ("%s keeps %d for a day's wage."):format(vendor.name, kept)))
end

---@param player Mobile
---@param vendor Mobile
local function manage(player, vendor)
  local goods = {}
  for _, thing in ipairs(vendor.backpack.contents) do
    local offer = vendors.offer(vendor, thing)
    local label = ("%d x %s: %s"):format(thing.amount, describe(thing), offer and offer.price .. " gold" or "no price")
    goods[#goods + 1] = { label = label, value = thing }
  end
  local answer = player:ask {
    id = "vendor", title = vendor.name,
    text = ("I hold %d gold, and take %d a day. Drop gold on me to add to it, or goods to sell them."):format(
      vendor.vars.till, vendors.wage(vendor)),
    #goods > 0 and { menu = "thing", options = goods },
    { field = "name", label = "Name", value = vendor.name, max = 30 },
    buttons = { "Collect gold", "Rename", "Dismiss" },
  }
  if not answer or not is_served(player, vendor) then
    return
  elseif answer.thing and not answer.thing.deleted then
    price(player, vendor, answer.thing)
  elseif answer.button == "Collect gold" then
    collect(player, vendor)
  elseif answer.button == "Rename" then
    vendor.name = answer.name:match("%S.*") or ""
  elseif answer.button == "Dismiss" and #vendor.backpack.contents > 0 then
    player:tell("Take your goods back first.")
  elseif answer.button == "Dismiss" then
    vendors.dismiss(vendor)
    storage.collect(player)
  end
end

npc.job {
  id = "housing.vendor_buy", param = "player_vendor", label = "Buy", keywords = { "vendor buy" }, run = buy,
}
npc.job {
  id = "housing.vendor_browse", param = "player_vendor", label = "Look at the goods", keywords = { "vendor browse" },
  run = function(player, vendor)
    if not player:reaches(vendor) then
      player:tell("You need to be closer.")
    elseif is_served(player, vendor) then
      player:open(vendor.backpack)
    end
  end,
}

---@param e MobileUseEvent
events.on("mobile_use", function(e)
  local player, vendor = e.player, e.target
  if vendor.vars.vendor_employer and vendors.works_for(vendor, player) and is_served(player, vendor) then
    timer.after(0, function() manage(player, vendor) end) -- a handler that waits would let the paperdoll open
    return false
  end
end, { id = "housing.vendor_manage", priority = 10 })

---@param e ContextMenuEvent
events.on("context_menu", function(e)
  local vendor = e.entity.vars.vendor_employer and mobile.get(e.entity.id)
  local house = vendor and houses.of(vendor)
  if not vendor or not house then
    return
  elseif vendors.works_for(vendor, e.player) then
    e:add("Manage", function(player) return is_served(player, vendor) and manage(player, vendor) end)
  elseif houses.allows(house, e.player, "co_owner") then
    e:add("Evict", function(player) return houses.may_manage(house, player, "co_owner") and vendors.dismiss(vendor) end)
  end
end, { id = "housing.vendor_menu" })

---@param e ItemOfferEvent
events.on("item_offer", function(e)
  local player, vendor, thing = e.player, e.target, e.item
  if not vendor.vars.vendor_employer or thing.holder ~= player or not is_served(player, vendor) then
    return
  elseif not vendors.works_for(vendor, player) then
    player:tell(vendor.name .. " works for someone else.")
  elseif thing.template.id == "gold" then
    local sum = thing.amount
    if thing:delete() then
      vendor.vars.till = vendor.vars.till + sum
      player:tell(("%s now holds %d gold."):format(vendor.name, vendor.vars.till))
    end
  elseif thing.template.id == "house_title" then
    player:tell("A house is sold in a trade, and not by a vendor.")
  elseif not vendor.backpack:has_room_for { thing } then
    player:tell(vendor.name .. " has no room for that.")
  else
    thing:move_to(vendor.backpack)
    timer.after(0, function() return not vendor.deleted and not thing.deleted and price(player, vendor, thing) end)
  end
end, { id = "housing.vendor_stock" })

---@param e TooltipEvent
events.on("tooltip", function(e)
  local thing = item.get(e.entity.id)
  local vendor = thing and thing.holder
  if thing and vendor and vendor.vars.vendor_employer and thing.container == vendor.backpack then
    local offer = vendors.offer(vendor, thing)
    e:add(offer and ("Price: %d gold"):format(offer.price) .. (thing.amount > 1 and " each" or "") or "Not for sale")
  end
end, { id = "housing.vendor_tooltip" })
