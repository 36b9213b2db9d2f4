-- Traps in floors and walls. They spring at a living player who steps on them, or on one of their sensors.

local combat = require("lib.combat")
local fittings = require("lib.scenery.fittings")
local poison = require("lib.poison")
local staff = require("lib.staff")

local HARSHNESS = pack.setting("trap_damage")

data.declare_params("item", {
  hazard = {
    damage = "dice?", kind = "string?", poison = "integer?", radius = "integer?", rest = "number?",
    sound = "integer?", effect = "integer?", shows = "integer?", message = "string?",
  },
})

---@param trap Item
---@param player Mobile
local function spring(trap, player)
  local hazard = trap:param("hazard")
  if not hazard or player.dead or staff.is(player) or timer.now() < (trap.vars.rests_until or 0) then
    return
  end
  local graphic = hazard.effect or hazard.shows and trap.graphic + hazard.shows
  if graphic then
    effect.at(trap.place, graphic)
  end
  if hazard.sound then
    effect.sound(trap.place, hazard.sound)
  end
  -- A flare that only warns leaves the trap ready for the next step.
  if player:distance(trap) > (hazard.radius or 0) then
    return
  end
  trap.vars.rests_until = hazard.rest and timer.now() + hazard.rest
  if hazard.message then
    player:tell(hazard.message)
  end
  if hazard.poison then
    poison.apply(player, hazard.poison)
  end
  if hazard.damage then
    combat.damage(player, dice.roll(hazard.damage) * HARSHNESS, nil, hazard.kind)
  end
end

on_item_scenery_trap_create = fittings.on_create
on_item_scenery_trap_delete = fittings.on_delete
fittings.approached["scenery.trap"] = spring

---@param ctx ItemContext
function on_item_scenery_trap_step_on(ctx)
  spring(ctx.item, ctx.player)
end
