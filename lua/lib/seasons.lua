-- Regions with a season of their own. Everywhere else has that of the setting rules.season.

local KNOWN = { spring = true, summer = true, autumn = true, winter = true, desolation = true }
local NAMES = "spring, summer, autumn, winter or desolation"

local seasons = {}

data.declare_params("region", { season = "string: " .. NAMES })

---The season that a player should see in place of the world's, or nil.
---@param player Mobile
---@return string?
function seasons.of(player)
  for _, r in ipairs(region.at(player)) do
    local season = r.params.season
    if season then
      return KNOWN[season] and season or error(("the region %s has the season %q: use %s"):format(r.id, season, NAMES))
    end
  end
end

---Shows a player their season. Call it when the answer of a replaced seasons.of changes.
---@param player Mobile
---@param again boolean? whether to send it even if they have it
function seasons.show(player, again)
  local season, shown = player.session and seasons.of(player), panel.state(player, "season") or {}
  if again or season ~= shown.season or season and shown.map ~= player.map then -- a new map brings the world's season
    player:panel("season", season and { season = season, map = player.map })
  end
end

for _, name in ipairs { "login", "region_enter", "region_exit" } do
  events.on(name, function(e) seasons.show(e.player) end, { id = "seasons." .. name })
end

-- A ghost's client is sent no season, so it may have missed a change.
---@param e ResurrectEvent
events.on("resurrect", function(e)
  local player = e.player
  timer.after(0, function()
    if not player.deleted then
      seasons.show(player, true)
    end
  end)
end, { id = "seasons.resurrect", priority = -1000 })

-- A reload may have changed the regions, and has the host send the world's season again.
timer.after(0, function()
  for _, s in ipairs(session.all()) do
    seasons.show(s.player, panel.state(s.player, "season") ~= nil)
  end
end)

return seasons
