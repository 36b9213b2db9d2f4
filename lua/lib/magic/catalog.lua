-- The packs' spells, checked as they load.

local checks = require("lib.magic.checks")
local effects = require("lib.magic.effects")

local LAST_NUMBER = 64 -- in an Ultima Online book of magery
local LAST_CIRCLE = 8
local DEFAULTS = { mana = 0, seconds = 1, skill = 0, range = 10, target = "self" }
local TARGETS = { self = true, friend = true, enemy = true, ghost = true, ground = true, item = true }
local NEEDS = {
  damage = { "amount" }, heal = { "amount" }, area = { "amount", "radius" },
  buff = { "duration", "changes" }, summon = { "duration", "creature" },
}
local NEEDS_A_MOBILE = { damage = true, heal = true, buff = true, poison = true, cure = true, resurrect = true }

---A spell's fields, as docs/magic.md lists them.
---@class Spell
---@field id string
---@field name string
---@field run SpellEffect?
---@field check SpellEffect?
---@field [string] any

local catalog = {
  all = {}, ---@type Spell[]
  by_id = {}, ---@type table<string, Spell>
  by_number = {}, ---@type table<integer, Spell>
}

data.declare("spell", {
  name = "string?", number = "integer?", words = "string?", mana = "integer?", seconds = "number?", skill = "number?",
  target = "string?", range = "integer?", effect = "string?", amount = "string?", kind = "string?", radius = "integer?",
  duration = "number?", changes = "any?", level = "integer?", creature = "mobile?", graphic = "integer?",
  projectile = "integer?", lightning = "boolean?", sound = "integer?", params = "any?",
  circle = "integer?", reagents = "item[]?",
})

---@param changes any
---@return boolean
local function are_numbers(changes)
  for name, amount in pairs(type(changes) == "table" and changes or { false }) do
    if type(name) ~= "string" or type(amount) ~= "number" then
      return false
    end
  end
  return true
end

---Goes by its looks, since throwing it would use the world's dice at each load.
---@param text string
---@return boolean
local function is_roll(text)
  text = text:gsub("%s", "")
  return (text:match("^%d*[dD]%d+$") or text:match("^%d*[dD]%d+[+-]%d+$") or text:match("^%d+:?%d*$")) ~= nil
end

---@param spell Spell
---@return string? mistake
---@return string? field
local function check(spell)
  for _, field in ipairs { "mana", "seconds", "range", "radius", "duration" } do
    if (spell[field] or 0) < 0 then
      return field .. " cannot be below 0", field
    end
  end
  if not TARGETS[spell.target] then
    return "the target must be self, friend, enemy, ghost, item or ground", "target"
  elseif spell.effect and not effects[spell.effect] then
    return ("there is no effect %q; leave it out to write your own with magic.define"):format(spell.effect), "effect"
  elseif (spell.target == "ground" or spell.target == "item") and NEEDS_A_MOBILE[spell.effect or ""] then
    return "that effect cannot be cast at the ground or at an item", "target"
  elseif spell.circle and (spell.circle < 1 or spell.circle > LAST_CIRCLE) then
    return ("the circle must be from 1 to %d"):format(LAST_CIRCLE), "circle"
  elseif spell.changes ~= nil and not are_numbers(spell.changes) then
    return 'changes must be like { "strength": 10 }', "changes"
  elseif spell.number and (spell.number < 1 or spell.number > LAST_NUMBER) then
    return ("the number must be from 1 to %d"):format(LAST_NUMBER), "number"
  elseif spell.number and catalog.by_number[spell.number] then
    return ("%s has that number already"):format(catalog.by_number[spell.number].id), "number"
  elseif spell.amount and not is_roll(spell.amount) then
    return 'the amount must be a roll, such as "2d6+1"', "amount"
  end
  for _, field in ipairs(NEEDS[spell.effect or ""] or {}) do
    if not spell[field] then
      return ("the effect %s needs %s"):format(spell.effect, field), "effect"
    end
  end
end

for _, entry in ipairs(data.list("spell")) do
  local spell = entry.fields
  spell.id, spell.name = entry.id, spell.name or entry.id
  for field, value in pairs(DEFAULTS) do
    spell[field] = spell[field] or value
  end
  local mistake, field = check(spell)
  if mistake then
    data.reject(entry, mistake, field)
  elseif spell.number then
    catalog.by_number[spell.number] = spell
  end
  spell.run = spell.effect and function(cast) return effects[spell.effect](cast) end
  spell.check = checks[spell.effect or ""] and function(cast) return checks[spell.effect](cast) end
  catalog.all[#catalog.all + 1], catalog.by_id[spell.id] = spell, spell
end

return catalog
