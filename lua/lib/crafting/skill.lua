-- The fields skill, min and max, which resources and recipes share.

local catalog = require("lib.skills.catalog")
local skills = require("lib.skills")

local skill = {}

---Private: checks an entry's fields, and fills in their defaults.
---@param entry table
function skill.read(entry)
  local fields = entry.fields
  fields.min, fields.max = fields.min or 0, fields.max or 100
  if fields.skill and not catalog.by_id[fields.skill] then
    local known = table.concat(skills.names(), ", ")
    data.reject(entry, ("there is no skill %q; choose from %s"):format(fields.skill, known), "skill")
  elseif fields.min >= fields.max then
    data.reject(entry, "min must be below max", "min")
  end
end

---Whether a player may try. If not, they are told why.
---@param player Mobile
---@param task Resource|Recipe
---@return boolean
function skill.allows(player, task)
  if task.skill and skills.get(player, task.skill) < task.min then
    player:tell(("You need %s in %s for that."):format(task.min, task.skill))
    return false
  end
  return true
end

---Rolls a player's skill for a task, which may raise it.
---@param player Mobile
---@param task Resource|Recipe
---@return boolean passed
function skill.try(player, task)
  return not task.skill or skills.check(player, task.skill, task.min, task.max)
end

return skill
