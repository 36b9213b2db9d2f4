local HEALS = "2d6+8" -- unless it has the param "heal"

data.declare_params("item", { heal = "dice: the hits that it restores" })

---@param ctx ItemContext
function on_item_items_healing_potion_double_click(ctx)
  log.info("Player used a healing potion, item id: " .. tostring(ctx.item.id))
  local user, potion = ctx.player, ctx.item
  if not user:carries(potion) then
    ctx:refuse("Put the potion in your backpack first.")
  elseif user.hits >= user.max_hits then
    ctx:refuse("You are not hurt, so you keep the healing potion.")
  else
    local strength = dice.roll(potion:param("heal") or HEALS)
    if item.consume(potion) then
      ctx:reply(("You drink the potion, and regain %d hits."):format(user:heal(strength)))
    end
  end
end
