-- What is kept for an account when its house, vendor or boat is gone. Each thing is stowed, so any number fit.

local storage = {
  ---Where goods are collected, such as "from an architect". A pack that hands them over adds its own.
  ---@type string[]
  PLACES = {},
}

---Says where to collect goods.
---@return string
function storage.where()
  return table.concat(storage.PLACES, " or ")
end

---Lists what is stored for an account.
---@param account Account
---@return Item[]
function storage.list(account)
  local found = {}
  for _, thing in ipairs(account.vars.storage or {}) do
    found[#found + 1] = not thing.deleted and thing.stowed and thing or nil
  end
  return found
end

---Takes a thing off the map, and keeps it for an account.
---@param account Account
---@param thing Item
function storage.put(account, thing)
  thing:stow()
  account.vars.storage = account.vars.storage or {}
  table.insert(account.vars.storage, thing)
end

---Whether a player has nothing in storage. If they have, they are told to fetch it: it is no second bank.
---@param player Mobile
---@return boolean
function storage.is_clear(player)
  local clear = #storage.list(assert(player.account)) == 0
  if not clear then
    player:tell(("First collect your stored goods, %s."):format(storage.where()))
  end
  return clear
end

---Hands a player what they can carry, and puts what they cannot in their bank box while that has room.
---@param player Mobile
function storage.collect(player)
  local account = assert(player.account)
  local box = player:wearing("bank") or player:wear("bank_box")
  local left, packed, banked = {}, 0, 0
  for _, thing in ipairs(storage.list(account)) do
    if player.load + thing.weight <= player.max_weight and player.backpack:has_room_for { thing } then
      thing:move_to(player.backpack)
      packed = packed + 1
    elseif box:has_room_for { thing } then
      thing:move_to(box)
      banked = banked + 1
    else
      left[#left + 1] = thing
    end
  end
  account.vars.storage = left[1] and left or nil
  player:tell(packed + banked + #left == 0 and "Nothing is stored for you."
    or ("Into your backpack: %d. Into your bank box: %d. Still in storage: %d."):format(packed, banked, #left))
end

return storage
