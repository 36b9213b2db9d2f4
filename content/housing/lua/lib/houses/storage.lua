-- What is kept for an account when its house or its vendor is gone. Each thing is stowed, so it has no limit to fit.

local purse = require("lib.houses.purse")

local storage = {}

---@param account Account
---@return Item[]
function storage.list(account)
  local found = {}
  for _, thing in ipairs(account.vars.house_storage or {}) do
    found[#found + 1] = not thing.deleted and thing.stowed and thing or nil
  end
  return found
end

---@param account Account
---@param thing Item
function storage.put(account, thing)
  thing:stow()
  account.vars.house_storage = account.vars.house_storage or {}
  table.insert(account.vars.house_storage, thing)
end

---Whether a player has nothing in storage. If they have, they are told to fetch it: it is no second bank.
---@param player Mobile
---@return boolean
function storage.is_clear(player)
  local clear = #storage.list(assert(player.account)) == 0
  if not clear then
    player:tell("First collect your stored goods, at your house's sign or from an architect.")
  end
  return clear
end

---Hands a player what they can carry, and puts what they cannot in their bank box while that has room.
---@param player Mobile
function storage.collect(player)
  local account = assert(player.account)
  local left, packed, banked = {}, 0, 0
  for _, thing in ipairs(storage.list(account)) do
    if player.load + thing.weight <= player.max_weight and player.backpack:has_room_for { thing } then
      thing:move_to(player.backpack)
      packed = packed + 1
    elseif purse.bank(player):has_room_for { thing } then
      thing:move_to(purse.bank(player))
      banked = banked + 1
    else
      left[#left + 1] = thing
    end
  end
  account.vars.house_storage = left[1] and left or nil
  player:tell(packed + banked + #left == 0 and "Nothing is stored for you."
    or ("Into your backpack: %d. Into your bank box: %d. Still in storage: %d."):format(packed, banked, #left))
end

---@param e LoginEvent
events.on("login", function(e)
  if e.player.account.vars.house_storage then
    e.player:tell("Goods are in storage for you. Collect them at your house's sign, or from an architect.")
  end
end, { id = "housing.storage_reminder" })

return storage
