-- A heavy load is tiring, and so is pushing past a foe. Whoever is too tired stays put until they have rested.

local cooldown = require("lib.cooldown")
local walking = require("lib.walking")

local OVERLOAD = settings.get("overload.enabled")
local SHOVE_STAMINA = settings.get("shove.stamina")
local REMINDER_SECONDS = 5 -- a held key asks for several steps a second

---@param player Mobile
---@param about string
---@param text string
local function remind(player, about, text)
  if cooldown.take(player, "walking." .. about, REMINDER_SECONDS) then
    player:tell(text)
  end
end

---@param e OverloadedEvent
events.on("overloaded", function(e)
  local cost = OVERLOAD and walking.load_cost(e.excess - walking.excused(e.player), e.running) or 0
  if not walking.exert(e.player, cost) then
    remind(e.player, "stopped", "You are too tired to carry so much. Rest, or put something down.")
    return false
  elseif cost > 0 and e.player.account.role == "player" then
    remind(e.player, "load", "You are carrying too much, and it tires you.")
  end
end, { id = "walking.overloaded" })

---@param e ItemDroppedEvent
events.on("item_dropped", function(e) walking.excused(e.player) end, { id = "walking.unloaded" })

---@param e ShoveEvent
events.on("shove", function(e)
  local player, others = e.player, e.others
  for i = 1, #others do
    if walking.is_in_the_way(player, others[i]) then
      if walking.exert(player, SHOVE_STAMINA) then
        return
      end
      remind(player, "shove", "You are too tired to push past.")
      return false
    end
  end
end, { id = "walking.shove" })
