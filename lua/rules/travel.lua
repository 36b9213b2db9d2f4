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
