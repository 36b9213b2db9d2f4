-- Peacemaking calms one creature for a while, or stops every fight around the bard for a moment.

local bard = require("lib.skills.bard")
local combat = require("lib.combat")
local creatures = require("lib.skills.creatures")
local skills = require("lib.skills")

local LULL_SECONDS = 2

---@param player Mobile
local function calm_all(player)
  player.combatant = nil
  for _, who in ipairs(mobile.near(player, bard.range(player, "peacemaking"))) do
    if who ~= player and not who:param("bard_immune") and combat.can_harm(player, who) and who:sees(player) then
      if who.is_player and who.combatant then
        who.combatant = nil
        who:tell("Sweet music makes you forget your quarrel.")
      elseif not who.is_player and ai.target(who) then
        ai.calm(who)
        if creatures.is_fair_game(who, player) then
          creatures.hold(who, { kind = "stay" }, LULL_SECONDS)
        end
      end
    end
  end
  player:tell("Your music stops the fighting.")
end

skills.on_use("peacemaking", function(player)
  local who = bard.pick(player, "peacemaking", "Calm whom? Pick yourself to calm all around you.", true)
  if who == player then
    if bard.perform(player, "peacemaking", 60, 60) then
      calm_all(player)
    end
  elseif who then
    local difficulty = bard.difficulty(who) - 10
    if bard.perform(player, "peacemaking", difficulty, 25) then
      player.combatant = nil
      creatures.hold(who, { kind = "stay" }, math.max(10, math.min(120, 100 - difficulty / 1.5)))
      player:tell(("Your music calms %s."):format(who.name))
    end
  end
end)
