-- .nudge, .rotate, .paint and .copy: changing what has been placed.

local cursor = require("lib.build.cursor")
local doors = require("lib.doors")
local draft = require("lib.build.draft")
local looks = require("lib.build.looks")
local pieces = require("lib.build.pieces")

local WAYS = {
  north = { 0, -1, 0 },
  east = { 1, 0, 0 },
  south = { 0, 1, 0 },
  west = { -1, 0, 0 },
  up = { 0, 0, 1 },
  down = { 0, 0, -1 },
}
local LONGEST_RUN = 16 -- of graphics with one name that are taken for one thing's facings

command.register {
  name = "nudge",
  help = "Moves a placed thing, or all those in an area.",
  examples = { "nudge east", "nudge up 20" },
  role = "builder",
  args = {
    { name = "way", choices = { "north", "east", "south", "west", "up", "down" } },
    { name = "steps", type = "integer", default = 1, min = 1, max = 255 },
  },
  ---@param way string
  ---@param steps integer
  run = function(ctx, way, steps)
    local all, by = cursor.pieces(ctx, "Nudge what?"), WAYS[way]
    if all then
      pieces.alter(ctx, "nudge", all, function(piece)
        piece.x, piece.y, piece.z = piece.x + by[1] * steps, piece.y + by[2] * steps, piece.z + by[3] * steps
      end)
    end
  end,
}

---The same thing facing another way. A door's sixteen graphics are four hangings, shut and open, for each line of wall.
---Anything else goes to the next graphic with its name, since that is how the client's files list a thing's facings.
---@param look BuildLook
---@return BuildLook?
local function turned(look)
  local graphic = looks.graphic(look)
  local name, first = terrain.graphic(graphic).name, graphic
  if looks.is_door(look) then
    local set = doors.set_of(graphic)
    local n = set and graphic - set
    return n
      and looks.with(look, { graphic = looks.hex(set + (n < 8 and n + 8 or (n + 2) % 8)), door = look.door and true })
  end
  while first > math.max(graphic - LONGEST_RUN, 1) and terrain.graphic(first - 1).name == name do
    first = first - 1
  end
  local after = graphic < 0xFFFF and terrain.graphic(graphic + 1).name == name and graphic + 1 or first
  return name ~= "" and after ~= graphic and looks.with(look, { graphic = looks.hex(after) }) or nil
end

command.register {
  name = "rotate",
  help = "Turns a placed thing to its next facing, or an area a quarter turn clockwise about its middle.",
  role = "builder",
  picks = true,
  args = {},
  run = function(ctx)
    local all, area = cursor.pieces(ctx, "Rotate what?")
    if not all then
      return
    elseif not area and not turned(all[1].look) then
      return ctx:refuse("That has no other facing on this map.")
    end
    pieces.alter(ctx, "rotate", all, function(piece)
      if area then
        local width, height = area.x2 - area.x1, area.y2 - area.y1
        local shift = math.modf((width - height) / 2) -- towards zero, so that four turns come back to the start
        piece.x, piece.y = area.x1 + shift + area.y2 - piece.y, area.y1 - shift + piece.x - area.x1
      end
      piece.look = (not area or looks.is_door(piece.look)) and turned(piece.look) or piece.look
    end)
  end,
}

command.register {
  name = "paint",
  help = "Gives a hue to a placed thing, or to all those in an area. 0 takes it off.",
  role = "builder",
  picks = true,
  args = { { name = "hue", type = "integer", min = 0, max = 0xFFFF } },
  ---@param hue integer
  run = function(ctx, hue)
    local all = cursor.pieces(ctx, "Paint what?")
    if all then
      pieces.alter(ctx, "paint", all, function(piece)
        piece.look = looks.with(piece.look, { hue = hue ~= 0 and hue })
      end)
    end
  end,
}

command.register {
  name = "copy",
  help = "Copies a placed thing, or all those in an area but its teleporters.",
  role = "builder",
  args = {},
  run = function(ctx)
    local all, area = cursor.pieces(ctx, "Copy what?")
    if not all then
      return
    end
    local from, copies = area and { x = area.x1, y = area.y1, z = area.z } or all[1], {}
    for _, piece in ipairs(all) do
      if not pieces.is_teleporter(piece) then
        copies[#copies + 1] =
          { look = looks.permitted(ctx, piece.look), x = piece.x - from.x, y = piece.y - from.y, z = piece.z - from.z }
      end
    end
    if #copies == 0 then
      return ctx:refuse("A teleporter cannot be copied. Make another with .teleporter.")
    end
    local picked = cursor.ask(ctx, area and "Put its north-west corner where?" or "Put the copy where?", copies)
    if picked then
      local to = cursor.resting(picked)
      for _, copy in ipairs(copies) do
        copy.x, copy.y, copy.z, copy.map = to.x + copy.x, to.y + copy.y, to.z + copy.z, to.map
      end
      draft.edit(ctx, "copy " .. pieces.describe(copies), function(d)
        return pieces.put(d, copies)
      end)
    end
  end,
}
