-- Ankhs that bring back a ghost who comes near, and those that restore the living.

local combat = require("lib.combat")
local cooldown = require("lib.cooldown")
local fittings = require("lib.scenery.fittings")

local RESTORING_SECONDS = pack.setting("restoring_seconds")
local OFFER_SECONDS, SPARKLE = 10, 0x373A
local GIFTS = {
  { pool = "hits", text = "Your wounds close." },
  { pool = "mana", text = "Your mind clears." },
  { pool = "stamina", text = "Your weariness lifts." },
}

---@param ankh Item
---@param player Mobile
local function offer(ankh, player)
  if not player.dead or not cooldown.take(player, "ankh", OFFER_SECONDS) then
    return
  end
  local answer = player:ask {
    id = "ankh", title = "Resurrection", text = "Will you return to life here?", buttons = { "Yes", "No" },
  }
  if answer and answer.button == "Yes" and not ankh.deleted then
    if player:reaches(ankh.place) then
      combat.resurrect(player)
    else
      player:tell("You have strayed too far from the shrine.")
    end
  end
end

on_item_scenery_ankh_create = fittings.on_create
on_item_scenery_ankh_delete = fittings.on_delete
fittings.approached["scenery.ankh"] = offer

---@param ctx ItemContext
function on_item_scenery_ankh_double_click(ctx)
  if not combat.resurrect(ctx.player) then
    ctx:refuse(not ctx.player.dead and "It has nothing for the living." or nil)
  end
end

---@param ctx ItemContext
function on_item_scenery_ankh_step_on(ctx)
  offer(ctx.item, ctx.player)
end

on_item_scenery_restoring_ankh_create = fittings.on_create
on_item_scenery_restoring_ankh_delete = fittings.on_delete

---@param ctx ItemContext
function on_item_scenery_restoring_ankh_double_click(ctx)
  local player = ctx.player
  local ready, left = cooldown.take(player, "restoring_ankh", RESTORING_SECONDS)
  if not ready then
    return ctx:refuse(("The ankh has nothing more for you for %s."):format(cooldown.describe(left)))
  end
  local gift = dice.pick(GIFTS)
  player[gift.pool] = player["max_" .. gift.pool]
  effect.at(player, SPARKLE)
  ctx:reply(gift.text)
end
