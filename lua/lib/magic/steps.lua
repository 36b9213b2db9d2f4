-- The steps of a cast, in their order. A pack replaces those that its rules change.

local books = require("lib.magic.books")
local combat = require("lib.combat")
local formulas = require("lib.magic.formulas")
local regeneration = require("lib.combat.regeneration")
local skills = require("lib.skills")

local INTENTS = { enemy = "harmful", friend = "helpful", ghost = "helpful" }

local steps = {}

---The ids of the items that a cast uses up, one of each.
---@param cast Casting
---@return string[]
function steps.reagents(cast)
  return cast.caster.is_player and not cast.source and cast.spell.reagents or {}
end

---Why the caster cannot cast the spell now. It is asked before the words, and again after the cursor.
---@param cast Casting
---@return string? refusal
function steps.unable(cast)
  local caster, spell = cast.caster, cast.spell
  local least = cast.source and cast.source.free and 0 or formulas.least_skill(spell, cast.source)
  if caster.dead then
    return "The dead cannot cast spells."
  elseif caster.frozen then
    return "You cannot move your hands."
  elseif caster.is_player and not cast.source and not books.knows(caster, spell) then
    return "You need a spellbook with that spell in your backpack."
  elseif skills.get(caster, "magery") < least then
    return ("%s takes %g magery."):format(spell.name, least)
  elseif caster.mana < cast.mana then
    return ("%s takes %d mana."):format(spell.name, cast.mana)
  end
  local missing = {}
  for _, id in ipairs(steps.reagents(cast)) do
    missing[#missing + 1] = caster:count(id) == 0 and item.template(id).name or nil
  end
  if missing[1] then
    return ("You need more reagents for %s: %s."):format(spell.name, table.concat(missing, ", "))
  end
  return cast.source and cast.source.unable()
end

---Whether a wound breaks the spell that a mobile is casting.
---@param caster Mobile
---@param _spell Spell
---@return boolean
function steps.is_disturbed(caster, _spell)
  return caster.is_player
end

---Fills in the cast's target, item and place, and returns false if the caster cancels. The script may wait here.
---@param cast Casting
---@param at (Mobile|Item|Place)? what was chosen beforehand
---@return boolean
function steps.aim(cast, at)
  local caster, wanted = cast.caster, cast.spell.target
  if wanted == "self" then
    at = caster
  elseif not at and caster.is_player then
    local picked = caster:target { ground = wanted == "ground", intent = INTENTS[wanted] }
    at = picked and (picked.mobile or picked.item or { x = picked.x, y = picked.y, z = picked.z })
  end
  ---@cast at any
  local is_handle = at and type(at) ~= "table"
  if not at or is_handle and at.deleted then
    return false
  end
  cast.place = { x = at.x, y = at.y, z = at.z or caster.z, map = at.map or caster.map }
  if is_handle and wanted ~= "ground" then
    cast[at.is_item and "item" or "target"] = at
  end
  return true
end

---Why the spell cannot be cast at what was picked.
---@param cast Casting
---@return string? refusal
function steps.misaimed(cast)
  local caster, target, wanted = cast.caster, cast.target, cast.spell.target
  if wanted == "item" and not cast.item then
    return "That spell is for things."
  elseif wanted ~= "item" and wanted ~= "ground" and not target then
    return "That spell is for creatures and people."
  end
  local near, why = caster:reaches(target or cast.item or cast.place, cast.spell.range)
  if not near then
    return why and shard.rules().messages[why] or "You cannot cast a spell on that."
  elseif target and target.dead ~= (wanted == "ghost") then
    return target.dead and "That spell is for the living." or "That spell is for the dead."
  elseif target and wanted == "enemy" and not combat.can_harm(caster, target) then
    return "You cannot harm that."
  elseif target and wanted == "friend" and not combat.can_aid(caster, target) then
    return "You cannot help them now."
  end
end

---Has the spell take effect.
---@param cast Casting
---@return string? refusal
function steps.run(cast)
  return cast.spell.run(cast)
end

---Takes what the cast costs.
---@param cast Casting
---@param fizzled boolean
function steps.pay(cast, fizzled)
  local caster = cast.caster
  caster.mana = caster.mana - (fizzled and formulas.fizzle_cost(cast) or cast.mana)
  for _, id in ipairs(steps.reagents(cast)) do
    caster:take(id)
  end
  if cast.source and not fizzled then
    cast.source.spend()
  end
  if not caster.is_player then
    regeneration.start(caster)
  end
end

---Shows a spell that has worked.
---@param cast Casting
function steps.show(cast)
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

return steps
