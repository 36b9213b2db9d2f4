-- Coloured ores, and the odd things that turn up in place of the usual yield.

local gathering = require("lib.gathering")
local skills = require("lib.skills")
local sources = require("lib.economy.sources")

local YIELD = pack.setting("vein_yield")
local VEIN = "classic.vein"

data.declare("vein", { resource = "string", item = "item", share = "number", min = "number?" })
data.declare("find", { resource = "string", item = "item", chance = "number", min = "number?" })

---@param kind string
---@return table<string, table[]> the fields of its entries, by resource
local function by_resource(kind)
  local found = {}
  for _, entry in ipairs(data.list(kind)) do
    local id = entry.fields.resource
    if not gathering.by_id[id] then
      data.reject(entry, ("no pack has the resource %q"):format(id), "resource")
    end
    found[id] = found[id] or {}
    table.insert(found[id], entry.fields)
  end
  return found
end

local veins, finds = by_resource("vein"), by_resource("find")

-- The timer only remembers a patch's vein. When the patch has grown back, it gets another.
timer.define(VEIN, function() end)

---@param e GatherEvent
---@return string the template that the patch's vein yields
local function vein_item(e)
  local known = timer.find(VEIN, e.patch)
  if known then
    return known.args[1]
  end
  local id, roll = e.yields, math.random()
  for _, vein in ipairs(veins[e.resource]) do
    id = roll >= 0 and roll < vein.share and vein.item or id
    roll = roll - vein.share
  end
  timer.start { handler = VEIN, key = e.patch, after = gathering.by_id[e.resource].regrows, args = { id } }
  return id
end

---@param e GatherEvent
events.on("gather", function(e)
  local skill = gathering.by_id[e.resource].skill
  local points = skill and skills.get(e.player, skill) or math.huge
  local here = veins[e.resource] and vein_item(e)
  for _, vein in ipairs(veins[e.resource] or {}) do
    if vein.item == here and points >= (vein.min or 0) and dice.chance(YIELD) then
      e.yields = vein.item
    end
  end
  for _, find in ipairs(finds[e.resource] or {}) do
    if points >= (find.min or 0) and dice.chance(find.chance) then
      e.yields, e.amount = find.item, 1
      break
    end
  end
end, { id = "classic.veins" })

local list = sources.list
function sources.list()
  local found = list()
  for _, resource in ipairs(gathering.resources) do
    for _, extras in ipairs { veins[resource.id] or {}, finds[resource.id] or {} } do
      for _, extra in ipairs(extras) do
        found[#found + 1] = { gives = extra.item, tool = resource.tool }
      end
    end
  end
  return found
end
