-- Small things that stand about: clocks, scales, dye tubs, levers and dice.

local daylight = require("lib.daylight")
local tools = require("lib.tools")

local SPLASH, CLUNK = 0x23E, 0x3E8

---Asks for something that the player carries, to use a fixed thing on.
---@param ctx ItemContext
---@param prompt string
---@return Item?
local function pick_carried(ctx, prompt)
  local player = ctx.player
  local picked = player:target { prompt = prompt }
  if not picked or ctx.item.deleted then
    return nil
  elseif not picked.item or not player:reaches(ctx.item) then
    ctx:reply(picked.item and "You have moved too far away." or "That works only on things.")
    return nil
  end
  return tools.ready(player, picked.item) and picked.item or nil
end

---@param ctx ItemContext
function on_item_scenery_clock_double_click(ctx)
  local minutes = daylight.minutes()
  ctx:reply(("It is %d:%02d."):format(math.floor(minutes / 60), minutes % 60))
end

---@param ctx ItemContext
function on_item_scenery_scales_double_click(ctx)
  local thing = pick_carried(ctx, "Weigh what?")
  if not thing then
    return ctx:refuse()
  end
  ctx:reply(("That weighs %g %s."):format(thing.weight, thing.weight == 1 and "stone" or "stones"))
end

---@param ctx ItemContext
function on_item_scenery_dye_tub_double_click(ctx)
  local cloth = pick_carried(ctx, "Dye what?")
  if not cloth or not cloth:param("dyeable") then
    return ctx:refuse(cloth and "That will not take the dye.")
  end
  cloth.hue = ctx.item.hue
  ctx.item:sound(SPLASH)
end

---@param ctx ItemContext
function on_item_scenery_lever_double_click(ctx)
  ctx.item:sound(CLUNK)
  ctx:reply("It moves, but nothing seems to come of it.")
end

---@param ctx ItemContext
function on_item_scenery_dice_double_click(ctx)
  if not tools.begin(ctx.player, 1) then
    return ctx:refuse()
  end
  local roller = ctx.item.on_ground and ctx.item or ctx.player
  roller:say(("%s rolls %d and %d."):format(ctx.player.name, dice.roll("1d6"), dice.roll("1d6")), { kind = "emote" })
end
