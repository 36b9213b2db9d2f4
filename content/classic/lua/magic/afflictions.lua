-- The hostile spells that do not wound: poison, paralysis and the theft of mana.

local afflictions = require("lib.spells.afflictions")
local buffs = require("lib.buffs")
local combat = require("lib.combat")
local formulas = require("lib.spells.formulas")
local magic = require("lib.magic")
local poison = require("lib.poison")
local regeneration = require("lib.combat.regeneration")
local resistance = require("lib.spells.resistance")
local skills = require("lib.skills")
local spells = require("lib.spells.common")

---@param e DamageEvent
events.on("damaged", function(e)
  if not e.target.deleted and e.target.frozen then
    buffs.remove(e.target, "paralyzed")
  end
end, { id = "classic.magic.paralysis", only = { var = "buffs" } })

---@param cast Casting
---@return boolean
local function lands(cast)
  local target = assert(cast.target)
  return afflictions.touch(cast.caster, target) and not resistance.resists(cast.caster, target, cast.spell.circle)
end

magic.define_default("paralyze", function(cast)
  local target = assert(cast.target)
  if combat.provoke(cast.caster, target) then
    local resisted = resistance.resists(cast.caster, target, cast.spell.circle)
    afflictions.paralyze(target, afflictions.paralysis_seconds(spells.magery(cast)) * (resisted and 0.75 or 1))
  end
end, function(cast)
  return cast.target.frozen and "They are held fast already." or nil
end)

spells.define_kind("poison", function(cast)
  local caster, target = cast.caster, assert(cast.target)
  local level = cast.spell.level
    or formulas.poison_level(spells.magery(cast), skills.get(caster, "poisoning"), caster:distance(target))
  if not (lands(cast) and poison.apply(target, level, caster)) then
    caster:tell("The poison does not take hold.")
  end
end)

---@param target Mobile
---@param amount integer
---@return integer taken
local function drain(target, amount)
  amount = math.min(amount, target.mana)
  target.mana = target.mana - amount
  if not target.is_player then
    regeneration.start(target)
  end
  return amount
end

magic.define_default("mana_drain", function(cast)
  if lands(cast) then
    drain(assert(cast.target), dice.between(1, math.max(1, math.min(100, cast.target.mana))))
  end
end)

magic.define_default("mana_vampire", function(cast)
  if lands(cast) then
    -- The cost comes out of what is stolen, or a caster who was nearly full would lose both.
    local stolen = drain(assert(cast.target), cast.target.mana)
    local towards_cost = math.min(stolen, cast.mana)
    cast.mana, cast.caster.mana = cast.mana - towards_cost, cast.caster.mana + stolen - towards_cost
  end
end)
