-- What a mobile fights with and what protects it, read from params.

local buffs = require("lib.buffs")

local FISTS = {
  damage = settings.get("combat.fist_damage"),
  speed = settings.get("combat.fist_seconds"),
  skill = "wrestling",
  animation = "attack",
  sound = 0x135,
}
local HANDS = { "one_handed", "two_handed" }
local ARMOR_FOR_HALF = settings.get("combat.armor_for_half")

---@class Weapon
---@field item Item? nil for fists, teeth and claws
---@field damage string a roll
---@field speed number seconds between a player's swings
---@field range integer
---@field kind string of damage
---@field skill string
---@field animation string
---@field sound integer of a hit
---@field ammo string? the template that a player's shot uses up
---@field projectile integer? the graphic that flies

local gear = {}

---@param source Item|Mobile
---@param held Item?
---@return Weapon
local function describe(source, held)
  return {
    item = held,
    damage = tostring(source:param("damage") or FISTS.damage),
    speed = source:param("speed") or FISTS.speed,
    range = source:param("range") or 1,
    kind = source:param("damage_kind") or "physical",
    skill = source:param("skill") or FISTS.skill,
    animation = source:param("animation") or FISTS.animation,
    sound = source:param("sound") or FISTS.sound,
    ammo = source:param("ammo") or nil,
    projectile = source:param("projectile") or nil,
  }
end

---What a mobile fights with.
---A creature's own damage counts before what it holds, which may be only for show.
---@param who Mobile
---@return Weapon
function gear.weapon(who)
  local template = who.template
  if who:param("damage") and who.own_params.damage then
    return describe(who)
  elseif template.max_damage > 0 then
    local natural = describe(who)
    natural.damage = ("%d:%d"):format(math.min(template.min_damage, template.max_damage), template.max_damage)
    return natural
  end
  for _, layer in ipairs(HANDS) do
    local held = who:wearing(layer)
    if held and held:param("damage") then
      return describe(held, held)
    end
  end
  return describe(who)
end

---The weapon for a swing. It is that of gear.weapon, but a pack may keep it from swing to swing, so do not change it.
---@param who Mobile
---@return Weapon
function gear.wielded(who)
  return gear.weapon(who)
end

---A mobile's armour rating, from its template, its buffs and what it wears.
---@param who Mobile
---@return number
function gear.armor(who)
  local rating = (who:param("armor") or who.template.armor_rating) + buffs.total(who, "armor")
  for _, worn in ipairs(who.equipment) do
    rating = rating + (worn:param("armor") or 0)
  end
  return math.max(rating, 0)
end

---The percentage of a kind of damage that a mobile shrugs off.
---@param who Mobile
---@param kind string
---@return number
function gear.resistance(who, kind)
  local own = who:param("resistances")
  return own and own[kind] or who.template.resistances[kind] or 0
end

---What is left of an amount after resistances, and after armour if it is physical.
---@param who Mobile
---@param amount number
---@param kind string
---@param source Mobile?
---@param weapon Weapon? if it is a blow or a shot
---@return integer
function gear.soften(who, amount, kind, source, weapon) -- luacheck: no unused args
  local through = 1 - gear.resistance(who, kind) / 100
  if kind == "physical" then
    through = through * ARMOR_FOR_HALF / (ARMOR_FOR_HALF + gear.armor(who))
  end
  if amount <= 0 or through <= 0 then
    return 0
  end
  return math.max(1, math.floor(amount * through + 0.5))
end

---@param roll string
---@return integer least
---@return integer most
local function extremes(roll)
  local count, sides, plus = roll:gsub("%s", ""):match("(%d*)[dD](%d+)([+-]?%d*)")
  if sides then
    count, plus = tonumber(count) or 1, tonumber(plus) or 0
    return count + plus, count * sides + plus
  end
  return tonumber(roll:match("%d+")) or 0, tonumber(roll:match("(%d+)%D*$")) or 0
end

---Brings the figures in a player's status window up to date.
---@param player Mobile
function gear.refresh(player)
  local least, most = extremes(gear.weapon(player).damage)
  player.min_damage, player.max_damage = least, most
  player.armor = math.floor(gear.armor(player))
end

return gear
