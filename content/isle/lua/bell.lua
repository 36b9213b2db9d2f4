---@param ctx ItemContext
function on_item_items_bell_double_click(ctx)
  ctx.item:sound(0x0F5)
  ctx:reply("The bell rings out over the graves.")
end
