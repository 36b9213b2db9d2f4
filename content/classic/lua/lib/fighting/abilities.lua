-- What a creature does in a fight besides striking, as its params say.

local combat = require("lib.combat")
local cooldown = require("lib.cooldown")
local monsters = require("lib.spells.monsters")
local regeneration = require("lib.combat.regeneration")

local BREATH_SECONDS = pack.setting("creature_breath_seconds")
local CAST_SECONDS = pack.setting("creature_cast_seconds")
local HEAL_SECONDS = pack.setting("creature_heal_seconds")
local RANGE, BREATH_SHARE, MOST_BREATH, HEALS_BELOW = 10, 0.05, 200, 0.78
local BREATH, BREATH_SOUND, GLOW, HEAL_SOUND = 0x36D4, 0x227, 0x376A, 0x1F2
local BREATH_HUES = { cold = 0x480, poison = 0x3F, energy = 0x13 }

local abilities = {}

data.declare_params("mobile", {
  casts = "boolean|string[]: true to choose spells by its magery and mana, or the ids of those that it knows",
  breath = "string: the kind of damage that it breathes, such as fire",
  breath_share = "number: the share of its own hits that its breath takes from a foe",
  heals = "number: the share of its most hits that it mends now and then",
})

---Whether abilities.use has anything to do for a creature.
---@param creature Mobile
---@return boolean
function abilities.has_any(creature)
  return (creature:param("casts") or creature:param("breath") or creature:param("heals")) and true or false
end

---Has a wounded creature mend itself, unless it is poisoned or has done so lately.
---@param creature Mobile
---@return boolean done
function abilities.heal(creature)
  local share = creature:param("heals")
  if not share or creature.poisoned or creature.hits >= creature.max_hits * HEALS_BELOW
    or not cooldown.take(creature, "heals", HEAL_SECONDS) then
    return false
  end
  creature:heal(math.max(1, math.floor(creature.max_hits * share)))
  effect.at(creature, GLOW)
  creature:sound(HEAL_SOUND)
  return true
end

---Has a creature breathe on its foe. The breath weakens as the creature does.
---@param creature Mobile
---@param foe Mobile
---@return boolean done
function abilities.breathe(creature, foe)
  local kind = creature:param("breath")
  if not kind or not cooldown.take(creature, "breath", BREATH_SECONDS) then
    return false
  end
  creature:animate("cast")
  creature:sound(BREATH_SOUND)
  effect.fly(creature, foe, BREATH, BREATH_HUES[kind])
  local amount = creature.hits * (creature:param("breath_share") or BREATH_SHARE)
  combat.damage(foe, math.min(MOST_BREATH, amount), creature, kind)
  return true
end

---Has a creature begin a spell.
---@param creature Mobile
---@param foe Mobile
---@return boolean done
function abilities.cast(creature, foe)
  local spells = creature:param("casts")
  if not spells or not cooldown.take(creature, "casts", CAST_SECONDS) then
    return false
  end
  regeneration.start(creature) -- or one that is never hurt would not get its mana back
  return monsters.cast(creature, foe, spells ~= true and spells or nil) ~= nil
end

---Uses one ability, if any is ready. It is called once a second while the creature fights.
---@param creature Mobile
---@param foe Mobile
---@return boolean done
function abilities.use(creature, foe)
  return abilities.heal(creature) or creature:reaches(foe, RANGE) and combat.can_harm(creature, foe)
    and (abilities.breathe(creature, foe) or abilities.cast(creature, foe))
end

return abilities
