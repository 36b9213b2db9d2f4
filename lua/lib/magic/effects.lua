-- What spells do. One that returns a text has refused: the caster reads it, and keeps the mana.

local buffs = require("lib.buffs")
local combat = require("lib.combat")
local formulas = require("lib.magic.formulas")
local poison = require("lib.poison")
local summons = require("lib.magic.summons")

local NO_TRAVEL = "Something here holds you in place."

---@class Casting
---@field caster Mobile
---@field spell Spell
---@field target Mobile? nil for a spell that is cast at the ground
---@field place Place

---@alias SpellEffect fun(cast: Casting): string?

---@type table<string, SpellEffect>
local effects = {}

---@param place Place
---@return boolean
local function is_warded(place)
  for _, each in ipairs(region.at(place)) do
    if each.params.no_travel then
      return true
    end
  end
  return false
end

---@param caster Mobile
---@param place Place
---@return string? refusal
local function travel(caster, place)
  local spot = terrain.map(place.map) and terrain.standing(place)
  if is_warded(caster.place) then
    return NO_TRAVEL
  elseif not spot or is_warded(spot) then
    return "You cannot go there."
  end
  caster:move_to(spot)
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
  if cast.target.hits >= cast.target.max_hits then
    return "There is no wound to heal."
  end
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
  if not poison.cure(cast.target) then
    return "There is no poison to cure."
  end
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
  return travel(cast.caster, cast.place)
end

---Notes where the caster stands, for recall.
---@param cast Casting
function effects.mark(cast)
  if is_warded(cast.place) then
    return NO_TRAVEL
  end
  cast.caster.vars.recall_to = cast.caster.place
  cast.caster:tell("Recall will bring you here.")
end

---Takes the caster to their mark, or else to where new characters start.
---@param cast Casting
function effects.recall(cast)
  local mark = cast.caster.vars.recall_to or terrain.start()
  return travel(cast.caster, { x = mark.x, y = mark.y, z = mark.z, map = mark.map })
end

return effects
