local cooldown = require("lib.cooldown")

local mute = {}

---Tells a muted player so, and returns whether they are. Whatever passes on a player's words asks this first.
---@param player Mobile
---@return boolean
function mute.refuses(player)
  local left = (player.account and player.account.vars.muted_until or 0) - os.time()
  if left > 0 then
    player:tell(("You are muted for %s."):format(cooldown.describe(left)))
  end
  return left > 0
end

return mute
