-- The numbers that a mobile fights with. They are worked out once, and kept until what they came from changes.

local armor = require("lib.fighting.armor")
local formulas = require("lib.fighting.formulas")
local gear = require("lib.combat.gear")
local magic_items = require("lib.fighting.magic_items")
local quality = require("lib.fighting.quality")
local skills = require("lib.skills")

local WEAPON_SKILLS = { "wrestling", "swords", "macing", "fencing", "archery" }
local TACTICS_PER_ACCURACY = 5
local SKILL_PER_ATTACK, SKILL_PER_DEFENSE, MOST_STAND_IN = 4, 6, 120

---@class Fighter
---@field is_player boolean
---@field weapon Weapon
---@field weapon_kind string?
---@field two_handed boolean
---@field attack number the skill that it strikes with
---@field defense number the skill that it avoids blows with
---@field bonus number added to the weapon's roll
---@field scale number what that is then multiplied by
---@field slayer string?
---@field venom integer? the level of the poison in its blows
---@field most_stamina number what its armour lets it use for swinging
---@field pieces table<integer, Piece> by their place in armor.PARTS
---@field armored boolean whether it has any
---@field shield Piece?
---@field parry_chance number
---@field armor number that of gear.armor
---@field hide number the armour that counts over its whole body
---@field resistance number the percentage of physical damage that it shrugs off

local fighter = {}

---@type table<Mobile, Fighter>
local known = {}
---@type table<Mobile, integer> what each one's was when its numbers were worked out
local revisions = {}
---@type table<string, Fighter> the last that were worked out for each template
local latest = {}

data.declare_params("item", {
  weapon_kind = "string: sword, knife, axe, polearm, mace, staff, spear or bow",
  venom = "integer: the level of the poison on it, from 1 to 5",
  venom_doses = "integer: how many more hits its poison lasts",
})

---A creature is as good with any weapon as with its best, and one that has no skill goes by its attack and defense.
---@param who Mobile
---@param weapon Weapon
---@return number attack
---@return number defense
local function prowess(who, weapon)
  local points = 0
  for _, id in ipairs(WEAPON_SKILLS) do
    if not who.is_player or id == weapon.skill then
      points = math.max(points, skills.get(who, id))
    end
  end
  if points == 0 and not who.is_player then
    return math.min(MOST_STAND_IN, who.attack * SKILL_PER_ATTACK),
      math.min(MOST_STAND_IN, who.defense * SKILL_PER_DEFENSE)
  end
  return points + who.attack, points + who.defense
end

---@param f Fighter
---@param who Mobile
local function add_offense(f, who)
  local held, tactics = f.weapon.item, skills.get(who, "tactics")
  local by_the_era = f.is_player or tactics > 0 -- any other creature does the damage that its template says
  f.bonus, f.scale, f.venom = 0, 1, who:param("venom") or nil
  f.two_handed = held ~= nil and held.template.layer == "two_handed"
  if held then
    f.weapon_kind, f.slayer = held:param("weapon_kind") or nil, held:param("slayer") or nil
    f.bonus, f.scale = formulas.magic_damage(magic_items.level(held, "damage_level")), quality.condition(held)
    f.venom = (held:param("venom_doses") or 0) > 0 and held:param("venom") or f.venom
    tactics = tactics + TACTICS_PER_ACCURACY * magic_items.level(held, "accuracy_level")
  end
  if by_the_era then
    local lumberjacking = f.weapon_kind == "axe" and skills.get(who, "lumberjacking") or 0
    local anatomy, grade = skills.get(who, "anatomy"), held and quality.grade(held) or 0
    f.scale = f.scale * formulas.damage_scale(tactics, who.strength, anatomy, lumberjacking, grade)
      * (f.is_player and 1 or 0.5)
  end
end

---@param f Fighter
---@param who Mobile
local function add_defense(f, who)
  f.armor = gear.armor(who)
  f.hide, f.most_stamina = f.armor, who.max_stamina
  ---@param layer string
  ---@return Piece?
  local function piece_on(layer)
    local worn = who:wearing(layer)
    local rating = worn and armor.rating(worn)
    if worn and rating then
      f.hide = f.hide - armor.worth(worn, who, rating)
      f.most_stamina = math.max(0, f.most_stamina - (worn:param("dexterity_penalty") or 0))
      return { item = worn, rating = rating }
    end
  end
  for index, part in ipairs(armor.PARTS) do
    f.pieces[index] = piece_on(part.layer)
  end
  f.armored, f.shield = next(f.pieces) ~= nil, piece_on("two_handed")
  f.parry_chance = f.shield and formulas.parry_chance(skills.get(who, "parry"), f.shield.rating) or 0
  f.hide = f.hide < 0.01 and 0 or f.hide
end

---Works out a mobile's numbers afresh.
---@param who Mobile
---@return Fighter
function fighter.derive(who)
  local f = {
    is_player = who.is_player, weapon = gear.weapon(who), pieces = {}, resistance = gear.resistance(who, "physical"),
  }
  f.attack, f.defense = prowess(who, f.weapon)
  add_offense(f, who)
  add_defense(f, who)
  return f
end

---@param a any
---@param b any
---@param depth integer how many levels of tables to look into
---@return boolean
local function alike(a, b, depth)
  if a == b or depth == 0 or type(a) ~= "table" or type(b) ~= "table" then
    return a == b
  end
  for key, value in pairs(a) do
    if not alike(value, b[key], depth - 1) then
      return false
    end
  end
  for key in pairs(b) do
    if a[key] == nil then
      return false
    end
  end
  return true
end

---A mobile's numbers. The table is shared, so do not change it.
---@param who Mobile
---@return Fighter
function fighter.of(who)
  if revisions[who] == who.revision then
    return known[who]
  end
  -- An army of one kind shares one table. Ten thousand of them would keep the garbage collector busy.
  local f, kind = fighter.derive(who), who.template_id
  latest[kind] = alike(f, latest[kind], 2) and latest[kind] or f
  known[who], revisions[who] = latest[kind], who.revision
  return latest[kind]
end

---Keeps the numbers that fighter.of has just given, after a change to stats that they do not come from.
---@param who Mobile
function fighter.keep(who)
  revisions[who] = known[who] and who.revision
end

---Has a mobile's numbers worked out again. A change to its stats, params, gear, skills or buffs does so by itself.
---@param who Mobile
function fighter.forget(who)
  known[who], revisions[who] = nil, nil
end

---Drops the numbers of those who have left the world or fight no more, which Lua would otherwise keep for ever.
function fighter.sweep()
  for who, f in pairs(known) do
    if who.deleted or not (f.is_player and who.session or not f.is_player and ai.target(who)) then
      fighter.forget(who)
    end
  end
end

return fighter
