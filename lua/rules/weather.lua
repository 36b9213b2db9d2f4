-- Keeps each player's weather, light and music up to date.

local sky = require("lib.sky")

---@param e LoginEvent|RegionEnterEvent|RegionExitEvent
local function show(e)
  sky.show(e.player)
end

events.on("login", show)
events.on("region_enter", show)
events.on("region_exit", show)
timer.every(10, sky.show_all)
