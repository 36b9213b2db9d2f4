-- The packs' crafts and recipes. There may be thousands, so each is read when it is first wanted.

local catalog = require("lib.skills.catalog")
local skill = require("lib.crafting.skill")
local spells = require("lib.magic.catalog")
local stations = require("lib.crafting.stations")

---@class Craft
---@field id string
---@field name string
---@field tool string
---@field skill string?
---@field near string[]?
---@field floor number? the chance of success at a recipe's min
---@field spares string[]? materials that a failure does not spoil
---@field groups string[]? in the window's order
---@field sound integer?

---@class Recipe
---@field id string
---@field result string
---@field amount integer
---@field needs { template: string, count: integer }[]
---@field tool string
---@field near string[]
---@field craft string?
---@field skill string?
---@field min number
---@field max number
---@field floor number?
---@field skills table<string, number>? the least points in other skills
---@field spell string? one that the maker's book must have
---@field mana integer?
---@field spares string[]?
---@field certain boolean?
---@field batch boolean?
---@field sound integer?

---@alias RecipeGroup { name: string, ids: string[] }

local UNGROUPED = "Other"
local FROM_CRAFT = { "tool", "skill", "near", "floor", "spares", "sound" }

local recipes = {
  crafts = {}, ---@type table<string, Craft>
}

data.declare("craft", {
  name = "string", tool = "item", skill = "string?", near = "string[]?", floor = "number?", spares = "item[]?",
  groups = "string[]?", sound = "integer?",
})
data.declare("recipe", {
  result = "item", amount = "integer?", needs = "integer{}", craft = "string?", group = "string?", tool = "item?",
  near = "string[]?", skill = "string?", min = "number?", max = "number?", skills = "number{}?", spell = "string?",
  mana = "integer?", certain = "boolean?", batch = "boolean?", sound = "integer?",
})

for _, entry in ipairs(data.list("craft")) do
  entry.fields.id = entry.id
  recipes.crafts[entry.id] = entry.fields
  local floor = entry.fields.floor or 0
  if floor < 0 or floor >= 1 then
    data.reject(entry, "the floor must be from 0 to below 1", "floor")
  end
end

---@param written table<string, integer>
---@param reject Complaint
---@return { template: string, count: integer }[]
local function read_needs(written, reject)
  local needs = {}
  if not next(written) then
    reject('needs must give a count for each item, as in { "iron_ingot": 3 }', "needs")
  end
  for id, count in pairs(written) do
    local template = item.template(id)
    if not template then
      reject(("no pack has the item %q"):format(id), "needs")
    elseif count < 1 then
      reject(("the count of %s must be a whole number from 1"):format(id), "needs")
    else
      needs[#needs + 1] = { template = template.id, count = count }
    end
  end
  table.sort(needs, function(a, b) return a.template < b.template end)
  return needs
end

---Private: turns an entry into a recipe, and passes each of its mistakes to reject.
---@param entry table
---@param reject Complaint
---@return Recipe
function recipes.read(entry, reject)
  local recipe = entry.fields
  local craft = recipes.crafts[recipe.craft]
  for _, field in ipairs(craft and FROM_CRAFT or {}) do
    recipe[field] = recipe[field] or craft[field]
  end
  recipe.id, recipe.needs = entry.id, read_needs(recipe.needs, reject)
  recipe.near, recipe.amount = recipe.near or {}, recipe.amount or 1
  skill.read(recipe, reject)
  if recipe.craft and not craft then
    reject(("no pack has the craft %q"):format(recipe.craft), "craft")
  elseif not recipe.tool then
    reject("a recipe needs a tool or a craft", "tool")
  end
  if recipe.amount < 1 then
    reject("the amount must be 1 or more", "amount")
  end
  if recipe.spell and not spells.by_id[recipe.spell] then
    reject(("no pack has the spell %q"):format(recipe.spell), "spell")
  end
  for id in pairs(recipe.skills or {}) do
    if not catalog.by_id[id] then
      reject(("there is no skill %q"):format(id), "skills")
    end
  end
  for _, id in ipairs(recipe.near) do
    if not stations.by_id[id] then
      reject(("no pack has the station %q"):format(id), "near")
    end
  end
  return recipe
end

---@type table<string, Recipe|false>
local read = {}

---The recipe with an id. One with a mistake is logged, and counts as missing.
---@param id string
---@return Recipe?
function recipes.get(id)
  local entry = read[id] == nil and data.get("recipe", id)
  if entry then
    local sound = true
    local recipe = recipes.read(entry, function(message)
      sound = false
      log.warn(("%s:%d: the recipe %s is left out: %s"):format(entry.file, entry.line, entry.id, message))
    end)
    read[id] = sound and recipe
  end
  return read[id] or nil
end

---@type table<string, RecipeGroup[]>
local by_tool = {}

---The craft that a tool is for, if any.
---@param tool string a template
---@return Craft?
function recipes.craft_of(tool)
  for _, id in ipairs(data.ids("craft")) do
    if recipes.crafts[id].tool == tool then
      return recipes.crafts[id]
    end
  end
end

---The ids of the recipes that name a tool, in groups. It reads no recipe.
---@param tool string a template
---@return RecipeGroup[]
function recipes.groups(tool)
  if by_tool[tool] then
    return by_tool[tool]
  end
  local tools, crafts = data.values("recipe", "tool"), data.values("recipe", "craft")
  local names, own = data.values("recipe", "group"), recipes.craft_of(tool)
  local order, ids = { unpack(own and own.groups or {}) }, {}
  for _, name in ipairs(order) do
    ids[name] = {}
  end
  for _, id in ipairs(data.ids("recipe")) do
    local craft = recipes.crafts[crafts[id]]
    if (tools[id] or craft and craft.tool) == tool then
      local name = names[id] or UNGROUPED
      if not ids[name] then
        order[#order + 1], ids[name] = name, {}
      end
      table.insert(ids[name], id)
    end
  end
  local groups = {}
  for _, name in ipairs(order) do
    groups[#groups + 1] = ids[name][1] and { name = name, ids = ids[name] } or nil
  end
  by_tool[tool] = groups
  return groups
end

return recipes
