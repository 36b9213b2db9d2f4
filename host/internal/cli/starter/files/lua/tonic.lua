-- The name is on_item_, the template's scriptId, and the hook.
---@param ctx ItemContext
function on_item_mypack_tonic_double_click(ctx)
  if not ctx.player:carries(ctx.item) then
    ctx:reply("Put the tonic in your backpack first.")
  elseif item.consume(ctx.item) then
    ctx.player:heal(pack.setting("heal"))
    ctx:reply("You feel better.")
  end
end
