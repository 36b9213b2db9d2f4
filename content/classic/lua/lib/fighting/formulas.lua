-- The arithmetic of a fight in the Renaissance era. Skills are in points.

local formulas = {}

---The chance that a blow lands. Equals hit half of the time.
---@param attack number the attacker's skill with their weapon
---@param defense number the target's skill with theirs
---@return number
function formulas.hit_chance(attack, defense)
  return math.min(1, (attack + 50) / ((defense + 50) * 2))
end

---What anatomy or lumberjacking adds to damage: a fifth at 100 points, and then a tenth more for a grandmaster.
---@param points number
---@return number
function formulas.skill_bonus(points)
  return points / 500 + (points >= 100 and 0.1 or 0)
end

---What a weapon's roll is multiplied by.
---@param tactics number
---@param strength number
---@param anatomy number
---@param lumberjacking number 0 unless the weapon is an axe
---@param grade integer of the weapon: -1, 0 or 1
---@return number
function formulas.damage_scale(tactics, strength, anatomy, lumberjacking, grade)
  local bonus = strength / 500 + formulas.skill_bonus(anatomy) + formulas.skill_bonus(lumberjacking) + 0.2 * grade
  return (tactics + 50) / 100 * (1 + bonus)
end

---What a weapon's magic adds to its roll: 1 for ruin, up to 9 for vanquishing.
---@param level integer from 0 to 5
---@return integer
function formulas.magic_damage(level)
  return math.max(0, 2 * level - 1)
end

---The seconds between swings. They double as stamina falls from 100 to nothing.
---@param speed number the seconds at 100 stamina
---@param stamina number
---@return number
function formulas.swing_seconds(speed, stamina)
  return speed * 200 / (stamina + 100)
end

---The rating of one piece of armour or a shield, when it is whole.
---@param base number
---@param material number what its material adds
---@param grade integer -1, 0 or 1
---@param protection integer the level of its magic, from 0 to 5
---@return number
function formulas.rating(base, material, grade, protection)
  return math.max(0, base + material + 8 * grade + (protection > 0 and 10 + 5 * protection or 0))
end

---The chance of a parry. A light shield parries more often, and stops less.
---@param parry number
---@param rating number of the shield
---@return number
function formulas.parry_chance(parry, rating)
  return math.max(0.01, (parry - 2 * rating) / 100)
end

---The stamina that a wound costs.
---@param damage number
---@param hits number those that are left
---@param stamina number
---@return integer
function formulas.fatigue(damage, hits, stamina)
  return math.max(0, math.floor(damage * stamina / math.max(1, hits) - 5))
end

return formulas
