-- Single placed things, and how each is written: as a point of the pack's own entry, or as a patch of another's.

local draft = require("lib.build.draft")
local looks = require("lib.build.looks")

---@class BuildPiece
---@field x integer
---@field y integer
---@field z integer
---@field map integer
---@field look BuildLook
---@field placed Placement? what it was read from
---@field item Item?

local pieces = {}

local BLOCK = 32 -- things that look alike share an entry within a square of this many tiles
local MOST_POINTS = 1000

---@param place Place
---@return integer[]
function pieces.point(place)
  return { place.x, place.y, place.z }
end

---@param point table as a file has it
---@param place Place
---@return boolean
local function is_at(point, place)
  return (point[1] or point.x) == place.x
    and (point[2] or point.y) == place.y
    and (point[3] or point.z or place.z) == place.z
end

---The piece that an item is, or nil if no pack has placed it.
---@param thing Item|Mobile
---@return BuildPiece?
function pieces.of(thing)
  local placed = thing.is_item and thing.placed
  if placed then
    local entry = placed.type ~= "map" and pack.entry(placed.type, placed.id)
    local look = entry and looks.with(entry.fields) or { item = thing.template.id }
    return { look = look, placed = placed, item = thing, x = placed.x, y = placed.y, z = placed.z, map = placed.map }
  end
end

---@param piece BuildPiece
---@return boolean
function pieces.is_teleporter(piece)
  return piece.placed ~= nil and piece.placed.type == "teleporter"
end

---@param all BuildPiece[]
---@return string
function pieces.describe(all)
  local one = all[1]
  return #all > 1 and #all .. " things"
    or ("%s at %d, %d"):format(one.item and one.item.name or looks.name(one.look), one.x, one.y)
end

---Why the caller may not move or remove one of these, or nil.
---@param ctx CommandContext
---@param all BuildPiece[]
---@return string?
function pieces.refusal(ctx, all)
  for _, piece in ipairs(all) do
    local thing = assert(piece.item)
    if thing.deleted then
      return "It has been changed meanwhile. Pick it again."
    elseif #thing.contents > 0 then
      return ("Empty %s first."):format(pieces.describe { piece })
    elseif not ctx.cheats and (thing.footprint or looks.is_stocked(thing)) then
      return ("Changing %s needs cheats, since it would be made anew with all that it gives."):format(
        pieces.describe { piece }
      )
    end
  end
end

---The pack's entry for things that look like a piece and are near it, with the set of its points.
---@param d BuildDraft
---@param piece BuildPiece
---@return { points: table[], has: table<string, boolean> }
local function entry_for(d, piece)
  local name = ("%s %d %d"):format(
    looks.name(piece.look):sub(1, 30),
    piece.x - piece.x % BLOCK,
    piece.y - piece.y % BLOCK
  )
  for n = 1, math.huge do
    local id = draft.id(name, n)
    local change = d:change("decoration", id)
    if not change.after and not pack.entry("decoration", id) then
      change.after = looks.with(piece.look)
      d:set("decoration", id, { type = "decoration", id = id, map = piece.map, points = {} })
    end
    local entry = change.after
    if
      entry
      and not entry.patch
      and not entry["+without"]
      and entry.map == piece.map
      and entry.points
      and #entry.points < MOST_POINTS
      and draft.same(looks.with(entry), piece.look)
    then
      local has = {}
      for _, point in ipairs(entry.points) do
        has[table.concat(point, " ")] = true
      end
      return { points = entry.points, has = has }
    end
  end
  error("unreachable")
end

---Adds pieces to a draft, but none where its like already is.
---@param d BuildDraft
---@param all BuildPiece[]
---@return string? refusal
function pieces.put(d, all)
  local entries, names = {}, {}
  for _, piece in ipairs(all) do
    local map, point = terrain.map(piece.map), pieces.point(piece)
    if
      not map
      or math.min(piece.x, piece.y) < 0
      or piece.x >= map.width
      or piece.y >= map.height
      or math.abs(piece.z) > 127
    then
      return ("%d, %d, %d is off the map."):format(piece.x, piece.y, piece.z)
    end
    names[piece.look] = names[piece.look] or json.encode(piece.look)
    local key = ("%s %d %d"):format(names[piece.look], math.floor(piece.x / BLOCK), math.floor(piece.y / BLOCK))
    if not entries[key] or #entries[key].points >= MOST_POINTS then
      entries[key] = entry_for(d, piece)
    end
    local entry, text = entries[key], table.concat(point, " ")
    if not entry.has[text] then
      entry.has[text] = true
      table.insert(entry.points, point)
    end
  end
end

---Takes pieces out of a draft. A teleporter goes with its other end.
---@param d BuildDraft
---@param all BuildPiece[]
function pieces.take(d, all)
  local going = {}
  for _, piece in ipairs(all) do
    local placed = assert(piece.placed)
    if pieces.is_teleporter(piece) then
      d:remove(placed.type, placed.id)
    else
      local entry = d:open(placed.type, placed.id)
      going[entry] = going[entry] or {}
      going[entry][table.concat(pieces.point(piece), " ")] = piece
    end
  end
  for entry, by_point in pairs(going) do
    if entry.points and not entry.patch and type(entry.map) ~= "table" then
      local left = {}
      for _, point in ipairs(entry.points) do
        local text = type(point) == "table" and table.concat(point, " ") or ""
        left[#left + 1] = not by_point[text] and point or nil
        by_point[text] = nil
      end
      entry.points = left
    end
  end
  -- What is left is another pack's, or was written by hand in another form.
  for _, piece in ipairs(all) do
    local entry = not pieces.is_teleporter(piece) and d:open(piece.placed.type, piece.placed.id)
    if entry and going[entry][table.concat(pieces.point(piece), " ")] then
      entry["+without"] = entry["+without"] or {}
      table.insert(
        entry["+without"],
        { at = pieces.point(piece), map = piece.map, item = entry.type == "map" and piece.look.item or nil }
      )
    end
  end
end

---@param d BuildDraft
---@param old BuildPiece
---@param new BuildPiece
local function alter_teleporter(d, old, new)
  local id = old.placed.id
  local written = assert(pack.entry("teleporter", id)).fields
  local leads = old.item:param("to")
  local is_far_end = written.back and is_at(written.to, old) and is_at(written.from, leads)
  if not is_at(pieces.point(new), old) then
    d:set("teleporter", id, { [is_far_end and "to" or "from"] = pieces.point(new) })
  end
  for _, name in ipairs { "graphic", "hue", "name", "params" } do
    if new.look[name] ~= old.look[name] then
      d:set("teleporter", id, { [name] = new.look[name] or 0 })
    end
  end
end

---Moves or restyles pieces, as one edit. It waits.
---@param ctx CommandContext
---@param verb string such as "nudge"
---@param all BuildPiece[]
---@param alter fun(copy: BuildPiece) changes a copy of each
---@return boolean done
function pieces.alter(ctx, verb, all, alter)
  return draft.edit(ctx, verb .. " " .. pieces.describe(all), function(d)
    local refusal, olds, news = pieces.refusal(ctx, all), {}, {}
    for _, old in ipairs(refusal and {} or all) do
      local new = { look = looks.with(old.look), x = old.x, y = old.y, z = old.z, map = old.map }
      alter(new)
      if not ctx.cheats and looks.graphic(new.look) ~= looks.graphic(old.look) then -- it may now be a vein of ore
        local keeps_working = looks.is_door(old.look) or pieces.is_teleporter(old)
        new.look = keeps_working and looks.without_rewards(new.look) or looks.permitted(ctx, new.look)
      end
      if pieces.is_teleporter(old) then
        alter_teleporter(d, old, new)
      elseif not is_at(pieces.point(new), old) or not draft.same(new.look, old.look) then
        olds[#olds + 1], news[#news + 1] = old, new
      end
    end
    pieces.take(d, olds)
    return refusal or pieces.put(d, news)
  end)
end

---Changes the name, hue, graphic, x, y or z of an item that a pack has placed, which is then made anew. It waits.
---@param ctx CommandContext
---@param thing Item
---@param fields table
---@return boolean done
function pieces.change(ctx, thing, fields)
  return pieces.alter(ctx, "change", { (assert(pieces.of(thing))) }, function(piece)
    piece.x, piece.y, piece.z = fields.x or piece.x, fields.y or piece.y, fields.z or piece.z
    piece.look = looks.with(piece.look, {
      name = fields.name,
      hue = fields.hue ~= 0 and fields.hue,
      graphic = fields.graphic and looks.hex(fields.graphic),
    })
  end)
end

return pieces
