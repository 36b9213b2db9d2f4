-- Skills, which rise with use. They are kept in tenths, so that sums are exact.

local buffs = require("lib.buffs")
local catalog = require("lib.skills.catalog")
local defined = require("lib.skills.defined")
local stat_locks = require("lib.stat_locks")
local stats = require("lib.stats")
local templates = require("lib.templates")

local GAIN_CHANCE_AT_NONE = settings.get("skills.gain_chance_at_none")
local GAIN_CHANCE_AT_CAP = settings.get("skills.gain_chance_at_cap")
local GAINS = {
  { below = 30, amount = settings.get("skills.gain_below_30") },
  { below = 60, amount = settings.get("skills.gain_below_60") },
  { below = math.huge, amount = settings.get("skills.gain_from_60") },
}
local LEAST_STAT = settings.get("new_character.least_stat")
local STAT_CHANCE = settings.get("stats.gain_chance")

---"skill_gain": a player has used a skill, and may gain in it.
---@class SkillGainEvent
---@field player Mobile
---@field skill string
---@field chance number writable: from 0 to 1
---@field amount number writable: in points, rounded to a tenth

---"skill_changed": a skill's value or lock has changed.
---@class SkillChangedEvent
---@field mobile Mobile
---@field skill string
---@field lock string? the new lock, if that is what has changed

local skills = { TOTAL_CAP = settings.get("skills.total_cap") }

events.define("skill_gain")
events.define("skill_changed")

---@param points number
---@return integer
local function tenths(points)
  return math.floor(points * 10 + 0.5)
end

---The ids of all skills, sorted.
---@return string[]
function skills.names()
  local names = {}
  for i, skill in ipairs(catalog.all) do
    names[i] = skill.id
  end
  return names
end

---The skill of an id. It is an error if there is none.
---@param id string
---@return Skill
function skills.info(id)
  return catalog.by_id[id]
    or error(("there is no skill %q; choose from %s"):format(tostring(id), table.concat(skills.names(), ", ")), 3)
end

---A mobile's own points in a skill, or else its template's.
---@param who Mobile
---@param id string
---@return number
function skills.get(who, id)
  local own, known = who.vars.skills, skills.info(id).id
  return (own and own[known] or templates.of(who).skills[known] or 0) / 10
end

---Sets a skill, from 0 to its cap. The cap on the total binds only gains.
---@param who Mobile
---@param id string
---@param points number
function skills.set(who, id, points)
  local value = tenths(math.max(0, math.min(skills.info(id).cap, points)))
  who.vars.skills = who.vars.skills or {}
  who.vars.skills[id] = value
  events.emit("skill_changed", { mobile = who, skill = id })
end

local shipped_get = rawget(skills, "get") -- only to tell whether a pack has replaced it

---The sum of a mobile's skills.
---@param who Mobile
---@return number
function skills.total(who)
  local sum, all, own, usual = 0, catalog.all, who.vars.skills or {}, templates.of(who).skills
  local replaced = rawget(skills, "get") ~= shipped_get -- each gain needs the sum, which is far quicker without calls
  for i = 1, #all do
    local id = all[i].id
    sum = sum + (replaced and tenths(skills.get(who, id)) or own[id] or usual[id] or 0)
  end
  return sum / 10
end

---Whether a skill may rise, may fall to make room for others, or stays.
---@param who Mobile
---@param id string
---@return "up"|"down"|"locked"
function skills.lock(who, id)
  return who.vars.skill_locks and who.vars.skill_locks[id] or "up"
end

---Says whether a skill may rise, may fall or stays.
---@param who Mobile
---@param id string
---@param lock "up"|"down"|"locked"
function skills.set_lock(who, id, lock)
  assert(lock == "up" or lock == "down" or lock == "locked", 'a lock is "up", "down" or "locked"')
  who.vars.skill_locks = who.vars.skill_locks or {}
  who.vars.skill_locks[skills.info(id).id] = lock ~= "up" and lock or nil
  events.emit("skill_changed", { mobile = who, skill = id, lock = lock })
end

---Lowers skills that are marked "down" until a gain fits under the total cap, and returns how much of it does.
---@param player Mobile
---@param wanted integer tenths
---@return integer
local function make_room(player, wanted)
  local room = math.max(0, tenths(skills.TOTAL_CAP - skills.total(player)))
  if room >= wanted then
    return wanted
  end
  for _, other in ipairs(catalog.all) do
    if room < wanted and skills.lock(player, other.id) == "down" then
      local has = tenths(skills.get(player, other.id))
      local taken = math.min(has, wanted - room)
      skills.set(player, other.id, (has - taken) / 10)
      room = room + taken
    end
  end
  return math.min(room, wanted)
end

---Raises a stat by 1, if its lock and the caps allow. At the cap on the total, one that is marked "down" makes room.
---@param player Mobile
---@param stat string
function skills.raise_stat(player, stat)
  local total, own, cap = 0, {}, stats.total_cap(player)
  for name in pairs(stats.POOLS) do
    own[name] = stats.unclamped(player, name) - buffs.total(player, name)
    total = total + own[name]
  end
  if own[stat] >= stats.CAP or stat_locks.get(player, stat) ~= "up" then
    return
  end
  for _, other in ipairs { "strength", "dexterity", "intelligence" } do
    if total >= cap and own[other] > LEAST_STAT and stat_locks.get(player, other) == "down" then
      stats.add(player, other, -1)
      player:tell(("Your %s has fallen by 1."):format(other))
      total = total - 1
      break
    end
  end
  if total < cap then
    stats.add(player, stat, 1)
    player:tell(("Your %s has risen by 1."):format(stat))
  end
end

---What one use of a skill may teach a player.
---@param player Mobile
---@param id string
---@param odds number? the chance that the task had of succeeding
---@param passed boolean? whether it did
---@return number chance from 0 to 1
---@return number amount in points
function skills.gain(player, id, odds, passed) -- luacheck: no unused args
  local value, amount = skills.get(player, id), 0
  for i = #GAINS, 1, -1 do
    amount = value < GAINS[i].below and GAINS[i].amount or amount
  end
  return GAIN_CHANCE_AT_NONE + (GAIN_CHANCE_AT_CAP - GAIN_CHANCE_AT_NONE) * value / skills.info(id).cap, amount
end

---Gives a player the chance to gain in a skill, and returns the points gained.
---@param player Mobile
---@param id string
---@param odds number? as for skills.gain
---@param passed boolean?
---@return number
function skills.practice(player, id, odds, passed)
  local skill, value = skills.info(id), skills.get(player, id)
  if not player.is_player or value >= skill.cap or skills.lock(player, id) ~= "up" then
    return 0
  end
  local chance, amount = skills.gain(player, id, odds, passed)
  ---@type SkillGainEvent
  local e = { player = player, skill = id, chance = chance, amount = amount }
  if not events.emit("skill_gain", e) or not dice.chance(math.max(0, math.min(1, e.chance))) then
    return 0
  end
  local gain = make_room(player, tenths(math.min(e.amount, skill.cap - value))) / 10
  if gain <= 0 then
    return 0
  end
  skills.set(player, id, value + gain)
  local stat, second = skill.stat, skill.second_stat
  if stat and dice.chance(STAT_CHANCE) then
    skills.raise_stat(player, second and dice.chance(0.25) and second or stat)
  end
  return gain
end

---Tries a task that has some chance of succeeding. Trying may raise the skill.
---@param who Mobile
---@param id string
---@param odds number from 0 to 1
---@return boolean
function skills.attempt(who, id, odds)
  odds = math.max(0, math.min(1, odds))
  local passed = dice.chance(odds)
  skills.practice(who, id, odds, passed)
  return passed
end

---Tries a task that always fails at min points and never at max. From min up to max, trying may raise the skill.
---@param who Mobile
---@param id string
---@param min number
---@param max number
---@return boolean
function skills.check(who, id, min, max)
  local value = skills.get(who, id)
  if value >= max or value < min then
    return value >= max
  end
  return skills.attempt(who, id, (value - min) / (max - min))
end

---Says, at a file's top level, what using a skill from the skills window does.
---@param id string
---@param fn fun(player: Mobile)
function skills.on_use(id, fn)
  skills.info(id).use, defined[id] = fn, fn
end

---Has a player use a skill, as its button does. The script may wait here.
---@param player Mobile
---@param id string
function skills.use(player, id)
  local skill = skills.info(id)
  if player.dead then
    player:tell("The dead cannot use skills.")
  elseif skill.use then
    skill.use(player)
  else
    player:tell(("%s is not used by itself."):format(skill.name))
  end
end

return skills
