-- The five levels of poison, from lesser to lethal. A dose takes a share of the hits that its victim has left.

local poison = require("lib.poison")

local DOSES, MOST = 10, 26
local LEVELS = {
  { share = 0.025, least = 4, seconds = 3 },
  { share = 0.03125, least = 5, seconds = 3 },
  { share = 0.0625, least = 6, seconds = 3 },
  { share = 0.125, least = 7, seconds = 4 },
  { share = 0.25, least = 9, seconds = 5 },
}

---@param level integer
---@diagnostic disable-next-line: duplicate-set-field
function poison.course(level)
  return DOSES, LEVELS[level].seconds
end

---@param who Mobile
---@param level integer
---@diagnostic disable-next-line: duplicate-set-field
function poison.damage(who, level)
  return math.max(LEVELS[level].least, math.min(MOST, 1 + math.floor(who.hits * LEVELS[level].share)))
end
