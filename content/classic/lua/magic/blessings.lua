-- The spells that raise and lower stats, and Night Sight.
-- Each stat has one buff up and one down, whichever spell gave it, so Bless and Strength do not add up.

local afflictions = require("lib.spells.afflictions")
local buffs = require("lib.buffs")
local combat = require("lib.combat")
local formulas = require("lib.spells.formulas")
local magic = require("lib.magic")
local resistance = require("lib.spells.resistance")
local spells = require("lib.spells.common")

local BLESSINGS = { strength = "strength", dexterity = "agility", intelligence = "cunning" }
local CURSES = { strength = "weaken", dexterity = "clumsy", intelligence = "feeblemind" }
local CURSED = 0x374A

---A weaker caster's spell does not replace a stronger one's.
---@param cast Casting
---@param target Mobile
---@param name string
---@param stat string
---@param sign integer
local function shift(cast, target, name, stat, sign)
  local magery, running = spells.magery(cast), (target.vars.buffs or {})[name]
  local amount = formulas.stat_change(magery)
  if not running or amount >= math.abs(running[stat] or 0) then
    buffs.apply(target, name, formulas.duration(magery), { [stat] = sign * amount })
  end
end

spells.define_kind("raises", function(cast)
  for _, stat in ipairs(cast.spell.params.raises) do
    shift(cast, assert(cast.target), BLESSINGS[stat], stat, 1)
  end
end)

---@param cast Casting
---@return Mobile[]
local function victims(cast)
  return cast.target and { cast.target } or combat.enemies_near(cast.caster, cast.place, cast.spell.radius or 0)
end

spells.define_kind("lowers", function(cast)
  for _, victim in ipairs(victims(cast)) do
    if afflictions.touch(cast.caster, victim) then
      resistance.practice(victim, cast.spell.circle)
      for _, stat in ipairs(cast.spell.params.lowers) do
        shift(cast, victim, CURSES[stat], stat, -1)
      end
      if not cast.target then
        effect.at(victim, CURSED)
      end
    end
  end
end, function(cast)
  return not victims(cast)[1] and "There is nobody there to harm." or nil
end)

magic.define_default("night_sight", function(cast)
  buffs.apply(assert(cast.target), "night_sight", cast.spell.duration)
end)
