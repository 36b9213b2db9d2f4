-- A tool offers each recipe that names it, and asks nothing if there is only one.

local crafting = require("lib.crafting")
local tools = require("lib.tools")

local SECONDS = settings.get("crafting.seconds")
local PER_PAGE = 150 -- a dialog holds 200 rows and 20,000 bytes

---@param player Mobile
---@param tool Item
---@return Recipe?
local function choose(player, tool)
  local recipes = crafting.recipes_of(tool.template.id)
  if #recipes == 0 then
    player:tell("You know of nothing to make with that.")
  end
  if #recipes <= 1 then
    return recipes[1]
  end
  local first = 1
  while true do
    local options, last = {}, math.min(first + PER_PAGE - 1, #recipes)
    for i = first, last do
      local label = ("%s (%s)"):format(item.template(recipes[i].result).name, crafting.cost(recipes[i]))
      options[#options + 1] = { label = label, value = i }
    end
    if #recipes > PER_PAGE then
      options[#options + 1] = { label = "More...", value = "more" }
    end
    local picked = player:choose { id = "crafting", title = "Make what?", options = options }
    if picked ~= "more" then
      return recipes[picked or 0]
    end
    first = last < #recipes and last + 1 or 1
  end
end

---@param ctx ItemContext
function on_item_items_craft_tool_double_click(ctx)
  local player, tool = ctx.player, ctx.item
  local recipe = tools.ready(player, tool) and choose(player, tool)
  if not recipe or not tools.ready(player, tool) or not crafting.can_make(player, recipe) then
    return ctx:refuse()
  elseif not tools.begin(player, SECONDS) then
    return ctx:refuse()
  end
  if recipe.sound then
    player:sound(recipe.sound)
  end
  wait(SECONDS)
  if tools.ready(player, tool) then
    crafting.make(player, recipe)
  else
    ctx:refuse()
  end
end
