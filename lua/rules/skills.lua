-- The skills window, the skills that are used from it, and what a new character may ask for.

local catalog = require("lib.skills.catalog")
local cooldown = require("lib.cooldown")
local skills = require("lib.skills")
local stats = require("lib.stats")

local NEW_STAT_LEAST = settings.get("new_character.least_stat")
local NEW_STAT_MOST = settings.get("new_character.most_stat")
local NEW_STAT_TOTAL = settings.get("new_character.stat_total")
local NEW_SKILL_MOST = settings.get("new_character.most_skill")
local NEW_SKILL_TOTAL = settings.get("new_character.skill_total")
local MEDITATION_SECONDS = settings.get("magic.meditation_seconds")
local MEDITATION_SHARE = settings.get("magic.meditation_mana")
local IN_A_FIGHT_SECONDS = 10 -- how far the "skills" panel may lag

---@param player Mobile
---@param skill Skill
---@return SkillRow
local function row(player, skill)
  local value, lock = skills.get(player, skill.id), skills.lock(player, skill.id)
  return { number = skill.number, value = value, cap = skill.cap, lock = lock }
end

---@param player Mobile
local function publish(player)
  local rows = {}
  for i, skill in ipairs(catalog.all) do
    local r = row(player, skill)
    rows[i] = {
      id = skill.id, name = skill.name, value = r.value, cap = r.cap, lock = r.lock, usable = skill.use ~= nil,
    }
  end
  player:panel("skills", { skills = rows, total = skills.total(player), total_cap = skills.TOTAL_CAP })
end

timer.define("skills.publish", function(player)
  if not player.deleted and player.session then
    publish(player)
  end
end)

---The whole list costs more than a swing, and a fighter may gain at each one.
---@param player Mobile
local function publish_soon(player)
  if not timer.find("skills.publish", player) then
    timer.start { handler = "skills.publish", key = player, after = IN_A_FIGHT_SECONDS, args = { player } }
  end
end

---@param player Mobile
local function fill_window(player)
  local rows = {}
  for _, skill in ipairs(catalog.all) do
    rows[#rows + 1] = skill.number and row(player, skill)
  end
  player:show_skills(rows)
end

---@param e LoginEvent
events.on("login", function(e)
  fill_window(e.player)
  publish(e.player)
end, { id = "skills.login" })

---@param e SkillsRequestEvent
events.on("skills_request", function(e)
  fill_window(e.player)
end, { id = "skills.window", priority = -100 })

---@param e SkillChangedEvent
events.on("skill_changed", function(e)
  local skill = skills.info(e.skill)
  if e.mobile.session then
    if e.mobile.combatant and not e.lock then
      publish_soon(e.mobile)
    else
      publish(e.mobile)
    end
    if skill.number then
      e.mobile:show_skill(row(e.mobile, skill))
    end
  end
end, { id = "skills.changed" })

---@param e SkillRequestEvent
events.on("skill_request", function(e)
  local skill = catalog.by_number[e.number]
  if skill then
    skills.use(e.player, skill.id)
  else
    e.player:tell("That skill is not known in this world.")
  end
end, { id = "skills.use", priority = -100 })

---@param e SkillLockRequestEvent
events.on("skill_lock_request", function(e)
  local skill = catalog.by_number[e.number]
  if skill then
    skills.set_lock(e.player, skill.id, e.lock)
  end
end, { id = "skills.lock", priority = -100 })

---Stats that break the limits are all left as the template has them. So are the pools, unless a stat is above its own.
---@param player Mobile
---@param wish CharacterChoices
local function grant_stats(player, wish)
  local total = 0
  for stat in pairs(stats.POOLS) do
    total = total + wish[stat]
    if wish[stat] < NEW_STAT_LEAST or wish[stat] > NEW_STAT_MOST or total > NEW_STAT_TOTAL then
      return
    end
  end
  for stat, pool in pairs(stats.POOLS) do
    player[stat], player[pool] = wish[stat], math.max(player[pool], wish[stat])
  end
end

---A client's professions name skills that the shard may lack. The other chosen skills share their points.
---@param wish CharacterChoices
---@return number
local function spare_share(wish)
  local spare, known = 0, 0
  for number, points in pairs(wish.skills) do
    if not catalog.by_number[number] then
      spare = spare + points
    elseif points > 0 then
      known = known + 1
    end
  end
  return spare / math.max(known, 1)
end

---@param e CharacterCreatedEvent
events.on("character_created", function(e)
  grant_stats(e.player, e.choices)
  local left, share = NEW_SKILL_TOTAL, spare_share(e.choices)
  for _, skill in ipairs(catalog.all) do
    local asked = skill.number and e.choices.skills[skill.number] or 0
    local points = math.min(asked + share, NEW_SKILL_MOST, left)
    if asked > 0 and points > 0 then
      skills.set(e.player, skill.id, points)
      left = left - points
    end
  end
end, { id = "skills.new_character", priority = 10 })

---@param player Mobile
local function meditate(player)
  if player.mana >= player.max_mana then
    player:tell("You are at peace.")
  elseif not cooldown.take(player, "meditation", MEDITATION_SECONDS) then
    player:tell("You must rest your mind a little longer.")
  elseif skills.check(player, "meditation", -100, 100) then
    player.mana = player.mana + math.ceil(player.max_mana * MEDITATION_SHARE)
    player:tell("Your mind clears.")
  else
    player:tell("You cannot focus.")
  end
end

---@param player Mobile
local function examine(player)
  local picked = player:target { prompt = "Examine whom?" }
  local other = picked and picked.mobile
  if not other or not player:sees(other) or not cooldown.take(player, "anatomy", 2) then
    player:tell("You learn nothing.")
  elseif skills.check(player, "anatomy", -100, 100) then
    local text = "You see %s: level %d, with %d of %d hits."
    player:tell(text:format(other.name, other.level, other.hits, other.max_hits))
  else
    player:tell("You cannot tell.")
  end
end

for id, use in pairs { meditation = meditate, anatomy = examine } do
  if catalog.by_id[id] then
    skills.on_use(id, use)
  end
end
