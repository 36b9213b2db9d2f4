-- Logging out, pulling the plug or leaving for another world does not escape a fight.

local FIGHT_SECONDS = 30 -- how long after the last blow a character stays
local LONGEST_STAY = 300 -- so that nobody can be held in the world for ever

---@param a Mobile?
---@param b Mobile?
local function fought(a, b)
  if a and b and a ~= b then
    for _, who in ipairs { a, b } do
      if not who.deleted and who.is_player then
        local left = state.get("logout.fighting")
        left[who.id] = FIGHT_SECONDS
      end
    end
  end
end

---@param e SwingEvent
events.on("swing", function(e)
  fought(e.attacker, e.target)
end, -100)

---@param e DamageEvent
events.on("damaged", function(e)
  fought(e.source, e.target)
end)

timer.every(1, function()
  local left = state.get("logout.fighting")
  for id, seconds in pairs(left) do
    left[id] = seconds > 1 and seconds - 1 or nil
  end
end)

---@param player Mobile
---@return boolean
local function in_a_fight(player)
  return state.get("logout.fighting")[player.id] ~= nil and not player.dead
end

---@param e DepartureEvent
events.on("departure", function(e)
  if in_a_fight(e.player) then
    e.reason = "You cannot leave this world in the heat of a fight."
    return false
  end
end)

---@param e LeaveEvent
events.on("leave", function(e)
  if in_a_fight(e.player) and e.seconds < LONGEST_STAY then
    return false
  end
end)
