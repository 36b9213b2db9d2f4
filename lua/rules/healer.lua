-- Healers, who raise the dead and tend the living for nothing.

local combat = require("lib.combat")
local cooldown = require("lib.cooldown")
local notoriety = require("lib.combat.notoriety")
local npc = require("lib.npc")
local poison = require("lib.poison")

local SECONDS_BETWEEN_CURES = settings.get("death.healer_seconds")
local GLOW, SOUND = 0x376A, 0x1F2

data.declare_params("mobile", { healer = "boolean: it raises the dead and tends the living" })

---@param player Mobile
---@param healer Mobile
local function tend(player, healer)
  if player.hits >= player.max_hits and not player.poisoned then
    healer:say("There is nothing wrong with you.")
  elseif not cooldown.take(player, "healer", SECONDS_BETWEEN_CURES) then
    healer:say("I have only just seen to you. Rest a while.")
  else
    poison.cure(player)
    player:heal(player.max_hits)
    healer:animate("cast")
    effect.at(player, GLOW)
    player:sound(SOUND)
  end
end

npc.job {
  param = "healer",
  id = "healer.heal",
  label = "Heal me",
  keywords = { "heal", "resurrect" },
  ghosts = true,
  run = function(player, healer)
    if notoriety.is_outlaw(player, healer) then
      healer:say("I do not help outlaws.")
    elseif player.dead then
      combat.resurrect(player)
    else
      tend(player, healer)
    end
  end,
}
