-- .teleporter and .place: the ways to get somewhere.

local cursor = require("lib.build.cursor")
local draft = require("lib.build.draft")
local pieces = require("lib.build.pieces")

local PAD = { graphic = "0x1BC3", name = "a teleporter" }

---@param name string
---@return NamedLocation?
local function location_named(name)
  for _, location in ipairs(region.locations()) do
    if spelling.same(location.id, name) or spelling.same(location.name, name) then
      return location
    end
  end
end

---Reads "x y", "x y z", "x y z map" or the name of a place.
---@param text string
---@param here Place
---@return Place?
local function destination(text, here)
  local numbers = {}
  for word in text:gmatch("[^%s,]+") do
    numbers[#numbers + 1] = word:match("^%-?%d%d?%d?%d?%d?$") and tonumber(word) or false
  end
  if numbers[1] and numbers[2] and numbers[3] ~= false and numbers[4] ~= false and #numbers <= 4 then
    return terrain.standing { x = numbers[1], y = numbers[2], z = numbers[3] or 0, map = numbers[4] or here.map }
  end
  local location = location_named(text)
  return location and location.place
end

command.register {
  name = "teleporter",
  help = "Joins a spot to another, to a named place or to x y [z [map]]. Begin with oneway for no way back.",
  examples = { "teleporter", "teleporter oneway inn", "teleporter 120 96" },
  role = "builder",
  args = { { name = "destination", type = "text", optional = true } },
  ---@param text string?
  run = function(ctx, text)
    local where, one_way = (text or ""):gsub("^one%-?way%s*", "")
    local to = where ~= "" and destination(where, ctx.player.place) or nil
    if where ~= "" and not to then
      return ctx:refuse(("%q is neither a named place nor a spot where someone can stand."):format(where))
    end
    local from = cursor.place(ctx, "Put the teleporter where?", PAD)
    to = from and (to or cursor.place(ctx, "Where does it lead? You can walk there first.", PAD))
    if not from or not to then
      return
    elseif draft.same(from, to) then
      return ctx:refuse("It would lead to itself.")
    end
    draft.edit(ctx, ("add a teleporter from %d, %d to %d, %d"):format(from.x, from.y, to.x, to.y), function(d)
      d:add("teleporter", ("teleporter %d %d"):format(from.x, from.y), {
        map = from.map,
        from = pieces.point(from),
        toMap = to.map ~= from.map and to.map or nil,
        to = pieces.point(to),
        back = one_way == 0 or nil,
      })
    end)
  end,
}

command.register {
  name = "place",
  help = "Names the spot where you stand, for .go and teleporters, or moves or removes the place with that name.",
  role = "builder",
  args = { { name = "name", type = "text" } },
  ---@param name string
  run = function(ctx, name)
    local old, fields = location_named(name), { map = ctx.player.map, at = pieces.point(ctx.player.place) }
    local answer = old
      and ctx.player:ask {
        id = "build",
        title = old.name,
        text = ("It is at %d, %d."):format(old.x, old.y),
        buttons = { "Move it here", "Remove" },
      }
    if old and not answer then
      return ctx:refuse("Cancelled.")
    end
    local verb = answer and (answer.button == "Remove" and "remove" or "move") or "name"
    draft.edit(ctx, ("%s the place %s"):format(verb, name), function(d)
      if not old then
        d:add("location", name, { name = name, map = fields.map, at = fields.at })
      elseif verb == "remove" then
        d:remove("location", old.id)
      else
        d:set("location", old.id, fields)
      end
    end)
  end,
}
