-- Changes to the entries of the pack that is being built, gathered so that they are written, and undone, as one.

local history = require("lib.build.history")
local imposed = require("lib.imposed")
local refills = require("lib.build.refills")

local PACK = pack.setting("build_pack")
local TRIES = 20 -- while other builders get their edits in first
local LISTS = { decoration = { "points", "+without" }, map = { "+without" } }

---@class BuildDraft
---@field changes { type: string, id: string, before: table?, after: table? }[]
---@field by_key table<string, table>
local Draft = {}
Draft.__index = Draft

local draft = { PACK = PACK }

---@param kind string
---@param id string
---@return { type: string, id: string, before: table?, after: table? }
function Draft:change(kind, id)
  local key = kind .. "/" .. id
  if not self.by_key[key] then
    self.by_key[key] = { type = kind, id = id, before = pack.built(PACK, kind, id), after = pack.built(PACK, kind, id) }
    table.insert(self.changes, self.by_key[key])
  end
  return self.by_key[key]
end

---The pack's own entry with that id, or else its patch of another's, to be changed in place.
---@param kind string
---@param id string
---@return table
function Draft:open(kind, id)
  local change = self:change(kind, id)
  change.after = change.after or { type = kind, id = id, patch = "optional" }
  return change.after
end

---Replaces some fields of any pack's entry.
---@param kind string
---@param id string
---@param fields table
function Draft:set(kind, id, fields)
  local entry = self:open(kind, id)
  for name, value in pairs(fields) do
    entry[name] = value
  end
end

---Adds an entry, whose id is made from a name.
---@param kind string
---@param name string
---@param fields table
---@return string id
function Draft:add(kind, name, fields)
  local id, n = draft.id(name), 1
  while self:change(kind, id).after or pack.entry(kind, id) do
    n = n + 1
    id = draft.id(name, n)
  end
  fields.type, fields.id = kind, id
  self:change(kind, id).after = fields
  return id
end

---Takes any pack's entry away.
---@param kind string
---@param id string
function Draft:remove(kind, id)
  local change = self:change(kind, id)
  local own = change.before and not change.before.patch
  change.after = not own and { type = kind, id = id, patch = "remove" } or nil
end

---An id begins with the pack's name, so that it clashes with none on another shard.
---@param name string
---@param n? integer tells apart those with one name
---@return string
function draft.id(name, n)
  local id = (PACK .. " " .. name):lower():gsub("[^a-z0-9]+", "_"):gsub("_$", "")
  return n and n > 1 and id .. "_" .. n or id
end

---@param a any
---@param b any
---@return boolean
function draft.same(a, b)
  return a == b or a ~= nil and b ~= nil and json.encode(a) == json.encode(b)
end

---Leaves out empty lists, and returns nil for an entry that then says nothing.
---@param entry table?
---@return table?
local function tidy(entry)
  if not entry or not LISTS[entry.type] then
    return entry
  end
  for _, list in ipairs(LISTS[entry.type]) do
    entry[list] = entry[list] and #entry[list] > 0 and entry[list] or nil
  end
  local fields = 0
  for _ in pairs(entry) do
    fields = fields + 1
  end
  return (entry.points or entry.patch == "remove" or entry.patch and fields > 3) and entry or nil
end

---Why the caller may not build just now, or nil.
---@param ctx CommandContext
---@return string?
local function barred(ctx)
  local player = ctx.session.player
  if ctx.session.role == "player" then
    return "You are no longer staff."
  elseif player and (imposed.get(player, "jailed") or imposed.get(player, "frozen")) then
    return "You cannot build while staff are holding you."
  end
end

---Has fill work out a draft, again if need be, and writes it.
---@param ctx CommandContext
---@param fill fun(d: BuildDraft): string? which returns why it cannot be done
---@return table? data for the history
---@return string? why
---@return boolean? again whether the writing failed, rather than the edit
local function write(ctx, fill)
  local by_region = {}
  for _ = 1, TRIES do
    local d, changes, put, remove = setmetatable({ changes = {}, by_key = {} }, Draft), {}, {}, {}
    local refusal = barred(ctx) or fill(d)
    if refusal then
      return nil, refusal
    end
    for _, change in ipairs(d.changes) do
      change.after = tidy(change.after)
      if not draft.same(change.before, change.after) then
        table.insert(changes, change)
        table.insert(change.after and put or remove, change.after or { type = change.type, id = change.id })
      end
    end
    if #changes == 0 then
      return nil, "That is how it is already."
    end
    local filled = ctx.cheats and {} or refills.affected(changes, by_region)
    local before = refills.members(filled or {})
    local result = filled and pack.edit(PACK, put, remove) or { stale = true }
    if filled and result.ok then
      refills.deny(filled, before)
      draft.warn(ctx, changes, result.warnings)
      return { changes = json.encode(changes) }
    elseif not result.stale then
      return nil, "Nothing was changed: " .. result.error, true
    end
  end
  return nil, "Nothing was changed: the pack is too busy. Try again.", true
end

---Passes on the warnings about what has just been changed.
---@param ctx CommandContext
---@param changes table[]
---@param warnings string[]
function draft.warn(ctx, changes, warnings)
  for _, warning in ipairs(warnings) do
    for _, change in ipairs(changes) do
      if warning:find('"' .. change.id .. '"', 1, true) then
        ctx:reply("Warning: " .. warning .. ".")
      end
    end
  end
end

---Makes an edit that .undo can take back, and tells the caller how it went. It waits.
---@param ctx CommandContext
---@param label string such as "add a chair"
---@param fill fun(d: BuildDraft): string? which changes the draft, or says why it cannot. It may be called again.
---@return boolean done
function draft.edit(ctx, label, fill)
  ctx:acts_on(label)
  local data, why = write(ctx, fill)
  if data then
    history.record(ctx, label, "pack", data)
    ctx:reply(("Done: %s."):format(label))
  else
    ctx:refuse(why --[[@as string]])
  end
  return data ~= nil
end

---The elements of the first list that the second lacks.
---@param list table[]?
---@param other table[]?
---@return table[]
local function beyond(list, other)
  local known, rest = {}, {}
  for _, element in ipairs(other or {}) do
    known[json.encode(element)] = true
  end
  for _, element in ipairs(list or {}) do
    rest[#rest + 1] = not known[json.encode(element)] and element or nil
  end
  return rest
end

---Takes an old change out of an entry. Others may have added to its lists since, or taken from them, but no more.
---@param now { after: table? }
---@param old { type: string, before: table?, after: table? }
---@return boolean
local function revert(now, old)
  if draft.same(now.after, old.after) then
    now.after = old.before
    return true
  end
  local before, after, lists = old.before or {}, old.after or {}, {}
  local entry = now.after or json.decode(json.encode(old.before or old.after))
  for _, name in ipairs(LISTS[old.type] or {}) do
    lists[name] = beyond(now.after and entry[name], beyond(after[name], before[name]))
    for _, element in ipairs(beyond(beyond(before[name], after[name]), lists[name])) do
      table.insert(lists[name], element)
    end
    entry[name], before[name], after[name] = nil, nil, nil
  end
  if
    not next(lists)
    or not draft.same(entry, old.before or old.after)
    or not draft.same(entry, old.after or old.before)
  then
    return false
  end
  for name, list in pairs(lists) do
    entry[name] = list
  end
  now.after = entry
  return true
end

history.define("pack", function(ctx, data)
  return write(ctx, function(d)
    for _, old in ipairs(json.decode(data.changes)) do
      if not revert(d:change(old.type, old.id), old) then
        return ("The %s %s has been changed since."):format(old.type, old.id)
      end
    end
  end)
end)

return draft
