-- Casting for monsters, which need only magery and mana.

local buffs = require("lib.buffs")
local catalog = require("lib.magic.catalog")
local magic = require("lib.magic")
local skills = require("lib.skills")

local monsters = {
  ---What a monster casts unless it is given a list.
  USUAL = {
    "heal", "greater_heal", "cure", "magic_arrow", "harm", "fireball", "poison", "curse", "lightning",
    "mind_blast", "paralyze", "energy_bolt", "explosion", "flamestrike",
  },
}

---Whom a monster would cast a spell at now, or nil if it would be wasted.
---@param monster Mobile
---@param foe Mobile
---@param spell Spell
---@return Mobile?
function monsters.mark_for(monster, foe, spell)
  if spell.effect == "heal" then
    return not monster.poisoned and monster.hits * 2 < monster.max_hits and monster or nil
  elseif spell.effect == "cure" then
    return monster.poisoned and monster or nil
  elseif spell.target == "friend" or spell.target == "self" then
    return not buffs.remaining(monster, spell.id) and monster or nil
  end
  local is_wasted = spell.effect == "poison" and foe.poisoned or spell.id == "paralyze" and foe.frozen
    or spell.id == "curse" and buffs.remaining(foe, "weaken")
  return not is_wasted and monster:distance(foe) <= spell.range and foe or nil
end

---Has a monster begin a spell that suits, and returns its id, or nil if there is none. The script does not wait.
---@param monster Mobile
---@param foe Mobile
---@param ids string[]? those to choose from
---@return string?
function monsters.cast(monster, foe, ids)
  if monster.frozen or magic.casting(monster) then
    return nil
  end
  local choices, magery = {}, skills.get(monster, "magery")
  for _, id in ipairs(ids or monsters.USUAL) do
    local spell = catalog.by_id[id] or error(("%s casts %q, which no pack has"):format(monster.template.id, id))
    local at = spell.mana <= monster.mana and spell.skill <= magery and monsters.mark_for(monster, foe, spell)
    choices[#choices + 1] = at and { id = id, at = at } or nil
  end
  if not choices[1] then
    return nil
  end
  local chosen = dice.pick(choices)
  timer.after(0.1, function()
    if not monster.deleted and not monster.stowed then
      magic.cast(monster, chosen.id, { at = chosen.at })
    end
  end)
  return chosen.id
end

return monsters
