-- What spells do. One that returns a text has refused: the caster reads it, and keeps the mana.

local buffs = require("lib.buffs")
local combat = require("lib.combat")
local formulas = require("lib.magic.formulas")
local poison = require("lib.poison")
local summons = require("lib.magic.summons")

---@class Casting
---@field caster Mobile
---@field spell Spell
---@field target Mobile? nil for a spell that is cast at the ground or at an item
---@field item Item? what a spell whose target is "item" is cast at
---@field place Place
---@field mana integer what it costs
---@field source CastSource?
---@field choice any from the options of magic.cast

---@alias SpellEffect fun(cast: Casting): string?

---@type table<string, SpellEffect>
local effects = {}

---@param caster Mobile
---@param place Place
---@param cause string
---@return string? refusal
local function go(caster, place, cause)
  local spot = terrain.map(place.map) and terrain.standing(place, caster)
  if not spot then
    return "You cannot go there."
  end
  local _, refusal = caster:move_to(spot, cause)
  return refusal
end

---Hurts the target.
---@param cast Casting
function effects.damage(cast)
  combat.damage(cast.target, formulas.power(cast), cast.caster, cast.spell.kind)
end

---Hurts the caster's enemies within the spell's radius.
---@param cast Casting
function effects.area(cast)
  combat.area(cast.caster, cast.place, cast.spell.radius, formulas.power(cast), cast.spell.kind)
end

---Heals the target.
---@param cast Casting
function effects.heal(cast)
  cast.target:tell(("You regain %d hits."):format(cast.target:heal(formulas.power(cast))))
end

---Gives the target the spell's changes for a while.
---@param cast Casting
function effects.buff(cast)
  if cast.spell.target ~= "enemy" or combat.provoke(cast.caster, cast.target) then
    buffs.apply(cast.target, cast.spell.id, cast.spell.duration, cast.spell.changes)
  end
end

---Poisons the target.
---@param cast Casting
function effects.poison(cast)
  if not poison.apply(cast.target, cast.spell.level, cast.caster) then
    cast.caster:tell("The poison does not take hold.")
  end
end

---Ends the target's poison.
---@param cast Casting
function effects.cure(cast)
  poison.cure(cast.target)
  cast.target:tell("You are cured.")
end

---Brings a ghost back to life.
---@param cast Casting
function effects.resurrect(cast)
  return not combat.resurrect(cast.target) and "The spirit does not return." or nil
end

---Calls the spell's creature.
---@param cast Casting
function effects.summon(cast)
  summons.call(cast.caster, cast.spell.creature, cast.spell.duration)
end

---Takes the caster to the place that was picked.
---@param cast Casting
function effects.teleport(cast)
  return go(cast.caster, cast.place, "teleport")
end

---Notes where the caster stands, for recall.
---@param cast Casting
function effects.mark(cast)
  cast.caster.vars.recall_to = cast.caster.place
  cast.caster:tell("Recall will bring you here.")
end

---Takes the caster to their mark, or else to where new characters start.
---@param cast Casting
function effects.recall(cast)
  local mark = cast.caster.vars.recall_to or terrain.start()
  return go(cast.caster, { x = mark.x, y = mark.y, z = mark.z, map = mark.map }, "recall")
end

return effects
