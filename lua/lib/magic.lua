-- Casting: the words, the wait, the cursor, and only then the cost and the effect. See docs/magic.md.

local catalog = require("lib.magic.catalog")
local combat = require("lib.combat")
local defined = require("lib.magic.defined")
local facade = require("lib.facade")
local formulas = require("lib.magic.formulas")
local skills = require("lib.skills")
local steps = require("lib.magic.steps")

local FIZZLE, FIZZLE_SOUND = 0x3735, 0x5C

---"cast": someone is about to begin a spell.
---@class CastEvent
---@field caster Mobile
---@field spell string its id
---@field mana number writable
---@field seconds number writable

---A scroll, a wand or the like, which stands in for the book and the reagents.
---@class CastSource
---@field unable fun(): string? why it cannot be used now
---@field spend fun() uses it up, once the spell has worked
---@field free boolean? it takes no magery and no mana, and never fizzles

---@class CastOptions
---@field at (Mobile|Item|Place)? what to cast it at, in place of a cursor
---@field source CastSource?
---@field choice any for the effect to read

local magic = { chance = formulas.chance, power = formulas.power }
facade.link(magic, { formulas })

events.define("cast")

---@param id string
---@return Spell
local function find(id)
  return catalog.by_id[id] or error(("no pack has the spell %q"):format(id), 3)
end

---Gives a spell its effect, at a file's top level. A text from either function refuses the cast, at no cost.
---@param id string
---@param run SpellEffect
---@param check SpellEffect? asked before the spell can fizzle; it must change nothing
function magic.define(id, run, check)
  local spell = find(id)
  spell.run, spell.check, spell.is_defined, defined[id] = run, check, true, run
end

---Does what define does, but gives way to any script that calls define for the spell, earlier or later.
---@param id string
---@param run SpellEffect
---@param check SpellEffect?
function magic.define_default(id, run, check)
  local spell = find(id)
  if not spell.is_defined then
    spell.run, spell.check = run, check
  end
end

---Whether a mobile is speaking the words of a spell.
---@param caster Mobile
---@return Spell?
function magic.casting(caster)
  local chant = state.get("magic.chants")[caster.id]
  return chant and chant.ends >= timer.now() and catalog.by_id[chant.spell] or nil
end

---Breaks off a spell whose words are being spoken, and returns whether there was one.
---@param caster Mobile
---@return boolean
function magic.interrupt(caster)
  local chants = state.get("magic.chants")
  local was_chanting = chants[caster.id] ~= nil
  if was_chanting then
    chants[caster.id] = nil
    caster:tell("Your concentration is broken.")
  end
  return was_chanting
end

---Breaks off a mobile's spell, as a wound does, if steps.is_disturbed says so.
---@param caster Mobile
function magic.disturb(caster)
  local spell = magic.casting(caster)
  if spell and steps.is_disturbed(caster, spell) then
    magic.interrupt(caster)
  end
end

---Speaks the words and waits. It returns false if the caster was disturbed, or is a player who has moved.
---@param caster Mobile
---@param spell Spell
---@param seconds number
---@return boolean
local function chant(caster, spell, seconds)
  local chants, from = state.get("magic.chants"), caster.place
  local number = (chants.count or 0) + 1
  -- The wait ends on a whole tick, which may be up to a tenth later.
  chants.count, chants[caster.id] = number, { number = number, spell = spell.id, ends = timer.now() + seconds + 0.1 }
  caster:say(spell.words or spell.name)
  caster:animate(spell.effect == "area" and "cast_area" or "cast")
  wait(seconds)
  if not chants[caster.id] or chants[caster.id].number ~= number then
    return false
  elseif not caster.deleted and caster.is_player and caster:distance(from) > 0 then
    magic.interrupt(caster)
    return false
  end
  chants[caster.id] = nil
  return not caster.deleted and not caster.stowed and (caster.session ~= nil or not caster.is_player)
end

---@param cast Casting
---@return string? refusal
local function release(cast)
  local caster, spell = cast.caster, cast.spell
  local chance = cast.source and cast.source.free and 1 or formulas.chance(caster, spell, cast.source)
  local fizzles = not dice.chance(chance)
  local refusal = not fizzles and steps.run(cast)
  if refusal or caster.deleted then
    return refusal or nil
  end
  steps.pay(cast, fizzles)
  if chance < 1 then
    skills.practice(caster, "magery", chance, not fizzles)
  end
  if fizzles then
    effect.at(caster, FIZZLE)
    caster:sound(FIZZLE_SOUND)
    return "The spell fizzles."
  end
  if cast.target and (spell.target == "friend" or spell.target == "ghost") then
    combat.aid(caster, cast.target)
  end
  steps.show(cast)
end

---@param cast Casting
---@param at (Mobile|Item|Place)?
---@return string? refusal
local function attempt(cast, at)
  local caster, spell = cast.caster, cast.spell
  if magic.casting(caster) then
    return "You are already casting a spell."
  end
  local mana = cast.source and cast.source.free and 0 or spell.mana
  ---@type CastEvent
  local e = { caster = caster, spell = spell.id, mana = mana, seconds = spell.seconds }
  local refusal = steps.unable(cast)
  if refusal or not events.emit("cast", e) then
    return refusal
  end
  cast.mana = math.max(0, math.floor(e.mana))
  refusal = steps.unable(cast)
  if refusal or not chant(caster, spell, math.max(0, e.seconds)) or not steps.aim(cast, at) then
    return refusal
  end
  return steps.unable(cast) or steps.misaimed(cast) or spell.check and spell.check(cast) or release(cast)
end

---Has a player or a monster cast a spell by all the rules, and tells a player what goes wrong. The script waits here.
---@param caster Mobile
---@param id string
---@param options CastOptions?
function magic.cast(caster, id, options)
  local spell = find(id)
  if not spell.run then
    error(("the spell %q has no effect; give it one in its data, or with magic.define"):format(id), 2)
  end
  options = options or {}
  ---@type Casting
  local cast = {
    caster = caster, spell = spell, place = caster.place, mana = 0, source = options.source, choice = options.choice,
  }
  local refusal = attempt(cast, options.at)
  if refusal and not caster.deleted then
    caster:tell(refusal)
  end
end

return magic
