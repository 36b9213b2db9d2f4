-- The spells that summon and dispel. A caster may have as many creatures as their follower slots hold.

local combat = require("lib.combat")
local formulas = require("lib.spells.formulas")
local magic = require("lib.magic")
local spells = require("lib.spells.common")
local summons = require("lib.magic.summons")
local travel = require("lib.travel")

local SLOTS, SPIRIT_SIGHT, RESISTED = 5, 8, 0x3779

local followers = pack.version("pets") and require("pets:lib.followers")

data.declare_params("mobile", {
  slots = "integer: the follower slots that it takes",
  obeys = "boolean: whether it takes its master's orders",
  dispel_difficulty = "number: the magery that dispels it half of the time",
  dispel_focus = "number: the points of magery from there to certainty",
})

-- It never follows its master. A timer picks its prey.
ai.temperament { name = "wild_spirit", extends = "passive", stride = 0.3, leash = 30 }

---@param spirit Mobile
timer.define("classic.magic.hunt", function(spirit)
  local master = not spirit.deleted and ai.master(spirit)
  if not master then
    timer.stop("classic.magic.hunt", spirit)
    return
  end
  local nearest
  for _, other in ipairs(spirit.stowed and {} or combat.enemies_near(master, spirit.place, SPIRIT_SIGHT)) do
    nearest = nearest and spirit:distance(nearest) <= spirit:distance(other) and nearest or other
  end
  if nearest and nearest ~= ai.target(spirit) then
    ai.set_target(spirit, nearest)
  end
end)

---@param master Mobile
---@return integer
local function free_slots(master)
  if followers and master.is_player then
    return followers.limit(master) - followers.used(master)
  end
  local free = SLOTS
  for _, creature in ipairs(summons.of(master)) do
    free = free - (creature:param("slots") or 1)
  end
  return free
end

spells.define_kind("summon", function(cast)
  local spell = cast.spell
  local template = dice.pick { spell.creature, unpack(spells.params(spell).others or {}) }
  local creature = summons.add(cast.caster, template, spell.duration + spells.bonus(cast), terrain.standing(cast.place))
  if creature.template.ai == "wild_spirit" then
    timer.start { handler = "classic.magic.hunt", key = creature, every = 1, args = { creature } }
  end
  if followers and cast.caster.is_player then
    followers.refresh(cast.caster)
  end
end, function(cast)
  if (mobile.template(cast.spell.creature).params.slots or 1) > free_slots(cast.caster) then
    return "You have too many followers to summon that."
  elseif not cast.target then
    local spot = terrain.standing(cast.place)
    if not spot then
      return "There is no room for it there."
    end
    return multi.at(spot) and travel.trial(cast.caster, spot, "teleport") or nil
  end
end)

---@param e DiedEvent
events.on("died", function(e)
  if e.corpse and not e.corpse.deleted and not e.mobile.is_player and summons.is_summoned(e.mobile) then
    for _, thing in ipairs(e.corpse.contents) do -- its master may have given it something to carry
      thing:move_to(e.corpse.place)
    end
    e.corpse:delete()
  end
end, { id = "classic.magic.no_corpse", priority = -100 })

---@param cast Casting
---@param creature Mobile
local function dispel(cast, creature)
  local difficulty, focus = creature:param("dispel_difficulty") or 0, creature:param("dispel_focus") or 20
  local is_own = ai.master(creature) == cast.caster
  if not is_own and not combat.provoke(cast.caster, creature) then
    return
  elseif is_own or dice.chance(formulas.dispel_chance(spells.magery(cast), difficulty, focus)) then
    summons.vanish(creature)
  else
    effect.at(creature, RESISTED)
    cast.caster:tell("The creature resists being dispelled.")
  end
end

magic.define_default("dispel", function(cast)
  dispel(cast, assert(cast.target))
end, function(cast)
  return not summons.is_summoned(assert(cast.target)) and "Only a summoned creature can be dispelled." or nil
end)

---Those of innocent strangers are left alone, so that the spell is no crime.
---@param cast Casting
---@return Mobile[]
local function summoned_near(cast)
  local found = {}
  for _, other in ipairs(mobile.near(cast.place, cast.spell.radius)) do
    if summons.is_summoned(other) and other:sees(cast.place) then
      local allowed, criminal = combat.can_harm(cast.caster, other)
      found[#found + 1] = allowed and not criminal and other or nil
    end
  end
  return found
end

magic.define_default("mass_dispel", function(cast)
  for _, creature in ipairs(summoned_near(cast)) do
    dispel(cast, creature)
  end
end, function(cast)
  return not summoned_near(cast)[1] and "There is nothing there to dispel." or nil
end)
