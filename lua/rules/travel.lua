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

-- It comes late, so that other rules can first dismiss or stable a follower. A transfer ends in a log-out too.
---@param e LogoutEvent
events.on("logout", function(e)
  travel.stow_companions(e.player)
end, { id = "travel.logout", priority = -100 })

---@param e LoginEvent
events.on("login", function(e)
  travel.recall_companions(e.player)
end, { id = "travel.login" })
