-- Puts the cap on a player's stats in their status window.

local stats = require("lib.stats")

---@param e LoginEvent
events.on("login", function(e)
  e.player.stat_cap = stats.TOTAL_CAP
end, { id = "status.stat_cap", priority = 100 })

-- A change to the setting reloads the scripts. Only a cap that still is the old setting follows it.
local known = state.get("status")
for _, s in ipairs(session.all()) do
  if s.player.stat_cap == known.stat_cap then
    s.player.stat_cap = stats.TOTAL_CAP
  end
end
known.stat_cap = stats.TOTAL_CAP
