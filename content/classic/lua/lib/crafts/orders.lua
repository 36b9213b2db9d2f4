-- Bulk orders: what they ask for, what counts toward them, and what they pay.

local formulas = require("lib.crafts.formulas")
local materials = require("lib.crafts.materials")
local recipes = require("lib.crafting.recipes")
local skill = require("lib.crafting.skill")
local skills = require("lib.skills")

---@class BulkOrder
---@field craft string
---@field count integer how many of each line it asks for
---@field exceptional boolean?
---@field material string?
---@field lines { item: string, worth: number, have: integer }[] worth is that of the materials for one

local COUNTS = { 10, 15, 20 }
local EXPERT = 70 -- from this skill, orders may be large, exceptional or of a rare material
local LARGE_CHANCE, EXCEPTIONAL_CHANCE, RARE_CHANCE = 0.1, 0.4, 0.5
local MOST_LINES = 4

local orders = {}

data.declare("bulk_material", { gold = "number" })
data.declare("bulk_reward", { craft = "string", item = "item", points = "integer" })
data.declare_params("item", { bulk_order = "any: what a bulk order asks for, and how far it has been filled" })

---@type table<string, number>
local gold_for = {}
for _, entry in ipairs(data.list("bulk_material")) do
  if not item.template(entry.id) then
    data.reject(entry, ("a bulk material has the id of its item, and no pack has the item %q"):format(entry.id))
  end
  gold_for[entry.id] = entry.fields.gold
end

---The recipes of a craft that a player may be asked for, in their groups.
---@param player Mobile
---@param craft Craft
---@return Recipe[][]
local function candidates(player, craft)
  local groups = {}
  for _, group in ipairs(recipes.groups(craft.tool)) do
    local able = {}
    for _, id in ipairs(group.ids) do
      local recipe = recipes.get(id)
      local template = recipe and item.template(recipe.result)
      local single = template and not (template.stackable or template.container)
      if recipe and single and skill.chance(player, recipe) > 0 then
        able[#able + 1] = recipe
      end
    end
    groups[#groups + 1] = able[1] and able or nil
  end
  return groups
end

---Makes up an order that a player is able to fill, or returns nil if they can make nothing yet.
---@param player Mobile
---@param craft Craft
---@return BulkOrder?
function orders.draw(player, craft)
  local groups, points = candidates(player, craft), skills.get(player, craft.skill)
  if #groups == 0 then
    return nil
  end
  local group, expert = dice.pick(groups), points >= EXPERT
  local rare = expert and materials.of(craft.id)[1] and dice.chance(RARE_CHANCE) and dice.pick(materials.of(craft.id))
  rare = rare and rare.min <= points and rare
  local exceptional, lines = expert and dice.chance(EXCEPTIONAL_CHANCE), {}
  for i = 1, expert and dice.chance(LARGE_CHANCE) and math.min(#group, MOST_LINES) or 1 do
    local recipe, worth = table.remove(group, dice.between(1, #group)), 0
    for _, need in ipairs(recipe.needs) do
      worth = worth + need.count * (gold_for[need.template] or 0)
    end
    lines[i] = { item = recipe.result, worth = worth, have = 0 }
    exceptional = exceptional and formulas.exceptional(skill.chance(player, recipe), points) > 0
    rare = rare and materials.suits(rare, recipe) and rare
  end
  return {
    craft = craft.id, count = dice.pick(COUNTS), lines = lines, exceptional = exceptional or nil,
    material = rare and rare.material or nil,
  }
end

---An order in words, a line for each thing.
---@param order BulkOrder
---@return string[]
function orders.describe(order)
  local text = {}
  for i, line in ipairs(order.lines) do
    local template = item.template(line.item)
    text[i] = ("%s: %d of %d"):format(template and template.name or line.item, line.have, order.count)
  end
  text[#text + 1] = order.exceptional and "All must be exceptional." or nil
  text[#text + 1] = order.material and ("The material must be %s."):format((order.material:gsub("_", " "))) or nil
  return text
end

---Uses a thing up toward an order, and returns whether the order wanted it. Bought and looted things do not count.
---@param order BulkOrder
---@param thing Item
---@return boolean
function orders.add(order, thing)
  if not thing.vars.handmade or (thing:param("material") or nil) ~= order.material
    or order.exceptional and thing:param("quality") ~= "exceptional" then
    return false
  end
  for _, line in ipairs(order.lines) do
    if line.item == thing.template.id and line.have < order.count and thing:delete() then
      line.have = line.have + 1
      return true
    end
  end
  return false
end

---Whether an order has all that it asks for.
---@param order BulkOrder
---@return boolean
function orders.is_filled(order)
  for _, line in ipairs(order.lines) do
    if line.have < order.count then
      return false
    end
  end
  return true
end

---What an order pays: gold, and the best of its craft's rewards that its points reach.
---@param order BulkOrder
---@return integer gold
---@return string? template
function orders.reward(order)
  local rank, worth, best = 0, 0, nil
  for _, substitute in ipairs(materials.of(order.craft)) do
    rank = substitute.material == order.material and substitute.rank or rank
  end
  for _, line in ipairs(order.lines) do
    worth = worth + line.worth * order.count
  end
  local points = formulas.order_points(order, rank)
  for _, entry in ipairs(data.list("bulk_reward")) do
    local reward = entry.fields
    if reward.craft == order.craft and reward.points <= points and (not best or reward.points > best.points) then
      best = reward
    end
  end
  return formulas.order_gold(worth, points, rank), best and best.item
end

return orders
