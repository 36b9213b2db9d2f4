-- How skills, levels, buffs and poison bear on a fight.

local buffs = require("lib.buffs")
local catalog = require("lib.skills.catalog")
local gear = require("lib.combat.gear")
local levels = require("lib.levels")
local poison = require("lib.poison")
local skills = require("lib.skills")

local CHANCE_PER_POINT = 0.002 -- to hit, for each point in the weapon's skill
local MOST_CHANCE = 0.95
local DAMAGE_PER_POINT = 0.003 -- for each point of tactics
local TAUGHT_BY_ANY, TAUGHT_PER_LEVEL = 30, 10 -- a foe teaches nothing beyond these points

---@param e SwingEvent
events.on("swing", function(e)
  local player = e.attacker
  if not player.is_player then
    return
  end
  ---@param id string
  ---@return number
  local function exercise(id)
    if not catalog.by_id[id] then
      return 0
    end
    local points = skills.get(player, id)
    if points < TAUGHT_BY_ANY + TAUGHT_PER_LEVEL * e.target.level then
      skills.practice(player, id)
    end
    return points
  end
  e.chance = math.min(MOST_CHANCE, e.chance + CHANCE_PER_POINT * exercise(e.weapon.skill))
  e.damage = e.damage * (1 + DAMAGE_PER_POINT * exercise("tactics"))
end, 100)

---@param e ExperienceEvent
events.on("experience_gained", function(e)
  levels.catch_up(e.player)
end, 100)

---@param e BuffEvent
events.on("buff_changed", function(e)
  if e.mobile.is_player then
    gear.refresh(e.mobile)
  end
end)

---@param e DiedEvent
events.on("died", function(e)
  poison.cure(e.mobile)
  for _, name in ipairs(e.mobile.deleted and {} or buffs.names(e.mobile)) do
    buffs.remove(e.mobile, name)
  end
end, 100)
