-- How the era casts a spell that has a circle: its chance, its cost, what disturbs it and what it takes of the hands.

local buffs = require("lib.buffs")
local catalog = require("lib.magic.catalog")
local cooldown = require("lib.cooldown")
local core = require("lib.magic.formulas")
local formulas = require("lib.spells.formulas")
local guards = require("lib.guards")
local skills = require("lib.skills")
local spells = require("lib.spells.common")
local steps = require("lib.magic.steps")

local RECOVERY = pack.setting("cast_recovery_seconds")
local EMPTIES_HANDS = pack.setting("casting_empties_hands")
local WILD_IN_TOWN = pack.setting("wild_magic_in_town")

data.declare_params("item", { spell_channeling = "boolean: it may stay in the hands of one who casts or meditates" })

local chance, least_skill, fizzle_cost = core.chance, core.least_skill, core.fizzle_cost

---@param caster Mobile
---@param spell Spell
---@param source CastSource?
---@diagnostic disable-next-line: duplicate-set-field
function core.chance(caster, spell, source)
  return spell.circle and formulas.cast_chance(skills.get(caster, "magery"), spell.circle, source ~= nil)
    or chance(caster, spell, source)
end

---@param spell Spell
---@param source CastSource?
---@diagnostic disable-next-line: duplicate-set-field
function core.least_skill(spell, source)
  return spell.circle and source and math.floor(formulas.threshold(spell.circle, true)) + 1
    or least_skill(spell, source)
end

---@param cast Casting
---@diagnostic disable-next-line: duplicate-set-field
function core.fizzle_cost(cast)
  return cast.spell.circle and 0 or fizzle_cost(cast)
end

local is_disturbed, misaimed, pay = steps.is_disturbed, steps.misaimed, steps.pay

---@param caster Mobile
---@param spell Spell
---@diagnostic disable-next-line: duplicate-set-field
function steps.is_disturbed(caster, spell)
  return spell.circle ~= 1 and is_disturbed(caster, spell)
    and not dice.chance(math.min(1, buffs.total(caster, "composure") / 100))
end

---@param cast Casting
---@diagnostic disable-next-line: duplicate-set-field
function steps.misaimed(cast)
  local refusal = misaimed(cast)
  if not refusal and not WILD_IN_TOWN and spells.params(cast.spell).not_in_town
    and (guards.watch(cast.place) or guards.watch(cast.caster.place)) then
    return "That spell does not work in town."
  end
  return refusal
end

---@param cast Casting
---@param fizzled boolean
---@diagnostic disable-next-line: duplicate-set-field
function steps.pay(cast, fizzled)
  pay(cast, fizzled)
  local caster = cast.caster
  if cast.spell.circle and caster.is_player then
    cooldown.take(caster, "cast", RECOVERY)
    for _, held in ipairs(EMPTIES_HANDS and spells.in_the_way(caster) or {}) do
      held:move_to(caster.backpack)
    end
  end
end

---@param e CastEvent
events.on("cast", function(e)
  if catalog.by_id[e.spell].circle and cooldown.remaining(e.caster, "cast") > 0 then
    e.caster:tell("You have not yet recovered from your last spell.")
    return false
  end
end, { id = "classic.magic.recovery", priority = 100 })
