-- Shipwrights sell deeds, fetch boats that their owners cannot get back to, and hand over what is in storage.

local bank = require("lib.bank")
local boats = require("lib.boats")
local deeds = require("lib.vendor.deeds")
local docking = require("lib.boats.docking")
local npc = require("lib.npc")
local storage = require("lib.storage")

data.declare_params("mobile", { shipwright = "boolean: it sells deeds to boats, and recovers them" })
data.declare_params("item", { boat_price = "integer: what a shipwright asks for a deed" })

table.insert(storage.PLACES, "from a shipwright")

---@param player Mobile
---@param who Mobile
local function sell(player, who)
  local wares = deeds.wares("boat", pack.setting("price_percent"))
  wares[#wares + 1] = { template = "map", price = 20, amount = 10 }
  deeds.sell(player, who, wares)
end

---@param player Mobile
---@param who Mobile
local function recover(player, who)
  local options, price = {}, pack.setting("recovery_price")
  for i, boat in ipairs(boats.owned_by(assert(player.account))) do
    options[i] = { label = ("%s, at %d, %d"):format(boats.name(boat), boat.x, boat.y), value = boat.id }
  end
  if not options[1] then
    return who:say("You have no boat afloat.")
  end
  local id = player:choose { title = ("Recover which boat, for %d gold?"):format(price), options = options }
  local boat = id and item.get(id)
  if not boat or not boats.is(boat) or not npc.still_served(player, who) or not storage.is_clear(player) then
    return
  elseif boats.crew(boat) then
    who:say("There is someone aboard her.")
  elseif not bank.pay(player, price) then
    who:say(("That costs %d gold."):format(price))
  else
    docking.lay_up(boat)
    storage.collect(player)
  end
end

npc.job { id = "boats.buy", param = "shipwright", label = "Buy", keywords = { "vendor buy", "boats" }, run = sell }
npc.job {
  id = "boats.recover", param = "shipwright", label = "Recover a boat", keywords = { "recover" }, run = recover,
}
npc.job {
  id = "boats.storage", param = "shipwright", label = "Collect stored goods", keywords = { "collect" },
  run = function(player) storage.collect(player) end,
}
