-- Magic weapons and armour: how they come to be, and what they are called once they are identified.

local spells = require("lib.magic.catalog")

local LEVELS = 5
local SECOND_PROPERTY, SILVER = 0.4, 0.05

local WORDS = {
  durability_level = { "durable", "substantial", "massive", "fortified", "indestructible" },
  accuracy_level = {
    "accurate", "surpassingly accurate", "eminently accurate", "exceedingly accurate", "supremely accurate",
  },
  damage_level = { "ruin", "might", "force", "power", "vanquishing" },
  protection_level = { "defense", "guarding", "hardening", "fortification", "invulnerability" },
}
local OF_WEAPONS = { "damage_level", "accuracy_level", "durability_level" }
local OF_ARMOR = { "protection_level", "durability_level" }

-- What a wand of each tier may cast.
local WAND_SPELLS = {
  { "clumsy", "feeblemind", "weaken" }, { "heal", "magic_arrow" }, { "harm", "fireball" },
  { "mana_drain", "lightning" }, { "greater_heal", "lightning" },
}
local LEAST_CHARGES, MOST_CHARGES = 5, 25

local magic_items = {}

data.declare_params("item", {
  damage_level = "integer: from 1, of ruin, to 5, of vanquishing",
  accuracy_level = "integer: from 1, accurate, to 5, supremely accurate",
  protection_level = "integer: from 1, of defense, to 5, of invulnerability",
  durability_level = "integer: from 1, durable, to 5, indestructible",
  slayer = "string: a tag of the creatures to which it does double damage; undead makes it silver",
  unidentified = "boolean: its magic works, but its name and tooltip do not tell of it",
  wand_charges = "integer: how many more times it casts its spell",
  magic_tier = "integer: from 1 to 5, for a template that turns into a magic item",
})

---The level of one of a thing's properties, such as "damage_level", from 0 to 5.
---@param thing Item
---@param property string
---@return integer
function magic_items.level(thing, property)
  return math.max(0, math.min(LEVELS, thing:param(property) or 0))
end

---Puts words between a name's article and the rest, and mends the article.
---@param name string
---@param words string[]
---@return string
local function qualified(name, words)
  local bare = name:match("^an? (.*)")
  words[#words + 1] = bare or name
  local text = table.concat(words, " ")
  return bare and (text:find("^[aeiou]") and "an " or "a ") .. text or text
end

---What a thing is called for its magic, such as "an accurate katana of force", or "a magic katana" until it is known.
---@param thing Item
---@return string
function magic_items.name(thing)
  if thing:param("unidentified") then
    return qualified(thing.template.name, { "magic" })
  end
  local function word(property)
    return WORDS[property][magic_items.level(thing, property)]
  end
  local before, slayer, power = {}, thing:param("slayer"), word("damage_level") or word("protection_level")
  local spell = thing:param("wand_charges") and spells.by_id[thing:param("spell")]
  power = spell and spell.name:lower() or power
  before[#before + 1] = word("durability_level")
  before[#before + 1] = word("accuracy_level")
  before[#before + 1] = slayer and (slayer == "undead" and "silver" or slayer .. "-slaying") or nil
  return qualified(thing.template.name, before) .. (power and " of " .. power or "")
end

---The best property is at the tier or one below.
---@param thing Item
---@param tier integer
local function add_properties(thing, tier)
  local properties = thing:param("damage") and OF_WEAPONS or OF_ARMOR
  local best = dice.pick(properties)
  for _, property in ipairs(properties) do
    if property == best or dice.chance(SECOND_PROPERTY) then
      thing:set_param(property, dice.between(property == best and math.max(1, tier - 1) or 1, tier))
    end
  end
  if properties == OF_WEAPONS and dice.chance(SILVER * tier) then
    thing:set_param("slayer", "undead")
  end
end

---Gives a weapon, a piece of armour or a wand its magic, as yet unidentified.
---@param thing Item
---@param tier integer from 1 to 5
function magic_items.enchant(thing, tier)
  tier = math.max(1, math.min(LEVELS, tier))
  if thing:param("wand_charges") then
    thing:set_param("spell", dice.pick(WAND_SPELLS[tier]))
    thing:set_param("wand_charges", dice.between(LEAST_CHARGES, MOST_CHARGES))
  else
    add_properties(thing, tier)
  end
  thing:set_param("unidentified", true)
  thing.name = magic_items.name(thing)
end

---Makes a thing's magic known to all, and returns false if there was nothing to learn.
---@param thing Item
---@return boolean
function magic_items.identify(thing)
  if not thing:param("unidentified") then
    return false
  end
  local renamed = thing.name ~= magic_items.name(thing)
  thing:set_param("unidentified", false)
  if not renamed then
    thing.name = magic_items.name(thing)
  end
  thing:refresh_tooltip()
  return true
end

---Makes a magic item, from the loot table "enchantable".
---@param tier integer from 1 to 5
---@param place Place a container, or a spot on the ground
---@return Item?
function magic_items.spawn(tier, place)
  local drop = loot.roll("enchantable")[1]
  local thing = drop and item.spawn(drop.template, place)
  if thing then
    magic_items.enchant(thing, tier)
  end
  return thing
end

return magic_items
