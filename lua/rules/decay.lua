-- What players drop on the ground is deleted in time. What a script or a pack has put there stays.

local decay = require("lib.decay")

data.declare_params("item", { decay_seconds = "number: how long it lasts once dropped, or 0 for ever" })
data.declare_params("region", { decay_seconds = "number: how long what is dropped there lasts, or 0 for ever" })

---@param e ItemDroppedEvent
events.on("item_dropped", function(e)
  local outer = e.item
  if outer.deleted then
    return
  end
  while outer.container do
    outer = outer.container --[[@as Item]]
  end
  -- Adding to a stack or a container puts off its decay, but starts none: it may have been meant to stay.
  local added = e.joined or outer ~= e.item
  if outer.on_ground and (outer.decays_at ~= nil) == added then
    local seconds = decay.seconds(outer, e.player)
    if seconds then
      outer.decays_at = math.max(outer.decays_at or 0, timer.now() + seconds)
    end
  end
end, { id = "decay.start", priority = 100 })
