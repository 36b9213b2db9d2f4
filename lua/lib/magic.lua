-- Casting: the words, the wait, the cursor, and only then the mana and the effect. See docs/magic.md.

local books = require("lib.magic.books")
local catalog = require("lib.magic.catalog")
local combat = require("lib.combat")
local defined = require("lib.magic.defined")
local facade = require("lib.facade")
local formulas = require("lib.magic.formulas")
local skills = require("lib.skills")

local FIZZLE, FIZZLE_SOUND = 0x3735, 0x5C
local INTENTS = { enemy = "harmful", friend = "helpful", ghost = "helpful" }

---"cast": a player is about to begin a spell.
---@class CastEvent
---@field caster Mobile
---@field spell string its id
---@field mana number writable
---@field seconds number writable

local magic = { chance = formulas.chance, power = formulas.power }
facade.link(magic, { formulas })

events.define("cast")

---Gives a spell its effect, at a file's top level.
---@param id string
---@param run SpellEffect
function magic.define(id, run)
  local spell = catalog.by_id[id] or error(("no pack has the spell %q"):format(id), 2)
  spell.run, defined[id] = run, run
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

---@param caster Mobile
---@param spell Spell
---@param mana integer
---@return string? refusal
local function unable(caster, spell, mana)
  if caster.dead then
    return "The dead cannot cast spells."
  elseif caster.frozen then
    return "You cannot move your hands."
  elseif not books.known(caster)[spell] then
    return "You need a spellbook with that spell in your backpack."
  elseif skills.get(caster, "magery") < spell.skill then
    return ("%s takes %g magery."):format(spell.name, spell.skill)
  elseif caster.mana < mana then
    return ("%s takes %d mana."):format(spell.name, mana)
  end
end

---Speaks the words and waits. It returns false if the caster was disturbed or has moved.
---@param caster Mobile
---@param spell Spell
---@param seconds number
---@return boolean
local function chant(caster, spell, seconds)
  local chants, from = state.get("magic.chants"), caster.place
  local number = (chants.count or 0) + 1
  chants.count, chants[caster.id] = number, { number = number, ends = timer.now() + seconds }
  caster:say(spell.words or spell.name)
  caster:animate(spell.effect == "area" and "cast_area" or "cast")
  wait(seconds)
  if not chants[caster.id] or chants[caster.id].number ~= number then
    return false
  elseif not caster.deleted and caster:distance(from) > 0 then
    magic.interrupt(caster)
    return false
  end
  chants[caster.id] = nil
  return not caster.deleted and caster.session ~= nil
end

---@param cast Casting
---@return string? refusal
local function misaimed(cast)
  local caster, target, wanted = cast.caster, cast.target, cast.spell.target
  local near, why = caster:reaches(target or cast.place, cast.spell.range)
  if wanted ~= "ground" and not target then
    return "That spell is for creatures and people."
  elseif not near then
    return shard.rules().messages[why]
  elseif target and target.dead ~= (wanted == "ghost") then
    return target.dead and "That spell is for the living." or "That spell is for the dead."
  elseif target and wanted == "enemy" and not combat.can_harm(caster, target) then
    return "You cannot harm that."
  elseif target and wanted == "friend" and not combat.can_aid(caster, target) then
    return "You cannot help them now."
  end
end

---@param caster Mobile
---@param spell Spell
---@return Casting?
local function aim(caster, spell)
  if spell.target == "self" then
    return { caster = caster, spell = spell, target = caster, place = caster.place }
  end
  local ground = spell.target == "ground"
  local picked = caster:target { ground = ground, intent = INTENTS[spell.target] }
  return picked and {
    caster = caster,
    spell = spell,
    target = not ground and picked.mobile or nil,
    place = { x = picked.x, y = picked.y, z = picked.z, map = picked.map },
  }
end

---@param cast Casting
local function show(cast)
  local spell = cast.spell
  local at = cast.target and not cast.target.deleted and cast.target or cast.place
  if spell.projectile and cast.caster.map == at.map then
    effect.fly(cast.caster, at, spell.projectile)
  end
  if spell.lightning then
    effect.lightning(at)
  end
  if spell.graphic then
    effect.at(at, spell.graphic)
  end
  if spell.sound then
    effect.sound(at, spell.sound)
  end
end

---@param cast Casting
---@param mana integer
---@return string? refusal
local function release(cast, mana)
  local caster, spell = cast.caster, cast.spell
  local chance = formulas.chance(caster, spell)
  local fizzles = not dice.chance(chance)
  local refusal = not fizzles and spell.run(cast)
  if refusal then
    return refusal
  end
  caster.mana = caster.mana - (fizzles and math.ceil(mana / 2) or mana)
  if chance < 1 then
    skills.practice(caster, "magery")
  end
  if fizzles then
    effect.at(caster, FIZZLE)
    caster:sound(FIZZLE_SOUND)
    return "The spell fizzles."
  end
  if cast.target and (spell.target == "friend" or spell.target == "ghost") then
    combat.aid(caster, cast.target)
  end
  show(cast)
end

---@param caster Mobile
---@param spell Spell
---@return string? refusal
local function attempt(caster, spell)
  local running = state.get("magic.chants")[caster.id]
  if running and running.ends >= timer.now() then
    return "You are already casting a spell."
  end
  ---@type CastEvent
  local e = { caster = caster, spell = spell.id, mana = spell.mana, seconds = spell.seconds }
  local refusal = unable(caster, spell, 0)
  if refusal or not events.emit("cast", e) then
    return refusal
  end
  local mana = math.max(0, math.floor(e.mana))
  refusal = unable(caster, spell, mana)
  local cast = not refusal and chant(caster, spell, math.max(0, e.seconds)) and aim(caster, spell)
  if not cast then
    return refusal
  end
  return unable(caster, spell, mana) or misaimed(cast) or release(cast, mana)
end

---Has a player cast a spell by all the rules, and tells them what goes wrong. The script waits here.
---@param caster Mobile
---@param id string
function magic.cast(caster, id)
  local spell = catalog.by_id[id] or error(("no pack has the spell %q"):format(id), 2)
  if not spell.run then
    error(("the spell %q has no effect; give it one in its data, or with magic.define"):format(id), 2)
  end
  local refusal = attempt(caster, spell)
  if refusal then
    caster:tell(refusal)
  end
end

return magic
