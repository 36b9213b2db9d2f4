-- A house changes hands in the trade window, in the same step as what is paid for it. Its title is only a token
-- for that: it gives no right to whoever finds or steals it.

local doors = require("lib.houses.doors")
local houses = require("lib.houses")
local people = require("lib.houses.people")
local vendors = require("lib.houses.vendors")
local wear = require("lib.houses.wear")

local transfer = {}

---Gives an owner the title of a house to trade. Any earlier one is void.
---@param house Item
---@param player Mobile
function transfer.issue(house, player)
  if houses.may_manage(house, player, "owner") then
    local old = house.vars.title_deed
    if old and not old.deleted then
      old:delete()
    end
    local title = player:give("house_title")
    title.vars.title_of, house.vars.title_deed = house, title
    player:tell("Drop the title deed on the buyer. When you both accept the trade, the house and all in it are theirs.")
  end
end

---Makes a house someone else's, with new locks and empty lists. Its vendors' goods are stored for their owners.
---@param house Item
---@param buyer Mobile
function transfer.hand_over(house, buyer)
  for _, vendor in ipairs(vendors.list(house)) do
    vendors.dismiss(vendor)
  end
  local vars = house.vars
  vars.people, vars.title, vars.title_deed, vars.public = {}, nil, nil, nil
  houses.set_owner(house, buyer)
  doors.change_locks(house, buyer)
  people.update_region(house)
  wear.refresh(house)
  buyer:tell("The house is yours, and its locks have been changed.")
  events.emit("house_transferred", { house = house, player = buyer })
end

---@param title Item
---@return Item?
local function house_of(title)
  local house = title.vars.title_of
  return house and not house.deleted and house.vars.title_deed == title and house or nil
end

---@param box Item?
---@param found Item[]
---@return Item[]
local function titles_in(box, found)
  for _, thing in ipairs(box and box.contents or {}) do
    found[#found + 1] = thing.template.id == "house_title" and thing or nil
    titles_in(thing, found)
  end
  return found
end

---@param e TradeEvent
events.on("trade", function(e)
  local sales, gain = {}, { [e.player] = 0, [e.partner] = 0 }
  for _, side in ipairs { { e.player, e.partner }, { e.partner, e.player } } do
    local seller, buyer = side[1], side[2]
    for _, title in ipairs(titles_in(seller:wearing("trade"), {})) do
      local house = house_of(title)
      if not house or houses.rank(house, seller) ~= "owner" then
        e.reason = ("The title deed that %s offers is void."):format(seller.name)
        return false
      end
      sales[#sales + 1] = { title = title, house = house, buyer = buyer }
      gain[seller], gain[buyer] = gain[seller] - 1, gain[buyer] + 1
    end
  end
  for who, more in pairs(gain) do
    if more > 0 and #houses.owned_by(who.account) + more > pack.setting("houses_per_account") then
      e.reason = who.name .. " cannot own another house."
      return false
    end
  end
  for _, sale in ipairs(sales) do
    sale.title:delete()
    transfer.hand_over(sale.house, sale.buyer)
  end
end, { id = "housing.trade" })

---@param e TooltipEvent
events.on("tooltip", function(e)
  local title = e.entity.is_item and e.entity.template.id == "house_title" and item.get(e.entity.id)
  if title then
    local house = house_of(title)
    e:add(house and ("For %s at %d, %d"):format(house.template.name, house.x, house.y) or "Void")
    e:add(house and "Good only in a trade with " .. house.vars.owner_name or "It is for no house in this world")
  end
end, { id = "housing.title_tooltip" })

return transfer
