-- A wand casts its spell for whoever holds it, until its charges are spent.

local catalog = require("lib.magic.catalog")
local magic = require("lib.magic")

---@param ctx ItemContext
function on_item_items_wand_double_click(ctx)
  local player, wand = ctx.player, ctx.item
  local function unable()
    if wand.deleted or player:wearing(wand.template.layer) ~= wand then
      return "You must hold the wand to use it."
    elseif (wand:param("wand_charges") or 0) < 1 or not catalog.by_id[wand:param("spell")] then
      return "The wand is spent."
    end
  end
  local function spend()
    if not wand.deleted then
      wand:set_param("wand_charges", wand:param("wand_charges") - 1)
      wand:refresh_tooltip()
    end
  end
  local refusal = unable()
  if refusal then
    return ctx:refuse(refusal)
  end
  magic.cast(player, wand:param("spell"), { source = { unable = unable, spend = spend, free = true } })
end
