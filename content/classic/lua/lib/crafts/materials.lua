-- Rare metals and leathers, which can stand in a recipe for the plain one.

local quality = require("lib.fighting.quality")
local recipes = require("lib.crafting.recipes")

---@class Substitute
---@field id string the template that stands in
---@field replaces string
---@field material string the id of a material entry
---@field min number the skill that it takes to work it
---@field rank integer 1 for the easiest of a craft, and so on

local materials = {}

data.declare("substitute", { replaces = "item", material = "string", crafts = "string[]", min = "number" })

---@type table<string, Substitute[]>
local by_craft = {}
local entries = data.list("substitute")
table.sort(entries, function(a, b)
  return a.fields.min < b.fields.min or a.fields.min == b.fields.min and a.id < b.id
end)
for _, entry in ipairs(entries) do
  local f = entry.fields
  if not item.template(entry.id) then
    data.reject(entry, ("a substitute has the id of its item, and no pack has the item %q"):format(entry.id))
  elseif not quality.materials[f.material] then
    data.reject(entry, ("no pack has the material %q"):format(f.material), "material")
  end
  for _, craft in ipairs(f.crafts) do
    if not recipes.crafts[craft] then
      data.reject(entry, ("no pack has the craft %q"):format(craft), "crafts")
    end
    local list = by_craft[craft] or {}
    list[#list + 1] = { id = entry.id, replaces = f.replaces, material = f.material, min = f.min, rank = #list + 1 }
    by_craft[craft] = list
  end
end

---The substitutes of a craft, the easiest first.
---@param craft string?
---@return Substitute[]
function materials.of(craft)
  return by_craft[craft] or {}
end

---The substitute that a player has chosen for a craft, if any.
---@param player Mobile
---@param craft string?
---@return Substitute?
function materials.chosen(player, craft)
  local id = craft and player.vars.craft_materials and player.vars.craft_materials[craft]
  for _, substitute in ipairs(materials.of(craft)) do
    if substitute.id == id then
      return substitute
    end
  end
end

---Has a player work in a substitute from now on, or with nil in the plain material.
---@param player Mobile
---@param craft string
---@param id string?
function materials.choose(player, craft, id)
  player.vars.craft_materials = player.vars.craft_materials or {}
  player.vars.craft_materials[craft] = id
end

---Whether a substitute can go into a recipe. It cannot if the result stacks, which would lose the material.
---@param substitute Substitute
---@param recipe Recipe
---@return boolean
function materials.suits(substitute, recipe)
  for _, need in ipairs(recipe.needs) do
    if need.template == substitute.replaces then
      return not item.template(recipe.result).stackable
    end
  end
  return false
end

return materials
