-- Drinks, and crops that are picked by hand.

local tools = require("lib.tools")

local SWALLOW, RUSTLE = 0x30, 0x13E
local REACH = 2

data.declare_params("item", {
  refreshes = "integer: the stamina that this drink restores",
  crop = "item: what picking this plant gives",
})

---@param ctx ItemContext
function on_item_townsfolk_drink_double_click(ctx)
  local drinker = ctx.player
  if not tools.ready(drinker, ctx.item) then
    return ctx:refuse()
  end
  drinker.stamina = drinker.stamina + (ctx.item:param("refreshes") or 0)
  drinker:animate("eat")
  drinker:sound(SWALLOW)
  item.consume(ctx.item)
  ctx:reply("You drink it down.")
end

---@param ctx ItemContext
function on_item_townsfolk_crop_double_click(ctx)
  local picker, plant = ctx.player, ctx.item
  local from = plant.spawner and spawner.get(plant.spawner)
  if picker.dead or not picker:reaches(plant, REACH) then
    return ctx:refuse("You cannot reach that.")
  elseif not from or from.params.no_rewards then -- a decoration would come back at each reload
    return ctx:refuse("That is not ripe.")
  end
  item.spawn(plant:param("crop"), plant.place)
  picker:animate("bow")
  picker:sound(RUSTLE)
  plant:delete()
end
