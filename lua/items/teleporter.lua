-- Arriving is not a step, so the far end of a two-way pair does not send the player back.

local travel = require("lib.travel")

data.declare_params("item", { to = "place|string: where it leads, or the id of a location" })

---@param ctx ItemContext
function on_item_items_teleporter_step_on(ctx)
  local to = ctx.item.vars.to or ctx.item:param("to")
  if type(to) == "string" then
    to = assert(region.location(to), ("there is no location %q"):format(to)).place
  end
  if to then
    travel.go(ctx.player, { x = to.x, y = to.y, z = to.z, map = to.map or ctx.item.map }, "teleporter")
  end
end
