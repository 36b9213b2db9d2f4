-- The fields skill, min and max, which resources and recipes share.

local catalog = require("lib.skills.catalog")
local skills = require("lib.skills")

---@alias Complaint fun(message: string, field: string)

local skill = {}

---Private: checks an entry's fields, and fills in their defaults.
---@param fields table
---@param reject Complaint
function skill.read(fields, reject)
  fields.min, fields.max = fields.min or 0, fields.max or 100
  if fields.skill and not catalog.by_id[fields.skill] then
    local known = table.concat(skills.names(), ", ")
    reject(("there is no skill %q; choose from %s"):format(fields.skill, known), "skill")
  elseif fields.min >= fields.max then
    reject("min must be below max", "min")
  end
end

---Why a player has too little skill to try a task, or nil if they have enough.
---@param player Mobile
---@param task Resource|Recipe
---@return string?
function skill.lack(player, task)
  for id, least in pairs(task.skills or {}) do
    if skills.get(player, id) < least then
      return ("You need %s in %s for that."):format(least, id)
    end
  end
  if task.skill and skills.get(player, task.skill) < task.min then
    return ("You need %s in %s for that."):format(task.min, task.skill)
  end
end

---Whether a player may try. If not, they are told why.
---@param player Mobile
---@param task Resource|Recipe
---@return boolean
function skill.allows(player, task)
  local lack = skill.lack(player, task)
  if lack then
    player:tell(lack)
  end
  return not lack
end

---The chance of success: the task's floor at its min, and 1 at its max. It goes on rising past that.
---@param player Mobile
---@param task Resource|Recipe
---@return number
function skill.chance(player, task)
  if not task.skill then
    return 1
  elseif skill.lack(player, task) then
    return 0
  end
  local floor = task.floor or 0
  return floor + (1 - floor) * (skills.get(player, task.skill) - task.min) / (task.max - task.min)
end

---Rolls a player's skill for a task, which may raise it.
---@param player Mobile
---@param task Resource|Recipe
---@return boolean passed
function skill.try(player, task)
  if not task.skill then
    return true
  end
  -- The points at which the same slope would reach no chance at all.
  local floor = task.floor or 0
  return skills.check(player, task.skill, task.min - (task.max - task.min) * floor / (1 - floor), task.max)
end

return skill
