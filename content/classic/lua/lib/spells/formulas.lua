-- The era's numbers. Each function takes only points and levels, so that it can be read and replaced by itself.

local formulas = {}

---The magery at which a circle begins to work. It always works 40 points later. A scroll counts as two circles lower.
---@param circle integer
---@param from_scroll boolean?
---@return number
function formulas.threshold(circle, from_scroll)
  return (circle - (from_scroll and 3 or 1)) * 100 / 7 - 20
end

---@param magery number
---@param circle integer
---@param from_scroll boolean?
---@return number chance from 0 to 1
function formulas.cast_chance(magery, circle, from_scroll)
  return math.max(0, math.min(1, (magery - formulas.threshold(circle, from_scroll)) / 40))
end

---@param resist number the target's points
---@param magery number the caster's
---@param circle integer
---@return number chance from 0 to 1
function formulas.resist_chance(resist, magery, circle)
  return math.max(resist / 5, resist - (magery - 20) / 5 - circle * 5) / 200
end

---What a roll of damage is multiplied by.
---@param magery number the caster's
---@param eval_int number the caster's
---@param resist number the target's
---@return number
function formulas.damage_scale(magery, eval_int, resist)
  return 1 + (eval_int - resist) / (eval_int > resist and 500 or 200) + (magery - 100) / 400
end

---@param magery number
---@return integer points that a blessing or a curse moves a stat by
function formulas.stat_change(magery)
  return 1 + math.floor(magery / 10)
end

---How long a blessing, a curse or an illusion lasts. A beginner's would otherwise end at once.
---@param magery number
---@return number seconds
function formulas.duration(magery)
  return math.max(10, magery * 6 / 5)
end

---@param magery number
---@param level integer of the poison, from 1
---@return number chance from 0 to 1
function formulas.cure_chance(magery, level)
  return math.max(0, math.min(1, 1 + magery * 0.0075 - level * 0.175))
end

---The level of the Poison spell, which weakens beyond 3 tiles.
---@param magery number
---@param poisoning number
---@param distance integer
---@return integer
function formulas.poison_level(magery, poisoning, distance)
  local total = magery + poisoning - math.max(0, distance - 3) * 10
  return total > 170 and 3 or total > 130 and 2 or 1
end

---@param magery number
---@param difficulty number the magery at which it works half of the time
---@param focus number the points from there to certainty
---@return number chance from 0 to 1
function formulas.dispel_chance(magery, difficulty, focus)
  return math.max(0, math.min(1, 0.5 + (magery - difficulty) / (2 * math.max(focus, 1))))
end

---The seconds that one point of mana takes to return.
---@param intelligence integer
---@param meditation number
---@param metal number the summed ratings of the worn armour that hinders it
---@param in_trance boolean
---@return number
function formulas.mana_seconds(intelligence, meditation, metal, in_trance)
  local points = (intelligence + meditation) / 2
  local seconds = points >= 120 and 0.75 or points > 100 and 1 or 7 - points * 239 / 2400 + points ^ 2 * 19 / 48000
  return math.max(0.5, math.min(7, (seconds + metal / 4) / (in_trance and 2 or 1)))
end

---@param meditation number
---@param missing integer mana
---@return number chance from 0 to 1
function formulas.trance_chance(meditation, missing)
  return math.max(0, math.min(1, 0.5 + (meditation - missing) / 50))
end

return formulas
