-- A tool gathers each resource that names it.

local gathering = require("lib.gathering")
local tools = require("lib.tools")

---"gather_aim": a player has aimed a tool for gathering. A handler that has another use for it returns false.
---@class GatherAimEvent
---@field player Mobile
---@field tool Item
---@field target Item|Mobile|nil
---@field place Place

events.define("gather_aim")

---@param ctx ItemContext
function on_item_items_gather_tool_double_click(ctx)
  local player, tool = ctx.player, ctx.item
  local picked = tools.aim(ctx, { prompt = "Work where?", ground = true })
  if not picked then
    return ctx:refuse()
  end
  local spot = { x = picked.x, y = picked.y, z = picked.z, map = picked.map }
  ---@type GatherAimEvent
  local e = { player = player, tool = tool, target = picked.item or picked.mobile, place = spot }
  if events.emit("gather_aim", e) and not gathering.work(player, tool, spot) then
    return ctx:refuse()
  end
end
