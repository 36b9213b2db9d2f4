-- What the files that give the spells their effects have in common.

local books = require("lib.magic.books")
local catalog = require("lib.magic.catalog")
local combat = require("lib.combat")
local magic = require("lib.magic")
local skills = require("lib.skills")

local NONE = {}

local spells = {}

---@param spell Spell
---@return table<string, any>
function spells.params(spell)
  return spell.params or NONE
end

---@param cast Casting
---@return number
function spells.magery(cast)
  return skills.get(cast.caster, "magery")
end

---What the param per_magery adds to a spell's amount or duration.
---@param cast Casting
---@return number
function spells.bonus(cast)
  return (spells.params(cast.spell).per_magery or 0) * spells.magery(cast)
end

---Gives an effect to every spell with a circle that has an effect or a param of that name.
---So a new spell of a known kind needs only data.
---@param name string
---@param run SpellEffect
---@param check SpellEffect?
function spells.define_kind(name, run, check)
  for _, spell in ipairs(catalog.all) do
    if spell.circle and (spell.effect == name or spells.params(spell)[name]) then
      magic.define_default(spell.id, run, check)
    end
  end
end

---Lists those near the place of a cast, and in sight of it, whom the caster can help without a crime.
---@param cast Casting
---@return Mobile[]
function spells.friends_near(cast)
  local found, caster = {}, cast.caster
  for _, other in ipairs(mobile.near(cast.place, cast.spell.radius)) do
    local colour = other:notoriety_to(caster)
    if other == caster or (colour == "innocent" or colour == "ally") and not other.dead
      and other:visible_to(caster) and other:sees(cast.place) and combat.can_aid(caster, other) then
      found[#found + 1] = other
    end
  end
  return found
end

---Lists what a mobile holds that is in the way of magic.
---@param who Mobile
---@return Item[]
function spells.in_the_way(who)
  local found = {}
  for _, layer in ipairs { "one_handed", "two_handed" } do
    local held = who:wearing(layer)
    if held and held.movable and not books.is_book(held) and not held:param("spell_channeling") then
      found[#found + 1] = held
    end
  end
  return found
end

return spells
