-- Remove Trap disarms a container, locked or not.

local skills = require("lib.skills")
local traps = require("lib.traps")
local using = require("lib.skills.using")

local GROUNDING, SPAN, CLICK = 50, 30, 0x241

skills.on_use("remove_trap", function(player)
  if math.min(skills.get(player, "lockpicking"), skills.get(player, "detect_hidden")) < GROUNDING then
    return player:tell(("You need %d points of both Lockpicking and Detecting Hidden."):format(GROUNDING))
  end
  local picked = using.pick(player, "Disarm what?", 2)
  local box = picked and picked.item
  if not picked then
    return
  elseif not (box and box:param("trap")) then
    return player:tell("You find no trap on that.")
  end
  local difficulty = box:param("trap_difficulty") or 0
  using.delay(player)
  if skills.get(player, "remove_trap") < difficulty then
    player:tell("This trap is beyond you.")
  elseif skills.check(player, "remove_trap", difficulty, difficulty + SPAN) then
    traps.disarm(box)
    player:sound(CLICK)
    player:tell("The trap is harmless now.")
  else
    player:tell("You fail to disarm the trap, but you do not set it off.")
  end
end)
