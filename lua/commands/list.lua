local lists = require("lib.lists")

local PER_LINE, MOST = 6, 120

---@param entries { id: string }[]
---@return string[]
local function ids(entries)
  local list = {}
  for i, entry in ipairs(entries) do
    list[i] = entry.id
  end
  return list
end

lists.add("items", item.templates)
lists.add("mobiles", mobile.templates)
lists.add("loot", loot.tables)
lists.add("regions", region.ids)
lists.add("temperaments", ai.temperaments)
lists.add("events", inspect.events)
lists.add("places", function()
  return ids(region.locations())
end)

---Each type of pack data is a kind too, in the plural.
---@return string[] kinds
---@return table<string, string> types by kind
local function kinds()
  local all, types, taken = lists.kinds(), {}, {}
  for _, kind in ipairs(all) do
    taken[kind] = true
  end
  for _, name in ipairs(data.types()) do
    local kind = name:gsub("s?$", "s", 1)
    if not taken[kind] then
      all[#all + 1], types[kind] = kind, name
    end
  end
  table.sort(all)
  return all, types
end

---@param ctx CommandContext
---@param names string[]
local function show(ctx, names)
  local last = math.min(#names, MOST)
  for first = 1, last, PER_LINE do
    ctx:reply(table.concat(names, ", ", first, math.min(first + PER_LINE - 1, last)))
  end
  if #names > MOST then
    ctx:reply(("And %d more. Add a filter."):format(#names - MOST))
  end
end

command.register {
  name = "list",
  help = "Lists the ids of items, mobiles, places, quests and so on, or those with some text.",
  cheat = true,
  args = {
    {
      name = "kind",
      optional = true,
      choices_from = function()
        return (kinds())
      end,
    },
    { name = "filter", type = "text", default = "" },
  },
  ---@param kind? string
  ---@param filter string
  run = function(ctx, kind, filter)
    local all, types = kinds()
    if not kind then
      ctx:reply("Usage: .list <kind> [filter]. The kinds are:")
      return show(ctx, all)
    end
    local names, found = lists.names(kind) or data.ids(types[kind]), {}
    local wanted = spelling.fold(filter):gsub(" ", "_")
    for _, name in ipairs(names) do
      if spelling.fold(name):gsub(" ", "_"):find(wanted, 1, true) then
        found[#found + 1] = name
      end
    end
    table.sort(found)
    ctx:reply(("%d of %d %s%s"):format(#found, #names, kind, #found > 0 and ":" or "."))
    show(ctx, found)
  end,
}
