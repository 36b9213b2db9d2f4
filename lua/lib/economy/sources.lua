-- Every way in which the packs' data lets a player come by an item.

local gathering = require("lib.gathering")

---A way to get an item.
---@class Source
---@field gives string a template
---@field amount number? 1 unless given
---@field takes { template: string, count: number }[]? what it uses up; a source without this costs effort, not goods
---@field tool string? a template that it needs and keeps
---@field how string? for messages, such as "buy cloth from weaver_shop"
---@field entry table? the data entry that it comes from
---@field field string? the field of that entry

local sources = {}

data.declare_params("item", { obtainable = "boolean: a script hands it out, which moongate check cannot see" })

---@param found Source[]
---@param ids string[]
local function add_free(found, ids)
  for _, id in ipairs(ids) do
    local template = item.template(id)
    found[#found + 1] = template and { gives = template.id } or nil
  end
end

---Adds what a quest or a dialogue gives, however deep in its fields.
---@param found Source[]
---@param written table
local function add_gifts(found, written)
  for key, value in pairs(written) do
    if type(value) == "table" then
      for id, choice in pairs((key == "give" or key == "rewards" or key == "choices") and value or {}) do
        add_free(found, { tostring(key == "choices" and choice or id) })
      end
      add_gifts(found, value)
    end
  end
end

---@param found Source[]
local function add_drops(found)
  local tables = {}
  for _, id in ipairs(mobile.templates()) do
    for _, name in ipairs(mobile.template(id).loot_tables) do
      tables[name] = true
    end
  end
  for _, id in ipairs(item.templates()) do
    local template = assert(item.template(id))
    for _, name in ipairs(template.loot_tables) do
      tables[name] = true
    end
    add_free(found, template.contents)
    add_free(found, { template.params.obtainable and id or nil })
    if template.params.works_as then
      found[#found + 1] = { gives = template.params.works_as, tool = id }
    end
  end
  for name in pairs(tables) do
    add_free(found, loot.items(name))
  end
end

---@param found Source[]
---@param entry table a vendor
local function add_deals(found, entry)
  local currency = entry.fields.currency or "gold"
  for _, row in ipairs(entry.fields.sells or {}) do
    local id = item.template(row.item).id
    found[#found + 1] = {
      gives = id, takes = { { template = currency, count = assert(tonumber(row.price)) } },
      how = ("buy %s from %s"):format(id, entry.id), entry = entry, field = "sells",
    }
  end
  for _, row in ipairs(entry.fields.buys or {}) do
    local id = item.template(row.item).id
    found[#found + 1] = {
      gives = currency, amount = tonumber(row.price), takes = { { template = id, count = 1 } },
      how = ("sell %s to %s"):format(id, entry.id), entry = entry, field = "buys",
    }
  end
end

---All the sources but recipes. A pack whose scripts have more of them wraps this function.
---@return Source[]
function sources.list()
  local found = {}
  add_free(found, { "gold" })
  add_drops(found)
  for _, resource in ipairs(gathering.resources) do
    found[#found + 1] = { gives = resource.yields, tool = resource.tool }
  end
  for _, entry in ipairs(data.list("vendor")) do
    add_deals(found, entry)
  end
  for _, kind in ipairs { "quest", "dialogue" } do
    for _, entry in ipairs(data.list(kind)) do
      add_gifts(found, entry.fields)
    end
  end
  return found
end

return sources
