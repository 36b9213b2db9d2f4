-- .add, .tile, .outline, .door and .sign: placing new things.

local cursor = require("lib.build.cursor")
local draft = require("lib.build.draft")
local looks = require("lib.build.looks")
local pieces = require("lib.build.pieces")
local spawners = require("lib.build.spawners")

local DOORS = { wooden = 0x06A5, metal = 0x0675, barred = 0x0685 } -- each for a wall that runs east and west
local DOOR_TURN = 8 -- from there to the one for a wall that runs north and south
local SIGN = 0x0BD2
local OPTIONS = { hue = { 0, 0xFFFF }, z = { -127, 127 } }

local WHAT = {
  { name = "what", optional = true, open = true, choices_from = looks.words },
  { name = "options", type = "text", optional = true },
}

---Reads a line such as "stone wall hue=33 z=20", and has the caller choose if it could mean several things.
---@param ctx CommandContext
---@param what string?
---@param rest string?
---@return BuildChoice?
---@return { hue: integer?, z: integer?, again: boolean? }
local function choose(ctx, what, rest)
  local words, options = {}, {}
  for word in ((what or "") .. " " .. (rest or "")):gmatch("%S+") do
    local name, value = word:lower():match("^(.-)=(.*)$")
    local range, number = OPTIONS[name], tonumber(value or "")
    if word == "repeat" then
      options.again = true
    elseif not name then
      words[#words + 1] = word
    elseif range and number and number % 1 == 0 and number >= range[1] and number <= range[2] then
      options[name] = number
    else
      return ctx:refuse(
        ("%s is not understood. The options are hue=0 to 65535, z=-127 to 127, and repeat."):format(word)
      ),
        options
    end
  end
  local text = #words > 0 and table.concat(words, " ") or ctx.player:prompt("Search for what?")
  local found = text and looks.find(text) or {}
  local choice = #found > 1
      and ctx.player:choose { id = "build", title = "Place which?", options = found, per_page = 15 }
    or #found == 1 and found[1]
  if not choice then
    return ctx:refuse(
      text and #found == 0 and ("No template or graphic is called %q. Try a part of the name."):format(text)
        or "Cancelled."
    ),
      options
  elseif choice.look then
    local template = choice.look.item
    choice.look = looks.permitted(ctx, looks.with(choice.look, { hue = options.hue ~= 0 and options.hue or nil }))
    if template and not choice.look.item then
      ctx:reply("Without cheats this is a likeness, which cannot be opened or used.")
    end
  end
  return choice, options
end

---@param look BuildLook
---@param at Place
---@param z? integer
---@return BuildPiece
local function piece_at(look, at, z)
  return { look = look, x = at.x, y = at.y, z = z or at.z, map = at.map }
end

---@param ctx CommandContext
---@param all BuildPiece[]
---@param replaced? BuildPiece[]
---@return boolean
local function place(ctx, all, replaced)
  local label = #all > 1 and ("add %d x %s"):format(#all, looks.name(all[1].look)) or "add " .. pieces.describe(all)
  return draft.edit(ctx, label, function(d)
    pieces.take(d, replaced or {})
    return pieces.refusal(ctx, replaced or {}) or pieces.put(d, all)
  end)
end

command.register {
  name = "add",
  help = "Places a template or a graphic, such as 0x1224, or searches for one. Options: hue=33, z=20, repeat.",
  examples = { "add 0x1224", "add anvil", "add wall", "add table hue=33 z=20 repeat" },
  role = "builder",
  args = WHAT,
  run = function(ctx, what, rest)
    local choice, options = choose(ctx, what, rest)
    local any = false
    while choice do
      local at = cursor.place(ctx, ("Place %s where?"):format(choice.label), choice.look, any)
      local done = false
      if at and choice.mobile then
        done = spawners.add(ctx, choice.mobile, at, { count = 1, homeRange = 0, walkingRange = 4 })
      elseif at then
        done = place(ctx, { piece_at(choice.look, at, options.z) })
      end
      if at and done and options.again then -- since the command's own entry names only the last
        any = true
        ctx.session:audit { action = "add", target = ("%s at %d, %d"):format(choice.label, at.x, at.y) }
      end
      choice = at and options.again and choice or nil
    end
  end,
}

for name, hollow in pairs { tile = false, outline = true } do
  command.register {
    name = name,
    help = hollow and "Places something round the edge of a rectangle, as for walls."
      or "Covers a rectangle with something, as for a floor.",
    role = "builder",
    args = WHAT,
    run = function(ctx, what, rest)
      local choice, options = choose(ctx, what, rest)
      if choice and choice.mobile then
        return ctx:refuse("That is a creature. Use .spawner.")
      end
      local area, all = choice and cursor.area(ctx, choice.look), {}
      if not choice or not area then
        return
      end
      for y = area.y1, area.y2 do
        local whole_row = not hollow or y == area.y1 or y == area.y2
        for x = area.x1, area.x2, whole_row and 1 or math.max(area.x2 - area.x1, 1) do
          if #all == cursor.MOST then
            return ctx:refuse(("That is more than %d tiles. Pick a smaller area."):format(cursor.MOST))
          end
          all[#all + 1] = { look = choice.look, x = x, y = y, z = options.z or area.z, map = area.map }
        end
      end
      place(ctx, all)
    end,
  }
end

---@param at Place
---@param dx integer
---@param dy integer
---@return integer how many of the two tiles, that far to each side, cannot be stood on
local function walls_beside(at, dx, dy)
  local count = 0
  for side = -1, 1, 2 do
    local floor =
      terrain.standing { x = math.max(at.x + side * dx, 0), y = math.max(at.y + side * dy, 0), z = at.z, map = at.map }
    count = count + (floor and math.abs(floor.z - at.z) < 10 and 0 or 1)
  end
  return count
end

---The placed walls and doors that stand in a doorway.
---@param at Place
---@return BuildPiece[]
local function in_the_way(at)
  local found = {}
  for _, thing in ipairs(item.near(at, 1)) do
    local piece, info = pieces.of(thing), terrain.graphic(thing.graphic)
    if
      piece
      and piece.x == at.x
      and piece.y == at.y
      and math.abs(piece.z - at.z) < 5
      and info.height >= 5
      and not info.surface
    then
      found[#found + 1] = piece
    end
  end
  return found
end

command.register {
  name = "door",
  help = "Hangs a door in line with the walls beside it. It takes the place of a piece of wall that was built there.",
  role = "builder",
  args = { { name = "kind", default = "wooden", choices = { "wooden", "metal", "barred" } } },
  ---@param kind string
  run = function(ctx, kind)
    local look = { graphic = looks.hex(DOORS[kind]), name = ("a %s door"):format(kind), door = true }
    local at = cursor.place(ctx, "Hang the door where?", look)
    if at then
      look.graphic = looks.hex(DOORS[kind] + (walls_beside(at, 0, 1) > walls_beside(at, 1, 0) and DOOR_TURN or 0))
      place(ctx, { piece_at(look, at) }, in_the_way(at))
    end
  end,
}

command.register {
  name = "sign",
  help = "Puts up a sign, or rewrites one that you pick.",
  examples = { "sign The Crypt" },
  role = "builder",
  args = { { name = "text", type = "text" } },
  ---@param text string
  run = function(ctx, text)
    local look = { graphic = looks.hex(SIGN), name = text }
    local picked = cursor.ask(ctx, "Put the sign where?", { { look = look } })
    local old = picked and picked.item
    if old and old.placed and (old.graphic == SIGN or old.graphic == SIGN - 1) then
      pieces.change(ctx, old, { name = text })
    elseif picked then
      place(ctx, { piece_at(look, cursor.resting(picked)) })
    end
  end,
}
