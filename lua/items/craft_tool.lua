-- A tool offers each recipe that names it, and asks nothing if there is only one.

local crafting = require("lib.crafting")
local tools = require("lib.tools")

local SECONDS = 2

---@param player Mobile
---@param tool Item
---@return Recipe?
local function choose(player, tool)
  local recipes, options = crafting.recipes_of(tool.template.id), {}
  if #recipes == 0 then
    player:tell("You know of nothing to make with that.")
  end
  if #recipes <= 1 then
    return recipes[1]
  end
  for i, recipe in ipairs(recipes) do
    options[i] = { label = ("%s (%s)"):format(item.template(recipe.result).name, crafting.cost(recipe)), value = i }
  end
  return recipes[player:choose { id = "crafting", title = "Make what?", options = options } or 0]
end

---@param ctx ItemContext
function on_item_items_craft_tool_double_click(ctx)
  local player, tool = ctx.player, ctx.item
  local recipe = tools.ready(player, tool) and choose(player, tool)
  if not recipe or not tools.ready(player, tool) or not crafting.can_make(player, recipe) then
    return
  elseif not tools.begin(player, SECONDS) then
    return
  end
  if recipe.sound then
    player:sound(recipe.sound)
  end
  wait(SECONDS)
  if tools.ready(player, tool) then
    crafting.make(player, recipe)
  end
end
