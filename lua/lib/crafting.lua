-- Recipes, and the stations that they are made at. docs/items.md describes their fields.

local graphics = require("lib.crafting.graphics")
local room = require("lib.vendor.room")
local skill = require("lib.crafting.skill")

local RANGE = settings.get("crafting.station_range")

---@class Recipe
---@field id string
---@field result string
---@field amount integer
---@field needs { template: string, count: integer }[]
---@field tool string
---@field near string[]
---@field skill string?
---@field min number
---@field max number
---@field certain boolean?
---@field batch boolean?
---@field sound integer?

---"crafted": a player has made something.
---@class CraftedEvent
---@field player Mobile
---@field recipe string
---@field item Item
---@field amount integer

local crafting = {}

events.define("crafted")

data.declare("station", { name = "string", objects = "any[]" })
data.declare("recipe", {
  result = "item", amount = "integer?", needs = "any", tool = "item", near = "string[]?",
  skill = "string?", min = "number?", max = "number?", certain = "boolean?", batch = "boolean?", sound = "integer?",
})

---@type table<string, { name: string, matches: fun(graphic: integer): boolean }>
local stations = {}
for _, entry in ipairs(data.list("station")) do
  stations[entry.id] = { name = entry.fields.name, matches = graphics.read(entry, "objects") }
end

---@param entry table
---@return { template: string, count: integer }[]
local function read_needs(entry)
  local needs, written = {}, entry.fields.needs
  if type(written) ~= "table" or written[1] or not next(written) then
    data.reject(entry, 'needs must give a count for each item, as in { "iron_ingot": 3 }', "needs")
    return needs
  end
  for id, amount in pairs(written) do
    local template, count = item.template(id), tonumber(amount)
    if not template then
      data.reject(entry, ("no pack has the item %q"):format(id), "needs")
    elseif not count or count < 1 or count % 1 ~= 0 then
      data.reject(entry, ("the count of %s must be a whole number from 1"):format(id), "needs")
    else
      needs[#needs + 1] = { template = template.id, count = count }
    end
  end
  table.sort(needs, function(a, b) return a.template < b.template end)
  return needs
end

---@type Recipe[]
local recipes = {}
for i, entry in ipairs(data.list("recipe")) do
  local recipe = entry.fields
  skill.read(entry)
  recipe.id, recipe.needs = entry.id, read_needs(entry)
  recipe.near, recipe.amount = recipe.near or {}, recipe.amount or 1
  if recipe.amount < 1 then
    data.reject(entry, "the amount must be 1 or more", "amount")
  end
  for _, id in ipairs(recipe.near) do
    if not stations[id] then
      data.reject(entry, ("no pack has the station %q"):format(id), "near")
    end
  end
  recipes[i] = recipe
end

---The recipes that a tool offers.
---@param tool string a template
---@return Recipe[]
function crafting.recipes_of(tool)
  local found = {}
  for _, recipe in ipairs(recipes) do
    if recipe.tool == tool then
      found[#found + 1] = recipe
    end
  end
  return found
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
  local times = math.huge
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
  for _, id in ipairs(recipe.near) do
    if not graphics.near(player, player, RANGE, stations[id].matches) then
      player:tell(("You must stand near %s."):format(stations[id].name))
      return false
    end
  end
  if affords(player, recipe) < 1 then
    player:tell(("You need %s."):format(crafting.cost(recipe)))
    return false
  end
  return skill.allows(player, recipe)
end

---Tries a recipe at once. A failure spoils half of the materials, rounded up.
---@param player Mobile
---@param recipe Recipe
---@return Item?
function crafting.make(player, recipe)
  if not crafting.can_make(player, recipe) then
    return nil
  end
  local made, amount
  local fitted = room.attempt(player, function()
    local passed = skill.try(player, recipe) or recipe.certain
    local times = passed and recipe.batch and affords(player, recipe) or 1
    for _, need in ipairs(recipe.needs) do
      local used = passed and need.count * times or math.ceil(need.count / 2)
      assert(player:take(need.template, used), "the materials are gone")
    end
    if not passed then
      return player:tell("You fail, and spoil some of the materials.")
    end
    amount = recipe.amount * times
    made = player:give(recipe.result, amount)
    return made ~= nil
  end)
  if not fitted or not made then
    return nil
  end
  player:tell(("You make %s%s."):format(amount > 1 and amount .. " " or "", made.name))
  events.emit("crafted", { player = player, recipe = recipe.id, item = made, amount = amount })
  return made
end

return crafting
