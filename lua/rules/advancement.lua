-- How skills, levels, buffs and poison bear on a fight.

local buffs = require("lib.buffs")
local catalog = require("lib.skills.catalog")
local gear = require("lib.combat.gear")
local levels = require("lib.levels")
local poison = require("lib.poison")
local skills = require("lib.skills")

local TAUGHT_BY_ANY = settings.get("skills.taught_by_any_foe")
local TAUGHT_PER_LEVEL = settings.get("skills.taught_per_foe_level")

---@param e SwingEvent
events.on("swing", function(e)
  local player = e.attacker
  if not player.is_player then
    return
  end
  for _, id in ipairs { e.weapon.skill, "tactics" } do
    if catalog.by_id[id] and skills.get(player, id) < TAUGHT_BY_ANY + TAUGHT_PER_LEVEL * e.target.level then
      skills.practice(player, id)
    end
  end
end, { id = "advancement.practice", priority = 100, only = { players = true } })

---@param e ExperienceEvent
events.on("experience_gained", function(e)
  levels.catch_up(e.player)
end, { id = "advancement.level_up", priority = 100 })

---@param e BuffEvent
events.on("buff_changed", function(e)
  if e.mobile.is_player then
    gear.refresh(e.mobile)
  end
end, { id = "advancement.buffs" })

---@param e DiedEvent
events.on("died", function(e)
  poison.cure(e.mobile)
  for _, name in ipairs(e.mobile.deleted and {} or buffs.names(e.mobile)) do
    buffs.remove(e.mobile, name)
  end
end, { id = "advancement.died", priority = 100 })
