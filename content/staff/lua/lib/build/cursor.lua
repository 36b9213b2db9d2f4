-- The cursors of the building commands.

local looks = require("lib.build.looks")
local pieces = require("lib.build.pieces")
local staff = require("lib.staff")

---@class BuildArea
---@field x1 integer
---@field y1 integer
---@field x2 integer
---@field y2 integer
---@field z integer that of the first corner
---@field map integer

local cursor = { MOST = pack.setting("build_most_things") }

local FLOOR = 4 -- a floor is no thicker than this
local WIDEST = 128

---@param ctx CommandContext
---@param prompt string
---@param shown? { look: BuildLook, x: integer?, y: integer?, z: integer? }[] from the tile under the pointer
---@param may_stop? boolean whether cancelling is the command's usual end, and so no refusal
---@return Target?
function cursor.ask(ctx, prompt, shown, may_stop)
  local preview = {}
  for i, piece in ipairs(shown or {}) do
    local name = piece.look.item and piece.look.item .. " " .. looks.name(piece.look) or piece.look.name
    preview[i] = {
      graphic = looks.graphic(piece.look),
      name = name,
      x = piece.x,
      y = piece.y,
      z = math.max(-128, math.min(piece.z or 0, 127)),
    }
  end
  local picked = ctx.player:target { prompt = prompt, ground = true, preview = preview }
  if not picked and not may_stop then
    ctx:refuse("Cancelled.")
  elseif picked and picked.item and not picked.item.on_ground then
    ctx:refuse("Pick something on the ground.")
    return nil
  end
  return picked
end

---Where a thing comes to rest at a pick: on a table or a floor, and otherwise at the height of what was picked.
---@param picked Target
---@return Place
function cursor.resting(picked)
  local at = { x = picked.x, y = picked.y, z = picked.z, map = picked.map }
  local under, floor = picked.item and terrain.graphic(picked.item.graphic), terrain.standing(at)
  if under and under.surface then
    at.z = at.z + under.height
  elseif not under and floor and math.abs(floor.z - at.z) <= FLOOR then
    at.z = floor.z
  end
  return at
end

---@param ctx CommandContext
---@param prompt string
---@param look? BuildLook to show under the pointer
---@param may_stop? boolean
---@return Place?
function cursor.place(ctx, prompt, look, may_stop)
  local picked = cursor.ask(ctx, prompt, look and { { look = look } }, may_stop)
  return picked and cursor.resting(picked)
end

---Asks for the corners of a rectangle.
---@param ctx CommandContext
---@param look? BuildLook
---@param first? Place a corner that has been picked already
---@return BuildArea?
function cursor.area(ctx, look, first)
  local a = first or cursor.place(ctx, "Pick one corner.", look)
  local b = a and cursor.place(ctx, "Pick the opposite corner.", look)
  if not a or not b then
    return nil
  elseif a.map ~= b.map then
    return ctx:refuse("The corners are on different maps.")
  end
  return {
    x1 = math.min(a.x, b.x),
    y1 = math.min(a.y, b.y),
    x2 = math.max(a.x, b.x),
    y2 = math.max(a.y, b.y),
    z = a.z,
    map = a.map,
  }
end

---The pieces in an area, at every height. It tells the caller if there are none, or too many.
---@param ctx CommandContext
---@param area BuildArea
---@return BuildPiece[]?
function cursor.pieces_in(ctx, area)
  local across, all = math.max(area.x2 - area.x1, area.y2 - area.y1), {}
  if across >= WIDEST then
    return ctx:refuse(("An area can be %d tiles across at most."):format(WIDEST))
  end
  local middle =
    { x = math.floor((area.x1 + area.x2) / 2), y = math.floor((area.y1 + area.y2) / 2), z = area.z, map = area.map }
  for _, thing in ipairs(item.near(middle, math.ceil(across / 2) + 1)) do -- an open door has swung off its tile
    local at = thing.placed
    if at and at.x >= area.x1 and at.x <= area.x2 and at.y >= area.y1 and at.y <= area.y2 then
      if #all == cursor.MOST then
        return ctx:refuse(("That is more than %d things. Pick a smaller area."):format(cursor.MOST))
      end
      all[#all + 1] = pieces.of(thing)
    end
  end
  if #all == 0 then
    return ctx:refuse(
      "Nothing there was placed by a pack or a builder. The map's own walls and trees cannot be changed in the game."
    )
  end
  return all
end

---Asks for a thing, or, if the ground is picked, for an area.
---@param ctx CommandContext
---@param prompt string
---@return Item|Mobile|nil
---@return BuildArea?
function cursor.thing_or_area(ctx, prompt)
  if ctx.subject then
    return staff.pick(ctx, prompt)
  end
  local picked = ctx.player:target { prompt = prompt .. " For an area, pick the ground at one corner.", ground = true }
  local thing = picked and (picked.item or picked.mobile)
  if not picked then
    return ctx:refuse("Cancelled.")
  elseif not thing then
    return nil, cursor.area(ctx, nil, cursor.resting(picked))
  end
  return staff.may_act_on(ctx, staff.account_behind(thing)) and thing or nil
end

---Asks for one piece, or for those of an area.
---@param ctx CommandContext
---@param prompt string
---@return BuildPiece[]?
---@return BuildArea?
function cursor.pieces(ctx, prompt)
  local thing, area = cursor.thing_or_area(ctx, prompt)
  local piece = thing and pieces.of(thing)
  if thing and not piece then
    ctx:refuse("That was not placed by a pack or a builder.")
  end
  return piece and { piece } or area and cursor.pieces_in(ctx, area), area
end

return cursor
