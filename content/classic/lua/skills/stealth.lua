-- Stealth: a hidden player may walk a step for each 10 points. Armour makes it harder.

local combat = require("lib.combat")
local hiding = require("lib.skills.hiding")
local skills = require("lib.skills")
local using = require("lib.skills.using")

local HIDING_NEEDED, TOO_MUCH_ARMOR = pack.setting("hiding_for_stealth"), 26

skills.on_use("stealth", function(player)
  local armor = combat.armor(player)
  if not hiding.is_hidden(player) then
    player:tell("You must hide first.")
  elseif skills.get(player, "hiding") < HIDING_NEEDED then
    player:tell(("You need %g points of Hiding to move unseen."):format(HIDING_NEEDED))
  elseif armor >= TOO_MUCH_ARMOR then
    player:tell("You cannot move quietly in so much armour.")
  elseif player:wearing("mount") then
    player:tell("You must dismount first.")
  elseif using.ready(player) then
    using.delay(player)
    if skills.check(player, "stealth", armor * 2 - 20, armor * 2 + 80) then
      local count = math.max(1, math.floor(skills.get(player, "stealth") / 10))
      hiding.allow_steps(player, count)
      player:tell(("You can walk %d quiet step%s."):format(count, count == 1 and "" or "s"))
    else
      player:tell("You make a noise.")
      hiding.reveal(player)
    end
  end
end)
