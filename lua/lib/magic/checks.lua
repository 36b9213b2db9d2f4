-- What refuses a spell of each effect. These are asked before it can fizzle, so that a refusal is always free.

local travel = require("lib.travel")

local checks = {}

---Refuses a target who is unhurt.
---@param cast Casting
---@return string? refusal
function checks.heal(cast)
  return cast.target.hits >= cast.target.max_hits and "There is no wound to heal." or nil
end

---Refuses a target who is not poisoned.
---@param cast Casting
---@return string? refusal
function checks.cure(cast)
  return not (cast.target.poisoned or cast.target.vars.poison) and "There is no poison to cure." or nil
end

---Refuses a ghost that is no player's, such as a pet's.
---@param cast Casting
---@return string? refusal
function checks.resurrect(cast)
  return not cast.target.is_player and "Only a person can be raised by magic." or nil
end

---Refuses a place where the caster cannot stand, or may not go.
---@param cast Casting
---@return string? refusal
function checks.teleport(cast)
  return (select(2, travel.landing(cast.caster, cast.place, "teleport")))
end

---Refuses a place that spells may not lead to.
---@param cast Casting
---@return string? refusal
function checks.mark(cast)
  return travel.trial(cast.caster, cast.caster.place, "mark")
end

---Refuses a mark where the caster cannot stand, or may not go.
---@param cast Casting
---@return string? refusal
function checks.recall(cast)
  local mark = cast.caster.vars.recall_to or terrain.start()
  return (select(2, travel.landing(cast.caster, { x = mark.x, y = mark.y, z = mark.z, map = mark.map }, "recall")))
end

return checks
