-- A tool offers each recipe that names it or its craft.

local tools = require("lib.tools")
local window = require("lib.crafting.window")

---@param ctx ItemContext
function on_item_items_craft_tool_double_click(ctx)
  if not tools.ready(ctx.player, ctx.item) or not window.open(ctx.player, ctx.item) then
    return ctx:refuse()
  end
end

---@param e TooltipEvent
events.on("tooltip", function(e)
  local left = e.entity.is_item and tools.uses_left(e.entity --[[@as Item]])
  if left then
    e:add("Uses left: " .. left)
  end
end, { id = "tools.uses" })
