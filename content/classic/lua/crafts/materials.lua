-- The crafting window's choice of metal or leather.

local crafting = require("lib.crafting")
local materials = require("lib.crafts.materials")
local window = require("lib.crafting.window")

---@class Recipe
---@field material string? what it is made of, once it has been adapted to a player's choice

local core = { adapt = crafting.adapt, buttons = window.buttons }

---@param from table?
---@return table
local function copy(from)
  local new = {}
  for key, value in pairs(from or {}) do
    new[key] = value
  end
  return new
end

function crafting.adapt(player, recipe)
  recipe = core.adapt(player, recipe)
  local chosen = materials.chosen(player, recipe.craft)
  if not chosen or not materials.suits(chosen, recipe) then
    return recipe
  end
  local adapted = copy(recipe)
  adapted.material, adapted.needs, adapted.skills = chosen.material, {}, copy(recipe.skills)
  for i, need in ipairs(recipe.needs) do
    adapted.needs[i] = need.template == chosen.replaces and { template = chosen.id, count = need.count } or need
  end
  if recipe.skill then
    adapted.skills[recipe.skill] = math.max(chosen.min, adapted.skills[recipe.skill] or 0)
  end
  return adapted
end

---@param player Mobile
---@param craft string
---@return boolean
local function choose(player, craft)
  local substitutes = materials.of(craft)
  local plain = substitutes[1].replaces
  local function held(id)
    return ("%s (you have %d)"):format(item.template(id).name, player:count(id))
  end
  local options = { { label = held(plain), value = plain } }
  for i, each in ipairs(substitutes) do
    options[i + 1] = { label = ("%s, from %s skill"):format(held(each.id), each.min), value = each.id }
  end
  local picked = player:choose { id = "crafting", title = "Work in what?", options = options, per_page = 10 }
  if picked then
    materials.choose(player, craft, picked ~= plain and picked or nil)
  end
  return picked ~= nil
end

function window.buttons(bench)
  local buttons, craft = core.buttons(bench), bench.craft
  if craft and materials.of(craft.id)[1] then
    buttons[#buttons + 1] = { label = "Material", run = function() return choose(bench.player, craft.id) end }
  end
  return buttons
end
