-- The spells that heal, cure and feed.

local checks = require("lib.magic.checks")
local effects = require("lib.magic.effects")
local formulas = require("lib.spells.formulas")
local magic = require("lib.magic")
local poison = require("lib.poison")
local spells = require("lib.spells.common")

local CURED = 0x373A

spells.define_kind("heal", function(cast)
  return effects.heal(cast)
end, function(cast)
  return cast.target.poisoned and "The poison must be cured first." or checks.heal(cast)
end)

---@param cast Casting
---@param patient Mobile
local function cure(cast, patient)
  if dice.chance(formulas.cure_chance(spells.magery(cast), poison.level(patient))) then
    poison.cure(patient)
    effect.at(patient, CURED)
    patient:tell("You are cured.")
  else
    cast.caster:tell("The poison is too strong for you this time.")
  end
end

spells.define_kind("cure", function(cast)
  cure(cast, assert(cast.target))
end, function(cast)
  return checks.cure(cast)
end)

---@param cast Casting
---@return Mobile[]
local function poisoned_friends(cast)
  local found = {}
  for _, friend in ipairs(spells.friends_near(cast)) do
    found[#found + 1] = friend.poisoned and friend or nil
  end
  return found
end

magic.define_default("arch_cure", function(cast)
  for _, friend in ipairs(poisoned_friends(cast)) do
    cure(cast, friend)
  end
end, function(cast)
  return not poisoned_friends(cast)[1] and "There is no poison to cure." or nil
end)

spells.define_kind("foods", function(cast)
  local food = dice.pick(cast.spell.params.foods)
  cast.caster:give(food)
  cast.caster:tell(("You conjure %s."):format(item.template(food).name))
end)
