-- The era's gain: a tenth at a time, likelier for a hard task, a low skill and a low total.

local skills = require("lib.skills")

local RATE = pack.setting("skill_gain_rate")
local SURE_BELOW = 10
local LEAST_CHANCE = 0.01

-- Adding up 49 skills at each use would cost more than the rest of a swing.
---@type table<Mobile, number>
local totals = {}

events.on("skill_changed", function(e) totals[e.mobile] = nil end, { id = "classic.gain_changed" })
events.on("logout", function(e) totals[e.player] = nil end, { id = "classic.gain_logout" })

---The chance that one use of a skill raises it.
---@param room number the share of the skill's cap that is still to gain
---@param total_room number the same for the cap on all skills
---@param odds number the chance that the task had of succeeding
---@param passed boolean whether it did
---@return number
local function chance(room, total_room, odds, passed)
  return math.max(LEAST_CHANCE, ((room + total_room) / 2 + (1 - odds) * (passed and 0.5 or 0.2)) / 2)
end

---@param player Mobile
---@param id string
---@param odds number?
---@param passed boolean?
---@return number chance
---@return number amount
function skills.gain(player, id, odds, passed)
  local value = skills.get(player, id)
  if value < SURE_BELOW then
    return 1, dice.between(1, 4) / 10
  end
  local total = totals[player] or skills.total(player)
  totals[player] = total
  local total_room = math.max(0, 1 - total / math.max(1, skills.TOTAL_CAP))
  return RATE * chance(1 - value / skills.info(id).cap, total_room, odds or 0.5, passed ~= false), 0.1
end
