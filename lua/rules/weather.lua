-- Keeps each player's weather, light and music up to date.

local rounds = require("lib.rounds")
local sky = require("lib.sky")

---@param e LoginEvent|RegionEnterEvent|RegionExitEvent
local function show(e)
  sky.show(e.player)
end

events.on("login", show, { id = "weather.login" })
events.on("region_enter", show, { id = "weather.region_enter" })
events.on("region_exit", show, { id = "weather.region_exit" })
rounds.every(10, function(player) sky.show(player) end)
