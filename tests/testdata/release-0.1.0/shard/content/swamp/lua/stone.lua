---@param ctx ItemContext
function on_item_items_wishing_stone_double_click(ctx)
  local player = ctx.player
  ctx:reply("The stone hums...")
  wait(2)
  if not player:take("gold", 10) then
    return ctx:reply("A wish costs 10 gold.")
  end
  player.vars.wishes = (player.vars.wishes or 0) + 1
  player:give(dice.pick { "healing_potion", "cloak" })
end
