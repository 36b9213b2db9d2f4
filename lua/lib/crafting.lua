-- Making things from recipes. docs/items.md describes their fields.

local books = require("lib.magic.books")
local recipes = require("lib.crafting.recipes")
local room = require("lib.vendor.room")
local skill = require("lib.crafting.skill")
local spells = require("lib.magic.catalog")
local stations = require("lib.crafting.stations")
local tools = require("lib.tools")

local SECONDS = settings.get("crafting.seconds")

---"crafted": a player has made something.
---@class CraftedEvent
---@field player Mobile
---@field recipe string
---@field item Item
---@field amount integer

local crafting = {}

events.define("crafted")

---The recipes that a tool offers.
---@param tool string a template
---@return Recipe[]
function crafting.recipes_of(tool)
  local found = {}
  for _, group in ipairs(recipes.groups(tool)) do
    for _, id in ipairs(group.ids) do
      found[#found + 1] = recipes.get(id)
    end
  end
  return found
end

---A recipe as one player would make it, such as of the metal that they have chosen. Change only a copy.
---@param player Mobile
---@param recipe Recipe
---@return Recipe
function crafting.adapt(player, recipe) -- luacheck: no unused args
  return recipe
end

---What a recipe takes, in words: "3 iron ingots".
---@param recipe Recipe
---@return string
function crafting.cost(recipe)
  local parts = {}
  for i, need in ipairs(recipe.needs) do
    parts[i] = ("%d %s"):format(need.count, (item.template(need.template).name:gsub("^an? ", "")))
  end
  return table.concat(parts, ", ")
end

---How many times a player has the materials for a recipe.
---@param player Mobile
---@param recipe Recipe
---@return integer
local function affords(player, recipe)
  local times = recipe.mana and math.floor(player.mana / math.max(1, recipe.mana)) or math.huge
  for _, need in ipairs(recipe.needs) do
    times = math.min(times, math.floor(player:count(need.template) / need.count))
  end
  return times
end

---Whether a player has the stations, skill and materials for a recipe. If not, they are told why.
---@param player Mobile
---@param recipe Recipe
---@return boolean
function crafting.can_make(player, recipe)
  local spell = recipe.spell and spells.by_id[recipe.spell]
  if not stations.serve(player, recipe.near) then
    return false
  elseif spell and not books.knows(player, spell) then
    player:tell(("You need %s in your spellbook."):format(spell.name))
  elseif player.mana < (recipe.mana or 0) then
    player:tell(("You need %d mana."):format(recipe.mana))
  elseif affords(player, recipe) < 1 then
    player:tell(("You need %s."):format(crafting.cost(recipe)))
  else
    return skill.allows(player, recipe)
  end
  return false
end

---Gives a new thing whatever its making adds to it, such as a quality.
---@param player Mobile
---@param recipe Recipe
---@param made Item
function crafting.finish(player, recipe, made) -- luacheck: no unused args
end

---@param player Mobile
---@param recipe Recipe
local function spoil(player, recipe)
  local spared = {}
  for _, id in ipairs(recipe.spares or {}) do
    spared[id] = true
  end
  for _, need in ipairs(recipe.needs) do
    assert(spared[need.template] or player:take(need.template, math.ceil(need.count / 2)), "the materials are gone")
  end
  player:tell("You fail, and spoil some of the materials.")
end

---Tries a recipe at once. A failure spoils half of the materials, rounded up.
---@param player Mobile
---@param recipe Recipe
---@param tool Item? it wears with each try
---@return Item?
function crafting.make(player, recipe, tool)
  if not crafting.can_make(player, recipe) then
    return nil
  end
  local made, amount
  local fitted = room.attempt(player, function()
    if not (skill.try(player, recipe) or recipe.certain) then
      return spoil(player, recipe)
    end
    local times = recipe.batch and affords(player, recipe) or 1
    for _, need in ipairs(recipe.needs) do
      assert(player:take(need.template, need.count * times), "the materials are gone")
    end
    player.mana = player.mana - (recipe.mana or 0) * times
    amount = recipe.amount * times
    made = player:give(recipe.result, amount)
    return made ~= nil
  end)
  if fitted and made then
    player:tell(("You make %s%s."):format(amount > 1 and amount .. " " or "", made.name))
    crafting.finish(player, recipe, made)
    events.emit("crafted", { player = player, recipe = recipe.id, item = made, amount = amount })
  end
  if fitted and tool then
    tools.wear(player, tool)
  end
  return fitted and made or nil
end

---Has a player spend the time that a recipe takes, and then try it. It waits, and returns false if they cannot try.
---@param player Mobile
---@param tool Item
---@param recipe Recipe
---@return boolean
function crafting.work(player, tool, recipe)
  if not (tools.ready(player, tool) and crafting.can_make(player, recipe) and tools.begin(player, SECONDS)) then
    return false
  elseif recipe.sound then
    player:sound(recipe.sound)
  end
  wait(SECONDS)
  if not tools.ready(player, tool) then
    return false
  end
  crafting.make(player, recipe, tool)
  return true
end

return crafting
