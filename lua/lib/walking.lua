-- What a step costs a player who carries too much, or who pushes past someone.

local party = require("lib.party")

local FREE_STONES = settings.get("overload.free_stones")
local STONES_PER_STAMINA = settings.get("overload.stones_per_stamina")
local BYSTANDERS = settings.get("shove.bystanders")
local RESERVE = 2 -- a UO client will not run on less stamina, though the browser would

local walking = {}

---Takes stamina for a step and returns true, or returns false if the player has too little. Staff pay nothing.
---@param player Mobile
---@param stamina integer
---@return boolean
function walking.exert(player, stamina)
  if stamina == 0 or player.account.role ~= "player" then
    return true
  elseif player.stamina - stamina < RESERVE then
    return false
  end
  player.stamina = player.stamina - stamina
  return true
end

---How many stones past their max_weight a player is excused. vars.free_load is a load that costs them nothing.
---It shrinks as they put things down, and ends once they are within their limit.
---@param player Mobile
---@return number
function walking.excused(player)
  if not player.vars.free_load then
    return 0
  end
  local load = math.min(player.vars.free_load, player.load)
  player.vars.free_load = load > player.max_weight and load or nil
  return math.max(0, load - player.max_weight)
end

---The stamina that one step costs with so many stones too many.
---@param excess number
---@param running boolean
---@return integer
function walking.load_cost(excess, running)
  return math.max(0, math.ceil((excess - FREE_STONES) / STONES_PER_STAMINA)) * (running and 2 or 1)
end

---Whether a player has to push past another mobile.
---Those who mean no harm make way, so that nobody can block a door for fun.
---@param player Mobile
---@param other Mobile
---@return boolean
function walking.is_in_the_way(player, other)
  local is_player = other.is_player
  if is_player and not (BYSTANDERS or other.war_mode) then
    return false -- first, since in a crowd most steps come here
  elseif not other:visible_to(player) then
    return false -- or bumping into them would give them away
  elseif other:relation_to(player) == "ally" then
    return false
  elseif is_player then
    return not party.together(player, other)
  end
  local notoriety = other:notoriety_to(player)
  if notoriety == "invulnerable" or notoriety == "innocent" then
    return BYSTANDERS
  end
  return not other.inert and ai.master(other) ~= player
end

return walking
