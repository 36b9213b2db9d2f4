-- The spells that wound.

local combat = require("lib.combat")
local core = require("lib.magic.formulas")
local magic = require("lib.magic")
local resistance = require("lib.spells.resistance")
local skills = require("lib.skills")
local spells = require("lib.spells.common")

local BLAST, BLAST_SOUND = 0x36BD, 0x307
local NOBODY = "There is nobody there to harm."

---Deals an amount to one target, as the two of them and the spell's param "resisted" change it.
---@param cast Casting
---@param target Mobile
---@param amount number
---@param most number?
local function wound(cast, target, amount, most)
  local caster, spell = cast.caster, cast.spell
  if caster.deleted or not combat.can_harm(caster, target) then
    return
  end
  amount = math.min(amount * resistance.scale(caster, target), most or math.huge)
  if resistance.resists(caster, target, spell.circle) then
    amount = amount * (spells.params(spell).resisted or 0.75)
  end
  skills.practice(caster, "eval_int")
  combat.damage(target, math.max(1, math.floor(amount)), caster, spell.kind)
end

local power = core.power
---@param cast Casting
---@diagnostic disable-next-line: duplicate-set-field
function core.power(cast)
  return cast.spell.circle and dice.roll(cast.spell.amount) + math.floor(spells.bonus(cast)) or power(cast)
end

spells.define_kind("damage", function(cast)
  local target, params, amount = assert(cast.target), spells.params(cast.spell), core.power(cast)
  if params.fades then
    amount = amount / 2 ^ math.min(2, math.max(0, cast.caster:distance(target) - 1))
  end
  if not params.delay then
    return wound(cast, target, amount)
  end
  combat.provoke(cast.caster, target)
  timer.after(params.delay, function()
    if not target.deleted and not target.stowed and not target.dead then
      effect.at(target, BLAST)
      target:sound(BLAST_SOUND)
      wound(cast, target, amount)
    end
  end)
end)

---@param cast Casting
---@return Mobile[]
local function caught(cast)
  local radius = cast.spell.radius or (1 + math.floor(spells.magery(cast) / 15))
  return combat.enemies_near(cast.caster, cast.place, radius)
end

---@param cast Casting
---@return string? refusal
local function needs_a_victim(cast)
  return not caught(cast)[1] and NOBODY or nil
end

-- One roll is shared among all who are caught.
spells.define_kind("area", function(cast)
  local victims, amount = caught(cast), core.power(cast)
  for _, victim in ipairs(victims) do
    wound(cast, victim, amount / #victims)
  end
end, needs_a_victim)

magic.define_default("earthquake", function(cast)
  for _, victim in ipairs(caught(cast)) do
    if not victim.deleted then
      local amount = math.floor(victim.hits * 0.6)
      combat.damage(victim, math.max(victim.is_player and 1 or 10, math.min(75, amount)), cast.caster, cast.spell.kind)
    end
  end
end, needs_a_victim)

-- It hurts by how uneven the target's stats are.
magic.define_default("mind_blast", function(cast)
  local target = assert(cast.target)
  local highest = math.min(150, math.max(target.strength, target.dexterity, target.intelligence))
  local lowest = math.min(150, target.strength, target.dexterity, target.intelligence)
  wound(cast, target, (highest - lowest) / 2, 45)
end)
