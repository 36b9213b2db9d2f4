-- The end of a house: by its owner's wish, by decay, or because staff or a script deleted it.

local houses = require("lib.houses")
local lockdowns = require("lib.houses.lockdowns")
local storage = require("lib.storage")
local vendors = require("lib.houses.vendors")

local demolition = {}

---Empties a house that is about to be deleted. Whoever and whatever is left comes down to the ground.
---@param house Item
---@param spill boolean whether its goods are left for anyone, and not stored for the owner
function demolition.clear(house, spill)
  local account = assert(accounts.get(house.vars.house_account))
  local lasts = settings.get("decay.seconds")
  events.emit("house_removed", { house = house })
  for _, vendor in ipairs(vendors.list(house)) do
    vendors.dismiss(vendor)
  end
  for _, fitting in ipairs(house.vars.fittings) do
    if not fitting.deleted then
      fitting:delete()
    end
  end
  local things, mobiles = house:aboard()
  for _, thing in ipairs(things) do
    if thing.vars.locked_down then
      lockdowns.release(thing)
    end
    if thing.movable and not spill then
      storage.put(account, thing)
    else
      local decays_at = thing.decays_at or thing.movable and lasts > 0 and timer.now() + lasts or nil
      thing:move_to { x = thing.x, y = thing.y, z = house.z, map = house.map }
      thing.decays_at = decays_at
    end
  end
  for _, who in ipairs(mobiles) do
    if not who.deleted and who.z ~= house.z then
      who:move_to({ x = who.x, y = who.y, z = house.z, map = house.map }, "stranded")
    end
  end
  timer.stop("housing.wear", house)
  house.vars.house_account = nil
end

---Fells a house that has worn out.
---@param house Item
function demolition.collapse(house)
  local account = assert(accounts.get(house.vars.house_account))
  local news = ("%s, at %d, %d, has collapsed."):format(houses.name(house), house.x, house.y)
  if account.session and account.session.player then
    account.session.player:tell(news)
  else
    account.vars.house_news = news
  end
  demolition.clear(house, pack.setting("collapse_spills"))
  house:delete()
end

---@param e LoginEvent
events.on("login", function(e)
  local vars = e.player.account.vars
  if vars.house_news then
    e.player:tell(vars.house_news)
    vars.house_news = nil
  end
end, { id = "housing.news" })

---Turns a house back into its deed.
---@param house Item
---@param player Mobile who has asked for it
function demolition.demolish(house, player)
  local account = assert(accounts.get(house.vars.house_account))
  local deed = house.vars.deed and item.template(house.vars.deed) and item.spawn(house.vars.deed, player.place)
  if deed and account == player.account and player.backpack:has_room_for { deed } then
    deed:move_to(player.backpack)
  elseif deed then
    storage.put(account, deed)
  end
  house:delete()
  local stored = #storage.list(account)
  player:tell("The house is demolished." .. (stored > 0 and (" Things in storage: %d."):format(stored) or ""))
end

---Asks an owner whether they mean it, and then demolishes their house. It waits.
---@param house Item
---@param player Mobile
function demolition.ask(house, player)
  local function may()
    return houses.may_manage(house, player, "owner") and storage.is_clear(player)
  end
  local answer = may() and player:ask {
    id = "house", title = "Demolish " .. houses.name(house) .. "?",
    text = "The deed is returned. All that is in the house is stored, and any architect will hand it back.",
    buttons = { "Demolish", "Keep it" },
  }
  if answer and answer.button == "Demolish" and may() then
    demolition.demolish(house, player)
  end
end

return demolition
