-- A pack seats a rider by having them wear an item on the mount layer. While that pack is switched off, they can
-- still get down. The pack finds the item gone when it returns, and brings out the animal.

---@param player Mobile
---@return boolean
local function get_down(player)
  local seat = player:wearing("mount")
  return seat ~= nil and seat.inert and seat:delete()
end

---@param e MobileUseEvent
events.on("mobile_use", function(e)
  if e.target == e.player and get_down(e.player) then
    e.player:tell("You dismount. Your mount is kept safe until this shard has riding again.")
    return false
  end
end, { id = "mounts.get_down" })

---@param e DiedEvent
events.on("died", function(e)
  if not e.mobile.deleted and e.mobile.is_player then
    get_down(e.mobile)
  end
end, { id = "mounts.fall" })
