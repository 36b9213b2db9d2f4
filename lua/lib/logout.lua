-- Who has fought so lately that they may not leave the world.

local FIGHT_SECONDS = settings.get("logout.fight_seconds")

local logout = {}

---@param who Mobile
local function hold(who)
  if not who.deleted and who.is_player then
    state.get("logout.fighting")[who.id] = FIGHT_SECONDS
  end
end

---Notes a blow between two mobiles.
---@param a Mobile?
---@param b Mobile?
function logout.fought(a, b)
  if a and b and a ~= b then
    hold(a)
    hold(b)
  end
end

---Takes a second off the time that each fighter must stay.
function logout.count_down()
  local left = state.get("logout.fighting")
  for id, seconds in pairs(left) do
    left[id] = seconds > 1 and seconds - 1 or nil
  end
end

---Whether a player must stay.
---@param player Mobile
---@return boolean
function logout.in_a_fight(player)
  return state.get("logout.fighting")[player.id] ~= nil and not player.dead
end

return logout
