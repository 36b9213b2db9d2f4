-- An open door has swung off its tile. It keeps that tile in vars.doorway, and its shut graphic in vars.shut.
-- If the tile is a multi's, vars.aboard has that multi and how it lay.

local doors = require("doors")
local locks = require("lib.locks")

local SHUT = "door.shut"
local RETRY = 2 -- seconds, while someone stands in the doorway

data.declare_params("item", {
  closesAfter = "number: seconds until an open door shuts",
  facing = "string: how a door swings, such as WestCW",
  swingX = "integer: tiles east that a door moves as it opens",
  swingY = "integer: tiles south that a door moves as it opens",
})

---@param door Item
---@return boolean shut
local function shut(door)
  local doorway = doors.doorway(door)
  if doors.is_blocked(doorway) then
    return false
  end
  door:move_to(doorway)
  local graphic = door.vars.shut or door.template.graphic
  if door.graphic == graphic + 1 then -- or else its decoration was edited while it stood open
    door.graphic = graphic == door.template.graphic and 0 or graphic
  end
  door.vars.doorway, door.vars.shut, door.vars.aboard = nil, nil, nil
  timer.stop(SHUT, door)
  return true
end

---@param door Item
---@param delay number
local function shut_later(door, delay)
  timer.start { handler = SHUT, key = door, after = delay, args = { door } }
end

---@param door Item
timer.define(SHUT, function(door)
  if not door.deleted and door.vars.doorway and not shut(door) then
    shut_later(door, RETRY)
  end
end)

---@param ctx ItemContext
function on_item_items_door_double_click(ctx)
  local door = ctx.item
  if not door.on_ground then
    ctx:refuse("A door must stand on the ground to open.")
  elseif not door.vars.doorway and locks.is_locked(door) and not locks.has_key(ctx.player, door) then
    ctx:refuse("That is locked.")
  elseif not door.vars.doorway then
    local dx, dy = doors.swing(door)
    door.vars.doorway, door.vars.shut = door.place, door.graphic
    local carrier = multi.at(door)
    door.vars.aboard = carrier and { multi = carrier, centre = carrier.place, facing = carrier.footprint.facing }
    local to = { x = door.x + dx, y = door.y + dy, z = door.z, map = door.map }
    local map = assert(terrain.map(door.map))
    to.x, to.y = math.max(0, math.min(to.x, map.width - 1)), math.max(0, math.min(to.y, map.height - 1))
    door:move_to(to)
    door.graphic = door.graphic + 1
    local delay = door:param("closesAfter")
    if delay then
      shut_later(door, delay)
    end
  elseif not shut(door) then
    ctx:refuse("Someone is standing in the doorway.")
  end
end
