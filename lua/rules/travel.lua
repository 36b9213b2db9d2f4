-- Every teleport passes through here, whichever script or pack asked for it.

local travel = require("lib.travel")

---@param e TravelEvent
events.on("travel", function(e)
  local refusal = travel.refusal(e)
  if refusal then
    e.reason = refusal
    return false
  end
end, { id = "travel.refuse", priority = 100 })

---@param e TravelledEvent
events.on("travelled", function(e)
  travel.bring_companions(e)
end, { id = "travel.companions" })

---@param e LeaveEvent|DepartureEvent
local function stow_companions(e)
  travel.stow_companions(e.player)
end

-- These come last, when no rule has held the player back. A shutdown asks neither, and leaves pets as they are.
events.on("leave", stow_companions, { id = "travel.leave", priority = -1000 })
events.on("departure", stow_companions, { id = "travel.departure", priority = -1000 })

---@param e LoginEvent
events.on("login", function(e)
  travel.recall_companions(e.player)
end, { id = "travel.login" })

---Nobody could ever bring back a follower that is off the map.
---@param e CharacterDeletedEvent
events.on("character_deleted", function(e)
  for _, follower in ipairs(ai.followers(e.player)) do
    if follower.stowed then
      follower:delete()
    end
  end
end, { id = "travel.deleted", priority = -1000 })
