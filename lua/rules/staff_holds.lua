-- Lifts what the pack staff has laid on a mobile, once that pack is off and so none of its commands could.
-- The pack keeps this timer running for each mobile that has the var by_staff.

local notoriety = require("lib.combat.notoriety")

local PACK_IS_ON = pack.version("staff") ~= nil

---@param who Mobile
timer.define("staff_holds.lift", function(who)
  if PACK_IS_ON then
    return
  end
  local marks = who.vars.by_staff or {}
  who.vars.by_staff = nil
  timer.stop("staff_holds.lift", who)
  who.frozen, who.hidden = who.frozen and not marks.frozen, who.hidden and not marks.hidden
  if marks.invulnerable then
    who.notoriety = "innocent"
    notoriety.refresh(who)
  end
  if marks.jailed then -- the sentence stays on the account, in case the pack comes back
    local spot = terrain.map(marks.jailed.map) and terrain.standing(marks.jailed, who)
    who:move_to(spot or terrain.start(), "stranded")
  end
  who:tell("What staff had laid on you has ended.")
end)
