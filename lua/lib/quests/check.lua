-- Finds mistakes in quests and dialogues as the scripts load, so that `moongate check` reports them.

local book = require("lib.quests.book")
local record = require("lib.quests.record")
local shape = require("lib.quests.shape")

local text, some, list, object = shape.text, shape.some, shape.list, shape.object

local an_item, a_mobile = shape.id("item", item.template), shape.id("mobile", mobile.template)
local a_quest = shape.id("quest", function(id) return data.get("quest", id) end)
local goods = shape.map(an_item, shape.count)

local tests = {
  done = some(a_quest), active = some(a_quest), ready = some(a_quest),
  flag = some(text), level = shape.count, has = goods,
}
local conditions = object(tests)
tests["not"] = conditions

local objective = object({
  kill = some(a_mobile), talk = some(a_mobile), collect = an_item, use = some(an_item), craft = some(an_item),
  reach = some(shape.id("region", region.get)),
  count = shape.count, text = text, says = text, keep = shape.flag, from = some(a_mobile),
}, function(written)
  local kinds = 0
  for _, kind in ipairs(book.KINDS) do
    kinds = kinds + (written[kind] and 1 or 0)
  end
  return kinds ~= 1 and "needs exactly one of " .. table.concat(book.KINDS, ", ") or nil
end)

local QUEST = {
  requires = conditions,
  rewards = goods,
  stages = list(object({ text = text, give = goods, objectives = list(objective) }, function(stage)
    return not (stage.text and stage.objectives) and "needs text and objectives" or nil
  end)),
}

---@param nodes any a dialogue's, as they were written
---@return table<string, Check>
local function dialogue_fields(nodes)
  local a_node = shape.id("node", function(name) return type(nodes) == "table" and nodes[name] end)
  local option = object({
    text = text, when = conditions, next = a_node, offer = a_quest,
    give = goods, take = goods, set = some(text), clear = some(text),
  }, function(written)
    return not (written.text or written.offer) and "needs text or an offer"
      or written.offer and written.take and "cannot both offer and take" or nil
  end)
  local node = object({ text = text, when = conditions, options = list(option) }, function(written)
    return not written.text and "needs text" or nil
  end)
  return { start = some(a_node), nodes = shape.map(text, node) }
end

---The dialogues that mobile templates have, by id in lower case.
---@return table<string, boolean>
local function spoken()
  local ids = {}
  for _, id in ipairs(mobile.templates()) do
    local template = mobile.template(id) --[[@as MobileTemplate]]
    local name = template.params.dialogue
    if name and not data.get("dialogue", name) then
      data.reject({ type = "mobile", id = id }, ("params.dialogue: there is no dialogue %q"):format(name))
    elseif name then
      ids[spelling.fold(name)] = true
    end
  end
  return ids
end

---Warns of the nodes that no path leads to, and returns the quests that the others offer.
---@param entry table a sound dialogue
---@return string[]
local function explore(entry)
  local nodes, seen, queue, offers = entry.fields.nodes, {}, {}, {}
  local function reach(name)
    if name and not seen[name] then
      seen[name], queue[#queue + 1] = true, name
    end
  end
  for _, name in ipairs(book.list(entry.fields.start)) do
    reach(name)
    if not nodes[name].when then
      break -- It always holds, so later starts are never tried.
    end
  end
  for _, name in ipairs(queue) do -- which grows meanwhile
    for _, option in ipairs(nodes[name].options or {}) do
      offers[#offers + 1] = option.offer
      reach(option.next)
    end
  end
  for _, name in ipairs(book.keys(nodes)) do
    if not seen[name] then
      data.warn(entry, ("node %q is unreachable"):format(name), "nodes")
    end
  end
  return offers
end

---Does every quest as soon as it can be done, and counts for each the required ones that never could be.
---@param entries table[] sound quests
---@return table<string, integer>
local function unmet(entries)
  local counts, followers, done = {}, {}, {}
  for _, entry in ipairs(entries) do
    local required = book.list((entry.fields.requires or {}).done)
    counts[entry.id] = #required
    for _, id in ipairs(required) do
      id = book.resolve(id).id
      followers[id] = followers[id] or {}
      table.insert(followers[id], entry.id)
    end
    if #required == 0 then
      done[#done + 1] = entry.id
    end
  end
  for _, id in ipairs(done) do -- which grows meanwhile
    for _, follower in ipairs(followers[id] or {}) do
      counts[follower] = counts[follower] - 1
      if counts[follower] == 0 then
        done[#done + 1] = follower
      end
    end
  end
  return counts
end

---Warns of what would leave a sound quest impossible to start or to finish.
---@param entry table
---@param offered table<string, boolean>
local function playable(entry, offered)
  local quest = book.quest(entry.id) --[[@as Quest]]
  local function must_talk(id, field)
    if not mobile.template(id).params.dialogue then
      data.warn(entry, ("players cannot talk to %q, which has no params.dialogue"):format(id), field)
    end
  end
  if not offered[spelling.fold(quest.id)] and not entry.fields.scripted then
    data.warn(entry, 'nobody offers this quest; if a script starts it, say "scripted": true')
  end
  if quest.ends_at then
    must_talk(quest.ends_at, "ends_at")
  elseif quest.choices then
    data.reject(entry, "choices need an ends_at, where the player picks one", "choices")
  end
  for number, stage in ipairs(quest.stages) do
    local keys = {}
    for _, each in ipairs(stage.objectives) do
      local key = record.key(each)
      if keys[key] then
        data.reject(entry, ("stages[%d] has %q twice; use a count"):format(number, key), "stages")
      end
      keys[key] = true
      for _, id in ipairs(each.kind == "talk" and each.targets or {}) do
        must_talk(id, "stages")
      end
    end
  end
end

return function()
  local sound, offered, in_use = true, {}, spoken()
  for _, entry in ipairs(data.list("dialogue")) do
    if not shape.verify(entry, dialogue_fields(entry.fields.nodes)) then
      sound = false
    elseif in_use[spelling.fold(entry.id)] then
      for _, id in ipairs(explore(entry)) do
        offered[spelling.fold(id)] = true
      end
    else
      data.warn(entry, "no mobile has this dialogue in its params")
    end
  end
  local entries = data.list("quest")
  for _, entry in ipairs(entries) do
    sound = shape.verify(entry, QUEST) and sound
  end
  if not sound then
    return
  end
  local blocked = unmet(entries)
  for _, entry in ipairs(entries) do
    playable(entry, offered)
    if blocked[entry.id] > 0 then
      data.warn(entry, "it can never start, since it, or a quest before it, requires itself to be done", "requires")
    end
  end
end
