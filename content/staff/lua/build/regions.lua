-- .region: marking out regions, and editing those of any pack.

local cursor = require("lib.build.cursor")
local draft = require("lib.build.draft")
local editor = require("lib.build.editor")
local jail = require("lib.jail")

---@param area BuildArea
---@return table
local function rectangle(area)
  return { x1 = area.x1, y1 = area.y1, x2 = area.x2, y2 = area.y2 }
end

---@param shown Region
---@param written table
---@return EditorField[]
local function fields_of(shown, written)
  local tracks = type(written.music) == "table" and written.music or { written.music }
  return {
    { row = { field = "name", label = "Name", value = shown.name or "" } },
    {
      row = {
        integer = "darkness",
        label = "Darkness (-1 follows the day)",
        value = shown.darkness or -1,
        min = -1,
        max = 30,
      },
    },
    { row = { field = "weather", label = "Weather, or none", value = tostring(written.weather or "") } },
    {
      row = { field = "music", label = "Music", value = table.concat(tracks, ", ") },
      write = function(text, changes)
        changes.music = {}
        for track in text:gmatch("[^%s,]+") do
          table.insert(changes.music, track)
        end
      end,
    },
    { row = { integer = "priority", label = "Priority", value = shown.priority, min = -1000000000, max = 1000000000 } },
    {
      row = { checkbox = "guarded", label = "Guarded", checked = shown.params.guarded == true },
      write = function(on, changes)
        changes.params = { guarded = on }
      end,
    },
  }
end

---@param ctx CommandContext
---@param id string
local function edit(ctx, id)
  local shown, entry = region.get(id), pack.entry("region", id)
  if not shown or not entry then
    return ctx:refuse("It is gone.")
  elseif (jail.region() or {}).id == id and not command.get("jail", ctx.session) then
    return ctx:refuse("Only those who can use .jail can change the jail.")
  end
  local window = {
    title = "Region " .. id,
    text = ("Of the pack %s."):format(entry.pack),
    buttons = { "Save", "Add an area", "Redraw", "Remove" },
  }
  local button, changes = editor.ask(ctx, window, fields_of(shown, entry.fields))
  if button == "Add an area" or button == "Redraw" then
    local area, old = cursor.area(ctx), entry.fields.area
    if not area then
      return
    elseif area.map ~= shown.map then
      return ctx:refuse("The region is on another map.")
    end
    changes.area = button == "Redraw" and {} or { unpack(old[1] and old or { old }) }
    table.insert(changes.area, rectangle(area))
  end
  if button then
    editor.save(ctx, "region", id, entry.fields, button ~= "Remove" and changes or nil)
  end
end

---The packs' regions with a name or an id, or without one those where the caller stands.
---@param ctx CommandContext
---@param name string?
---@return { label: string, value: string }[]
local function find(ctx, name)
  local found = {}
  for _, each in ipairs(name and region.ids() or region.at(ctx.player)) do
    local r = assert(name and region.get(each --[[@as string]]) or each) --[[@as Region]]
    if not r.fields and (not name or spelling.same(r.id, name) or spelling.same(r.name or "", name)) then
      found[#found + 1] = { label = ("%s (%s)"):format(r.name or "no name", r.id), value = r.id }
    end
  end
  return found
end

command.register {
  name = "region",
  help = "Marks out a region with a new name, or edits the one with that name. Alone, it edits the one here.",
  examples = { "region The Crypt" },
  role = "builder",
  args = { { name = "name", type = "text", optional = true } },
  ---@param name string?
  run = function(ctx, name)
    local found = find(ctx, name)
    if #found > 0 then
      local id = editor.choose(ctx, "Edit which region?", found)
      if id then
        edit(ctx, id)
      end
      return
    elseif not name then
      return ctx:refuse("You are in no region. To make one, type .region and its name.")
    end
    local area = cursor.area(ctx)
    if area then
      local around = region.at { x = area.x1, y = area.y1, z = area.z, map = area.map }[1]
      draft.edit(ctx, "add the region " .. name, function(d)
        d:add(
          "region",
          name,
          { name = name, map = area.map, area = { rectangle(area) }, priority = around and around.priority + 1 }
        )
      end)
    end
  end,
}
