-- Finds recipes that nobody can make, and ways to make money from nothing.

local recipes = require("lib.crafting.recipes")
local sources = require("lib.economy.sources")

-- Recipes that multiply their own materials lower each other's costs for ever.
local MOST_PASSES = 100
local ROUNDING = 1e-9

---@alias Finding { entry: table, field: string, message: string }

local economy = {}

---The items that some chain of sources leads to.
---@param all Source[]
---@return table<string, boolean>
function economy.obtainable(all)
  local has = {}
  repeat
    local grew = false
    for _, source in ipairs(all) do
      local ready = not has[source.gives] and (not source.tool or has[source.tool])
      for _, need in ipairs(ready and source.takes or {}) do
        ready = ready and has[need.template]
      end
      if ready then
        has[source.gives], grew = true, true
      end
    end
  until not grew
  return has
end

---@param source Source
---@param costs table<string, number>
---@return number
local function cost_of(source, costs)
  local sum = source.takes and 0 or math.huge
  for _, need in ipairs(source.takes or {}) do
    sum = costs[need.template] and sum + need.count * costs[need.template] or math.huge
  end
  return sum
end

---The least that each item costs in a currency, for a maker who never fails, and the source that it then comes from.
---@param all Source[]
---@param currency string
---@return table<string, number>
---@return table<string, Source>
function economy.costs(all, currency)
  local costs, cheapest = { [currency] = 1 }, {}
  for _ = 1, MOST_PASSES do
    local fell = false
    for _, source in ipairs(all) do
      local whole = cost_of(source, costs)
      local cost, known = whole / (source.amount or 1), costs[source.gives]
      if whole < math.huge and source.gives ~= currency and (not known or cost < known - ROUNDING) then
        costs[source.gives], cheapest[source.gives], fell = cost, source, true
      end
    end
    if not fell then
      break
    end
  end
  return costs, cheapest
end

---@param source Source?
---@param cheapest table<string, Source>
---@param steps table a list of steps, and a set of the sources in it
---@return string[]
local function steps_to(source, cheapest, steps)
  if source and not steps[source] then
    steps[source] = true
    for _, need in ipairs(source.takes) do
      steps_to(cheapest[need.template], cheapest, steps)
    end
    steps[#steps + 1] = source.how
  end
  return steps
end

---Finds each sale that pays more than its goods can be had for.
---@param all Source[]
---@param currency string
---@return Finding[]
function economy.loops(all, currency)
  local costs, cheapest = economy.costs(all, currency)
  local found = {}
  for _, source in ipairs(all) do
    local cost, pay = cost_of(source, costs), source.amount or 1
    if source.gives == currency and source.entry and cost < pay - ROUNDING then
      local message = ("this makes %s from nothing: %s. That costs %.4g and pays %d"):format(
        currency, table.concat(steps_to(source, cheapest, {}), ", then "), cost, pay)
      found[#found + 1] = { entry = source.entry, field = source.field, message = message }
    end
  end
  return found
end

---Finds each material and tool of a recipe that no source gives.
---@param all Source[]
---@return Finding[]
function economy.dead_ends(all)
  local has, found = economy.obtainable(all), {}
  local message = "nobody can get %s, which the recipe %s needs: no shop, loot, resource, quest or recipe leads to it. "
    .. 'If a script hands it out, give it the param "obtainable"'
  for _, source in ipairs(all) do
    if source.entry and source.entry.type == "recipe" then
      for _, need in ipairs { { template = source.tool }, unpack(source.takes) } do
        found[#found + 1] = not has[need.template] and {
          entry = source.entry, field = need.count and "needs" or "tool",
          message = message:format(need.template, source.entry.id),
        } or nil
      end
    end
  end
  return found
end

---Reads every recipe, and returns their mistakes. If there are none, it returns the faults of the economy too.
---@return Finding[] mistakes
---@return Finding[] faults
function economy.audit()
  local all, mistakes = sources.list(), {}
  for _, entry in ipairs(data.list("recipe")) do
    local recipe = recipes.read(entry, function(message, field)
      mistakes[#mistakes + 1] = { entry = entry, field = field, message = message }
    end)
    all[#all + 1] = {
      gives = recipe.result, amount = recipe.amount, takes = recipe.needs, tool = recipe.tool,
      how = "make " .. recipe.result, entry = entry, field = "result",
    }
  end
  if #mistakes > 0 then
    return mistakes, {}
  end
  local faults, currencies = economy.dead_ends(all), { gold = true }
  for _, id in pairs(data.values("vendor", "currency")) do
    currencies[id] = true
  end
  for currency in pairs(currencies) do
    for _, loop in ipairs(economy.loops(all, currency)) do
      faults[#faults + 1] = loop
    end
  end
  return mistakes, faults
end

return economy
