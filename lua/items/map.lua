local arrow = require("lib.arrow")
local chart = require("lib.chart")

---@param ctx ItemContext
function on_item_items_map_double_click(ctx)
  chart.open(ctx.player, ctx.item)
end

---@param e ContextMenuEvent
events.on("context_menu", function(e)
  local thing = e.entity --[[@as Item]]
  local area = thing.is_item and chart.area(thing)
  local pin = area and chart.may_edit(e.player, thing) and chart.pins(thing)[1]
  if area and pin then
    e:add("Head for the first pin", function(player)
      arrow.point(player, { x = pin.x, y = pin.y, map = area.map }, "Your pin")
    end)
  end
end, { id = "map.menu" })
