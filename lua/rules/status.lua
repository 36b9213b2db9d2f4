-- Puts the cap on a player's stats in their status window.

local stats = require("lib.stats")

---@param player Mobile
local function show_cap(player)
  if player.stat_cap == (player.vars.usual_stat_cap or 0) then -- or else a script has given them their own
    player.stat_cap, player.vars.usual_stat_cap = stats.TOTAL_CAP, stats.TOTAL_CAP
  end
end

events.on("login", function(e) show_cap(e.player) end, { id = "status.stat_cap", priority = 100 })

-- A change to the setting reloads the scripts.
for _, s in ipairs(session.all()) do
  show_cap(s.player)
end
