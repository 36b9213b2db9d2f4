-- How often a blow falls, how often it lands and how hard.

local catalog = require("lib.skills.catalog")
local skills = require("lib.skills")

local EVEN_CHANCE = settings.get("combat.even_chance")
local CHANCE_PER_POINT = settings.get("combat.chance_per_point")
local LEAST_CHANCE = settings.get("combat.least_chance")
local MOST_CHANCE = settings.get("combat.most_chance")
local STRENGTH_BONUS = settings.get("combat.damage_per_strength")
local CHANCE_PER_SKILL = settings.get("combat.chance_per_skill")
local DAMAGE_PER_TACTICS = settings.get("combat.damage_per_tactics")
local USUAL_DEXTERITY = settings.get("combat.usual_dexterity")
local HASTE = settings.get("combat.haste_per_dexterity")
local FASTEST = settings.get("combat.fastest_swing_seconds")

local formulas = {}

---Only players fight better for their skills, and only for those that some pack has.
---@param who Mobile
---@param id string
---@return number
local function points(who, id)
  return who.is_player and catalog.by_id[id] and skills.get(who, id) or 0
end

---The chance that a blow or a shot lands, from 0 to 1.
---@param attacker Mobile
---@param target Mobile
---@param weapon Weapon
---@return number
function formulas.hit_chance(attacker, target, weapon)
  local chance = math.max(LEAST_CHANCE, EVEN_CHANCE + CHANCE_PER_POINT * (attacker.attack - target.defense))
  return math.min(MOST_CHANCE, chance + CHANCE_PER_SKILL * points(attacker, weapon.skill))
end

---Rolls what one hit does, before armour.
---@param attacker Mobile
---@param weapon Weapon
---@return number
function formulas.roll_damage(attacker, weapon)
  local bonus = attacker.is_player and attacker.strength * STRENGTH_BONUS or 0
  return dice.roll(weapon.damage) * (1 + bonus) * (1 + DAMAGE_PER_TACTICS * points(attacker, "tactics"))
end

---The seconds from one of a player's swings to the next. A monster's come from its temperament.
---@param player Mobile
---@param weapon Weapon
---@return number
function formulas.swing_delay(player, weapon)
  return math.max(FASTEST, weapon.speed / (1 + HASTE * (player.dexterity - USUAL_DEXTERITY)))
end

return formulas
