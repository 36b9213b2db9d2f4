-- What hostile spells and fields do to a mobile, apart from wounds.

local buffs = require("lib.buffs")
local combat = require("lib.combat")
local magic = require("lib.magic")

local afflictions = {}

---Does what any hostile spell does: starts a fight, disturbs a caster and ends paralysis. False if forbidden.
---@param caster Mobile
---@param target Mobile
---@return boolean
function afflictions.touch(caster, target)
  if not combat.provoke(caster, target) or target.deleted then
    return false
  end
  magic.disturb(target)
  buffs.remove(target, "paralyzed")
  return true
end

---Holds a mobile still until the time is up or it is hurt. One that is held already is not held longer.
---@param who Mobile
---@param seconds number
function afflictions.paralyze(who, seconds)
  if not who.frozen then
    buffs.apply(who, "paralyzed", seconds, nil, { frozen = true })
    magic.interrupt(who)
    who:tell("You are paralyzed.")
  end
end

---@param magery number
---@return number
function afflictions.paralysis_seconds(magery)
  return 7 + magery / 5
end

---Ends a mobile's concealment, whatever gave it.
---@param who Mobile
function afflictions.reveal(who)
  if not who.deleted and who.concealed and not who.dead then
    who.concealed = false
    buffs.remove(who, "invisibility")
    buffs.remove(who, "hidden")
    who:tell("You have been revealed.")
  end
end

return afflictions
