-- Architects sell deeds and vendors' contracts, and hand over what is in storage.

local npc = require("lib.npc")
local purse = require("lib.houses.purse")
local room = require("lib.vendor.room")
local storage = require("lib.houses.storage")

local architect = {}

data.declare_params("mobile", { architect = "boolean: it sells deeds to houses" })
data.declare_params("item", { house_price = "integer: what an architect asks for a deed" })

---What architects sell, the cheapest house first. A house that the client's files lack is left out.
---@return ShopWare[]
function architect.wares()
  local wares = {}
  for _, id in ipairs(item.templates()) do
    local params = item.template(id).params
    if params.house and params.house_price and pcall(multi.fits, params.house, terrain.start()) then
      local price = math.ceil(params.house_price * pack.setting("price_percent") / 100)
      wares[#wares + 1] = { template = id, price = price }
    end
  end
  table.sort(wares, function(a, b) return a.price < b.price or a.price == b.price and a.template < b.template end)
  wares[#wares + 1] = { template = "vendor_contract", price = pack.setting("vendor_contract_price"), amount = 10 }
  return wares
end

---@param player Mobile
---@param who Mobile
local function sell(player, who)
  local wares, cost = architect.wares(), 0
  player:tell("What your backpack lacks is taken from your bank box.")
  local picks = player:shop { vendor = who, wares = wares }
  if not picks or player.dead or not npc.in_reach(player, who) then
    return picks and player:tell("You need to be closer.")
  end
  for _, pick in ipairs(picks) do
    cost = cost + wares[pick.index].price * pick.amount
  end
  room.attempt(player, function()
    if not purse.charge(player, cost) then
      return
    end
    for _, pick in ipairs(picks) do
      player:give(wares[pick.index].template, pick.amount)
    end
    player:tell(("You pay %d gold. Double-click what you have bought to use it."):format(cost))
  end)
end

npc.job {
  id = "housing.buy", param = "architect", label = "Buy", keywords = { "vendor buy", "deed", "deeds" }, run = sell,
}
npc.job {
  id = "housing.storage", param = "architect", label = "Collect stored goods", keywords = { "collect" },
  run = function(player) storage.collect(player) end,
}

return architect
