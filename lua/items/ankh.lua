local combat = require("lib.combat")

---@param ctx ItemContext
function on_item_items_ankh_double_click(ctx)
  if ctx.player.dead then
    combat.resurrect(ctx.player)
  else
    ctx:refuse("The ankh has nothing for the living.")
  end
end
