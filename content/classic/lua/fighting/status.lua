-- What the status window and tooltips say of gear.

local armor = require("lib.fighting.armor")
local fighter = require("lib.fighting.fighter")
local gear = require("lib.combat.gear")
local magic_items = require("lib.fighting.magic_items")
local quality = require("lib.fighting.quality")

local SHOWN_SKILLS = { tactics = true, anatomy = true, lumberjacking = true, parry = true }
local LINES = {
  { param = "speed", text = "Seconds per swing at 100 stamina: %s" },
  { param = "range", text = "Range: %s" },
  { param = "strength", text = "Strength needed: %s" },
  { param = "dexterity_penalty", text = "Slows a swing by %s stamina" },
}

local refresh = gear.refresh
function gear.refresh(player)
  refresh(player)
  local f = fighter.of(player)
  player.min_damage = math.max(1, math.floor((player.min_damage + f.bonus) * f.scale + 0.5))
  player.max_damage = math.max(1, math.floor((player.max_damage + f.bonus) * f.scale + 0.5))
  player.armor = math.floor(f.armor + 0.5)
  fighter.keep(player)
end

---@param e SkillChangedEvent
events.on("skill_changed", function(e)
  if SHOWN_SKILLS[e.skill] and e.mobile.session then
    gear.refresh(e.mobile)
  end
end, { id = "classic.status_skill" })

---@param e StatEvent
events.on("stat_changed", function(e)
  if e.name == "strength" and e.mobile.session then
    gear.refresh(e.mobile)
  end
end, { id = "classic.status_stat" })

---@param e TooltipEvent
---@param thing Item
local function add_making(e, thing)
  local material, grade, maker = quality.material(thing), quality.grade(thing), thing:param("maker")
  if grade ~= 0 then
    e:add(grade > 0 and "Exceptional" or "Poorly made")
  end
  if material and material.hue then
    e:add("Material: " .. material.name)
  end
  if maker then
    e:add("Crafted by " .. maker)
  end
end

---@param e TooltipEvent
---@param thing Item
local function add_figures(e, thing)
  local hidden, damage = thing:param("unidentified"), thing:param("damage")
  local left, most = quality.durability(thing)
  if hidden then
    e:add("Unidentified")
  elseif magic_items.name(thing) ~= thing.template.name and magic_items.name(thing) ~= thing.name then
    e:add("Magic: " .. magic_items.name(thing))
  end
  if damage then
    e:add("Damage: " .. tostring(damage):gsub(":", " to "))
  elseif not hidden then
    e:add(("Armour: %d"):format(math.floor((armor.rating(thing) or thing:param("armor")) + 0.5)))
  end
  for _, line in ipairs(LINES) do
    local value = thing:param(line.param)
    if value and value ~= 0 then
      e:add(line.text:format(tostring(value)))
    end
  end
  if most > 0 and not hidden then
    e:add(("Durability: %d of %d"):format(left, most))
  end
  if thing:param("wand_charges") and not hidden then
    e:add("Charges: " .. thing:param("wand_charges"))
  end
  if (thing:param("venom_doses") or 0) > 0 then
    e:add("Poisoned")
  end
end

---@param e TooltipEvent
events.on("tooltip", function(e)
  local thing = item.get(e.entity.id)
  if thing then
    add_making(e, thing)
    if thing:param("damage") or thing:param("armor") then
      add_figures(e, thing)
    end
  end
end, { id = "tooltips.gear", override = true })
