-- The packs' quests and dialogues, read once for each load.

---@alias Conditions table<string, any>
---@alias Goods table<string, integer> counts by item template

---@class Objective
---@field kind string
---@field targets string[] any one of them counts
---@field count integer
---@field text string
---@field says string? what the NPC of a talk objective tells the player
---@field keep boolean? collected items stay with the player
---@field from string[] creatures whose corpses hold the item to collect, while it is wanted

---@class QuestStage
---@field text string
---@field give Goods?
---@field objectives Objective[]

---@class Quest
---@field id string
---@field name string
---@field offer string?
---@field thanks string?
---@field requires Conditions?
---@field daily boolean?
---@field ends_at string?
---@field exp integer?
---@field rewards Goods?
---@field choices string[]?
---@field stages QuestStage[]

local book = { KINDS = { "kill", "collect", "talk", "reach", "use", "craft" } }

---Private: content may give one value where a list is allowed.
---@param value any
---@return any[]
function book.list(value)
  return type(value) == "table" and value or { value }
end

---Private: a map's keys, sorted.
---@param map table<string, any>?
---@return string[]
function book.keys(map)
  local keys = {}
  for key in pairs(map or {}) do
    keys[#keys + 1] = key
  end
  table.sort(keys)
  return keys
end

local COUNTS = { count = true, level = true }
local GOODS = { rewards = true, give = true, take = true, has = true }
local BOOLEANS = { ["true"] = true, ["false"] = false }

---Private: reads the numbers and booleans that an entry has in quotes, as the host does for its own fields.
---@param fields table changed in place
---@return table
function book.unquote(fields)
  for key, value in pairs(fields) do
    if type(value) == "table" then
      for name, inner in pairs(value) do
        if GOODS[key] then
          value[name] = tonumber(inner) or inner
        elseif key == "nodes" and type(inner) == "table" then -- a node may have any name
          book.unquote(inner)
        end
      end
      if not GOODS[key] and key ~= "nodes" then
        book.unquote(value)
      end
    elseif COUNTS[key] then
      fields[key] = tonumber(value) or value
    elseif key == "keep" and BOOLEANS[value] ~= nil then
      fields[key] = BOOLEANS[value]
    end
  end
  return fields
end

---@param written table
---@return Objective
local function objective(written)
  for _, kind in ipairs(book.KINDS) do
    if written[kind] then
      written.kind, written.targets = kind, book.list(written[kind])
    end
  end
  written.count, written.from = written.count or 1, book.list(written.from)
  written.text = written.text or (written.kind .. " " .. written.targets[1]):gsub("_", " "):gsub("^%l", string.upper)
  return written
end

---@type table<string, Quest>
local quests = {}

---The quest of an id, or nil.
---@param id string
---@return Quest?
function book.quest(id)
  local entry = not quests[id] and data.get("quest", id)
  if entry then
    local quest = book.unquote(entry.fields)
    quest.id = entry.id
    for _, stage in ipairs(quest.stages) do
      for i, written in ipairs(stage.objectives) do
        stage.objectives[i] = objective(written)
      end
    end
    quests[id] = quest
  end
  return quests[id]
end

---Private: takes a quest or its id, and raises an error if there is none.
---@param quest Quest|string a quest, or its id
---@return Quest
function book.resolve(quest)
  if type(quest) == "table" then
    return quest
  end
  return type(quest) == "string" and book.quest(quest) or error(("there is no quest %q"):format(tostring(quest)), 3)
end

---The ids of all quests.
---@return string[]
function book.quest_ids()
  return data.ids("quest")
end

---An item's name as a quest shows it, with its count.
---@param template string
---@param count integer?
---@return string
function book.item_name(template, count)
  local name = item.template(template).name
  return (count or 1) > 1 and ("%d x %s"):format(count, (name:gsub("^an? ", ""))) or name
end

return book
