-- The window of every craft. It shows one category of a tool's recipes, and comes back after each piece of work.

local crafting = require("lib.crafting")
local recipes = require("lib.crafting.recipes")
local skill = require("lib.crafting.skill")
local skills = require("lib.skills")
local tools = require("lib.tools")

local PER_PAGE = 150 -- a dialog holds 200 rows and 20,000 bytes
local ID = "crafting"

---What one open window shows.
---@class Workbench
---@field player Mobile
---@field tool Item
---@field craft Craft?
---@field groups RecipeGroup[]
---@field group RecipeGroup
---@field first integer the place in the group of the first recipe that is shown
---@field last Recipe? what was last chosen
---@field worked boolean? whether any work was done

---A button or a line of the window. Its function may wait. The window then comes back, unless it returns false.
---@alias WorkbenchAction { label: string, run: fun(): boolean? }

local window = {}

---@param bench Workbench
---@param recipe Recipe
---@return boolean
local function make(bench, recipe)
  bench.last = recipe
  bench.worked = crafting.work(bench.player, bench.tool, crafting.adapt(bench.player, recipe)) or bench.worked
  return bench.craft ~= nil -- scissors and the like have no craft, and do one job
end

---How a recipe is listed: "a dagger (3 iron ingots), 80%".
---@param player Mobile
---@param recipe Recipe
---@return string
function window.label(player, recipe)
  local text = ("%s (%s)"):format(item.template(recipe.result).name, crafting.cost(recipe))
  if skill.lack(player, recipe) then
    return text .. ", beyond your skill"
  elseif recipe.skill then
    return ("%s, %d%%"):format(text, recipe.certain and 100 or math.min(1, skill.chance(player, recipe)) * 100 + 0.5)
  end
  return text
end

---The lines of text above the recipes.
---@param bench Workbench
---@return string[]
function window.notes(bench)
  local notes, left = {}, tools.uses_left(bench.tool)
  if bench.craft and bench.craft.skill then
    notes[1] = ("Skill: %.1f."):format(skills.get(bench.player, bench.craft.skill))
  end
  notes[#notes + 1] = left and ("Uses left: %d."):format(left) or nil
  return notes
end

---@param bench Workbench
---@return boolean
local function choose_group(bench)
  local options = {}
  for i = 1, math.min(#bench.groups, PER_PAGE) do
    options[i] = { label = bench.groups[i].name, value = i }
  end
  local picked = bench.player:choose { id = ID, title = "Categories", options = options, per_page = 10 }
  bench.group, bench.first = bench.groups[picked] or bench.group, 1
  return picked ~= nil
end

---The buttons under the recipes.
---@param bench Workbench
---@return WorkbenchAction[]
function window.buttons(bench)
  local buttons, last = {}, bench.last
  if #bench.groups > 1 then
    buttons[1] = { label = "Categories", run = function() return choose_group(bench) end }
  end
  if last then
    buttons[#buttons + 1] = { label = "Make last", run = function() return make(bench, last) end }
  end
  return buttons
end

---@param bench Workbench
---@return WorkbenchAction[]
local function lines(bench)
  local ids, found = bench.group.ids, {}
  local last = math.min(bench.first + PER_PAGE - 1, #ids)
  for i = bench.first, last do
    local recipe = recipes.get(ids[i])
    found[#found + 1] = recipe and {
      label = window.label(bench.player, crafting.adapt(bench.player, recipe)),
      run = function() return make(bench, recipe) end,
    }
  end
  if #ids > PER_PAGE then
    found[#found + 1] = { label = "More...", run = function() bench.first = last < #ids and last + 1 or 1 end }
  end
  return found
end

---Lets a player work with a tool until they close its window. It waits, and returns whether any work was done.
---A tool that has one recipe and no craft needs no window.
---@param player Mobile
---@param tool Item
---@return boolean
function window.open(player, tool)
  local kind = tools.kind(tool)
  local groups, craft = recipes.groups(kind), recipes.craft_of(kind)
  local only = #groups == 1 and #groups[1].ids == 1
  local recipe = only and recipes.get(groups[1].ids[1])
  if #groups == 0 or only and not recipe then
    player:tell("You know of nothing to make with that.")
    return false
  elseif recipe and not craft then
    return crafting.work(player, tool, crafting.adapt(player, recipe))
  end
  ---@type Workbench
  local bench = { player = player, tool = tool, craft = craft, groups = groups, group = groups[1], first = 1 }
  repeat
    local options, buttons, notes = lines(bench), window.buttons(bench), table.concat(window.notes(bench), " ")
    buttons[#buttons + 1] = { label = "Close", run = function() return false end }
    local answer = player:ask {
      id = ID, title = (craft and craft.name or "Make what?") .. (#groups > 1 and ": " .. bench.group.name or ""),
      rows = {
        notes ~= "" and notes,
        options[1] and { menu = "recipe", options = options, per_page = 7 },
      },
      buttons = buttons,
    }
    local action = answer and tools.ready(player, tool) and (answer.recipe or answer.button)
  until not action or action.run() == false or not tools.ready(player, tool)
  return bench.worked or false
end

return window
