-- Reactive Armor, Protection and Magic Reflection, of which a mobile can have one at a time; and Arch Protection.

local buff_bar = require("lib.buff_bar")
local buffs = require("lib.buffs")
local combat = require("lib.combat")
local formulas = require("lib.spells.formulas")
local magic = require("lib.magic")
local skills = require("lib.skills")
local spells = require("lib.spells.common")
local steps = require("lib.magic.steps")

local WARDS = { "reactive_armor", "protection", "magic_reflection" }
local REFLECTED, STRUCK_BACK, PROTECTED = 0x37B9, 0x374A, 0x375A

---@param cast Casting
---@return string? refusal
local function unwarded(cast)
  for _, name in ipairs(WARDS) do
    if name ~= cast.spell.id and buffs.remaining(assert(cast.target), name) then
      return ("That will not hold beside %s."):format((name:gsub("_", " ")))
    end
  end
end

---@param cast Casting
---@param ... string skills
---@return number
local function sum(cast, ...)
  local total = 0
  for _, id in ipairs { ... } do
    total = total + skills.get(cast.caster, id)
  end
  return total
end

---Takes points from a ward, which ends when it has none left, and returns whether it had that many.
---@param who Mobile
---@param name string
---@param points number
---@return boolean
local function absorb(who, name, points)
  local ward = (who.vars.buffs or {})[name]
  if not ward then
    return false
  end
  local left = (ward.absorbs or 0) - math.floor(points)
  ward.absorbs = left
  if left <= 0 then
    buffs.remove(who, name)
    who:tell(("Your %s is spent."):format((name:gsub("_", " "))))
  end
  return left >= 0
end

magic.define_default("reactive_armor", function(cast)
  local points = math.max(1, math.min(75, sum(cast, "magery", "meditation", "inscription") / 3))
  buffs.apply(assert(cast.target), "reactive_armor", cast.spell.duration, { absorbs = points })
end, unwarded)

---@param e DamageEvent
events.on("damage", function(e)
  local attacker, weapon = e.source, e.weapon
  if attacker and weapon and not weapon.projectile and e.amount >= 1
    and absorb(e.target, "reactive_armor", e.amount) then
    effect.at(attacker, STRUCK_BACK)
    combat.damage(attacker, math.max(1, math.floor(e.amount / 5)), e.target, "energy")
    return false
  end
end, { id = "classic.magic.reactive_armor", priority = -100, only = { var = "buffs" } })

magic.define_default("protection", function(cast)
  local percent = math.min(75, sum(cast, "eval_int", "meditation", "inscription") / 4)
  local seconds = math.max(15, math.min(240, 2 * spells.magery(cast)))
  buffs.apply(assert(cast.target), "protection", seconds, { composure = percent })
end, unwarded)

magic.define_default("magic_reflection", function(cast)
  local circles = 8 + sum(cast, "magery", "inscription") * 7 / 200
  buffs.apply(assert(cast.target), "magic_reflection", cast.spell.duration, { absorbs = circles })
end, unwarded)

local run = steps.run
---@param cast Casting
---@diagnostic disable-next-line: duplicate-set-field
function steps.run(cast)
  local caster, target, spell = cast.caster, cast.target, cast.spell
  if target and target ~= caster and spell.circle and spell.target == "enemy" and not spells.params(spell).unreflected
    and absorb(target, "magic_reflection", spell.circle) then
    combat.provoke(caster, target)
    effect.at(target, REFLECTED)
    cast.target, cast.place = caster, caster.place
  end
  return run(cast)
end

buff_bar.describe("arch_protection", { icon = 1030, title = "Arch Protection", text = "Your armour is stronger." })

magic.define_default("arch_protection", function(cast)
  local magery = spells.magery(cast)
  for _, friend in ipairs(spells.friends_near(cast)) do
    buffs.apply(friend, "arch_protection", formulas.duration(magery), { armor = formulas.stat_change(magery) })
    effect.at(friend, PROTECTED)
  end
end, function(cast)
  return not spells.friends_near(cast)[1] and "There is nobody there to protect." or nil
end)
