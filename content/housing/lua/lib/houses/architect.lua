-- Architects sell deeds and vendors' contracts, and hand over what is in storage.

local deeds = require("lib.vendor.deeds")
local npc = require("lib.npc")
local storage = require("lib.storage")

local architect = {}

data.declare_params("mobile", { architect = "boolean: it sells deeds to houses" })
data.declare_params("item", { house_price = "integer: what an architect asks for a deed" })

---What architects sell, the cheapest house first.
---@return ShopWare[]
function architect.wares()
  local wares = deeds.wares("house", pack.setting("price_percent"))
  wares[#wares + 1] = { template = "vendor_contract", price = pack.setting("vendor_contract_price"), amount = 10 }
  return wares
end

table.insert(storage.PLACES, "at your house's sign")
table.insert(storage.PLACES, "from an architect")

npc.job {
  id = "housing.buy", param = "architect", label = "Buy", keywords = { "vendor buy", "deed", "deeds" },
  run = function(player, who) deeds.sell(player, who, architect.wares()) end,
}
npc.job {
  id = "housing.storage", param = "architect", label = "Collect stored goods", keywords = { "collect" },
  run = function(player) storage.collect(player) end,
}

return architect
