-- How often a spell works, and how strongly.

local skills = require("lib.skills")

local SPREAD = settings.get("magic.sure_margin")
local POWER_PER_POINT = settings.get("magic.power_per_point")

local formulas = {}

---The points of magery that a spell takes.
---@param spell Spell
---@param _source CastSource?
---@return number
function formulas.least_skill(spell, _source)
  return spell.skill
end

---The mana that a fizzle costs.
---@param cast Casting
---@return integer
function formulas.fizzle_cost(cast)
  return math.ceil(cast.mana / 2)
end

---The chance that a spell does not fizzle, from 0 to 1.
---@param caster Mobile
---@param spell Spell
---@param _source CastSource?
---@return number
function formulas.chance(caster, spell, _source)
  return math.max(0, math.min(1, 0.5 + (skills.get(caster, "magery") - spell.skill) / (2 * SPREAD)))
end

---Rolls the damage or the healing of a spell.
---@param cast Casting
---@return integer
function formulas.power(cast)
  return math.floor(dice.roll(cast.spell.amount) * (1 + POWER_PER_POINT * skills.get(cast.caster, "magery")))
end

return formulas
