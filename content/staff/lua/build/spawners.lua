-- .spawner: making spawners, and editing those of any pack.

local cursor = require("lib.build.cursor")
local editor = require("lib.build.editor")
local pieces = require("lib.build.pieces")
local spawners = require("lib.build.spawners")

local MOST = pack.setting("build_most_spawned")
local NEAR = 18

---@param entry string|table as a file has it
---@return string
local function template_of(entry)
  return type(entry) == "table" and (entry.mobile or entry.item or entry.name) or tostring(entry)
end

---@param written table the spawner's fields
---@return (string|table)[]
local function entries_of(written)
  return type(written.entries) == "table" and written.entries[1] and written.entries or { written.entries }
end

---The row of what it makes. An entry that stays keeps its weight and its limit.
---@param written table
---@return EditorField
local function entries_field(written)
  local ids, old = {}, {}
  for i, entry in ipairs(entries_of(written)) do
    ids[i], old[template_of(entry)] = template_of(entry), entry
  end
  return {
    row = { field = "entries", label = "Makes", value = table.concat(ids, ", "):sub(1, 239) },
    write = function(text, changes)
      changes.entries = {}
      for id in text:gmatch("[^%s,]+") do
        table.insert(changes.entries, old[id] or id)
      end
      return #changes.entries == 0 and "Name at least one creature." or nil
    end,
  }
end

---@param ctx CommandContext
---@param info SpawnerInfo
---@param written table
---@return EditorField[]
local function fields_of(ctx, info, written)
  local least = tostring(written.mindelay or written.maxdelay or spawners.LEAST_DELAY)
  local most = tostring(written.maxdelay or written.mindelay or spawners.MOST_DELAY)
  return {
    { row = { field = "name", label = "Name", value = info.name } },
    entries_field(written),
    {
      row = {
        integer = "count",
        label = "How many",
        value = info.count,
        max = ctx.cheats and 1000000 or math.max(MOST, info.count),
      },
    },
    {
      row = {
        integer = "homeRange",
        label = "Within tiles",
        value = tonumber(written.homerange) or spawners.RANGE,
        max = 32767,
      },
    },
    { row = { field = "minDelay", label = "Least delay", value = least } },
    { row = { field = "maxDelay", label = "Most delay", value = most } },
    ctx.cheats and {
      row = {
        checkbox = "rewards",
        label = "Its creatures give loot and experience",
        checked = not info.params.no_rewards,
      },
      write = function(on, changes)
        changes.params = { no_rewards = not on }
      end,
    } or nil,
  }
end

---Without cheats, a spawner makes only creatures, and none that give rewards once it makes others, more or sooner.
---@param written table
---@param changes table
---@return string? refusal
local function limit(written, changes)
  if not (changes.entries or changes.count or changes.minDelay or changes.maxDelay) then
    return nil
  end
  for _, entry in ipairs(changes.entries or entries_of(written)) do
    local id = template_of(entry)
    if
      not mobile.template(id) and (item.template(id) or changes.entries and type(entry) == "string")
      or type(entry) == "table" and entry.item
    then
      return ("%q is no creature's id. A spawner of items needs cheats."):format(id)
    end
  end
  changes.params = { no_rewards = true }
end

---@param ctx CommandContext
---@param id string
local function edit(ctx, id)
  local info, entry = spawner.get(id), pack.entry("spawner", id)
  if not info or not entry then
    return ctx:refuse("It is gone.")
  end
  local text = ("Of the pack %s, at %d, %d. It has %d of %d."):format(
    entry.pack,
    info.x,
    info.y,
    info.spawned,
    info.count
  )
  if info.params.no_rewards then
    text = text .. " They give no loot or experience."
  elseif not ctx.cheats then
    text = text .. " If you change what it makes, how many or how often, they will give no loot or experience."
  end
  local window = { title = "Spawner " .. id, text = text, buttons = { "Save", "Move", "Remove" } }
  local button, changes = editor.ask(ctx, window, fields_of(ctx, info, entry.fields))
  local refusal = button and not ctx.cheats and limit(entry.fields, changes)
  local bounded = entry.fields.region or entry.fields.bounds or entry.fields.spawnbounds
  if bounded and (button == "Move" or button and changes.homeRange) then
    refusal = "It fills a region or bounds, not a range around it. Change those in its file."
  end
  local at = not refusal and button == "Move" and cursor.place(ctx, "Move it where?")
  if at then
    changes.map, changes.location = at.map, pieces.point(at)
  end
  if refusal then
    ctx:refuse(refusal)
  elseif at or button and button ~= "Move" then
    editor.save(ctx, "spawner", id, entry.fields, button ~= "Remove" and changes or nil)
  end
end

---@param player Mobile
---@return { label: string, value: string }[] the nearest first
local function near(player)
  local found, here = {}, player.place
  for n, id in ipairs(spawner.ids()) do
    local info = spawner.get(id)
    local distance = info and info.map == here.map and math.max(math.abs(info.x - here.x), math.abs(info.y - here.y))
    if info and distance and distance <= NEAR and not info.fields and #found < 200 then
      found[#found + 1] = { label = ("%s, %d tiles away"):format(info.name, distance), value = id, distance = distance }
    end
    if n % 2000 == 0 then
      wait(0)
    end
  end
  table.sort(found, function(a, b)
    return a.distance < b.distance or a.distance == b.distance and a.value < b.value
  end)
  return found
end

command.register {
  name = "spawner",
  help = "Makes a spawner of a creature at a spot that you pick. Alone, it edits one that is near you.",
  examples = { "spawner orc 3", "spawner" },
  role = "builder",
  args = {
    { name = "creature", type = "mobile_template", optional = true },
    { name = "count", type = "integer", default = 1, min = 1, max = 1000000 },
    { name = "range", type = "integer", default = spawners.RANGE, min = 0, max = 1000 },
  },
  ---@param creature string?
  ---@param count integer
  ---@param range integer
  run = function(ctx, creature, count, range)
    if count > MOST and not ctx.cheats then
      return ctx:refuse(("Without cheats, a spawner keeps %d at most."):format(MOST))
    elseif creature then
      local at = cursor.place(ctx, "Put the spawner where?")
      if at then
        spawners.add(ctx, creature, at, { count = count, homeRange = range })
      end
      return
    end
    local found = near(ctx.player)
    if #found == 0 then
      return ctx:refuse(("There is no spawner within %d tiles. Make one with, say, .spawner orc 3."):format(NEAR))
    end
    local id = editor.choose(ctx, "Edit which spawner?", found)
    if id then
      edit(ctx, id)
    end
  end,
}
