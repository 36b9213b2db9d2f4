-- Resisting spells and evaluating intelligence, as they bear on a hostile spell.

local formulas = require("lib.spells.formulas")
local skills = require("lib.skills")

local TO_MONSTERS = pack.setting("spell_damage_to_monsters")
local PEOPLE = { [0x190] = true, [0x191] = true }

local resistance = {}

---Lets the target of a spell learn from it. The low circles stop teaching early.
---@param target Mobile
---@param circle integer
function resistance.practice(target, circle)
  if skills.get(target, "magic_resist") < circle * 10 + (circle > 6 and 50 or 25) then
    skills.practice(target, "magic_resist")
  end
end

---Rolls whether a target resists a spell, and tells them if so.
---@param caster Mobile
---@param target Mobile
---@param circle integer
---@return boolean
function resistance.resists(caster, target, circle)
  local chance = formulas.resist_chance(skills.get(target, "magic_resist"), skills.get(caster, "magery"), circle)
  local resisted = dice.chance(math.min(1, chance))
  resistance.practice(target, circle)
  if resisted then
    target:tell("You resist some of the magic.")
  end
  return resisted
end

---What a caster's roll of damage is multiplied by for a target.
---@param caster Mobile
---@param target Mobile
---@return number
function resistance.scale(caster, target)
  local scale = formulas.damage_scale(
    skills.get(caster, "magery"), skills.get(caster, "eval_int"), skills.get(target, "magic_resist"))
  return scale * ((target.is_player or PEOPLE[target.body]) and 1 or TO_MONSTERS)
end

return resistance
