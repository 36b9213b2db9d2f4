-- A new map shows the land around its maker, and more of it for a better one.

local chart = require("lib.chart")
local skills = require("lib.skills")

data.declare_params("item", {
  chart_reach = "integer: the tiles that a newly drawn map shows each way from its maker",
  chart_reach_per_point = "number: the tiles more for each point of cartography",
})

---@param e CraftedEvent
events.on("crafted", function(e)
  local map, at = e.item, e.player
  if map:param("chart_reach") then
    local reach = map:param("chart_reach") + (map:param("chart_reach_per_point") or 0) * skills.get(at, "cartography")
    chart.set_area(map, {
      map = at.map, left = at.x - reach, top = at.y - reach, right = at.x + reach, bottom = at.y + reach,
    })
  end
end, { id = "classic.cartography" })
