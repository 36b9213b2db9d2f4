-- The client's doors come in sets of sixteen graphics: shut and then open, for each of eight facings.
-- An open door has swung off its tile. It keeps that tile in vars.doorway, and its shut graphic in vars.shut.
-- If the tile is a multi's, vars.aboard has that multi and how it lay.

local doors = {}

---"door_moved": a door has opened or shut.
---@class DoorMovedEvent
---@field door Item
---@field open boolean
---@field player Mobile? who opened it

events.define("door_moved")

local SHUT = "door.shut"
local RETRY = 2 -- seconds, while someone stands in the doorway
local PERSON_HEIGHT = 16
local QUARTERS = { north = 0, east = 1, south = 2, west = 3 }
local FACINGS = { "westcw", "eastccw", "westccw", "eastcw", "southcw", "northccw", "southccw", "northcw" }

-- The tiles that a door moves by as it opens. The other facings stay where they are.
local SWINGS = {
  westcw = { -1, 1 }, eastccw = { 1, 1 }, westccw = { -1, 0 }, eastcw = { 1, -1 },
  southcw = { 1, 1 }, northccw = { 1, -1 }, northcw = { 0, -1 },
}

-- The first graphic of each set: secret doors, metal and wooden ones, gates, and barred doors.
local SETS = {
  0x00E8, 0x0314, 0x0324, 0x0334, 0x0344, 0x0354,
  0x0675, 0x0685, 0x0695, 0x06A5, 0x06B5, 0x06C5, 0x06D5, 0x06E5,
  0x0824, 0x0839, 0x084C, 0x0866, 0x1FED,
}

---The first of the sixteen graphics that a door's is among, or nil if it is not one of the client's.
---@param graphic integer
---@return integer?
function doors.set_of(graphic)
  for _, first in ipairs(SETS) do
    if graphic >= first and graphic < first + 16 then
      return first
    end
  end
end

---@param graphic integer
---@return string?
local function facing_of(graphic)
  local first = doors.set_of(graphic)
  return first and FACINGS[math.floor((graphic - first) / 2) + 1]
end

--- How far a shut door moves as it opens: by its param facing, or its params swingX and swingY, or its graphic.
---@param door Item
---@return integer dx, integer dy
function doors.swing(door)
  if door:param("slides") or door:param("swingZ") then
    return 0, 0
  end
  local facing, dx, dy = door:param("facing"), door:param("swingX"), door:param("swingY")
  local own_graphic = door.graphic ~= door.template.graphic and facing_of(door.graphic)
  if not facing and not own_graphic and (dx or dy) then
    return dx or 0, dy or 0
  end
  local swing = SWINGS[tostring(facing or facing_of(door.graphic)):lower()] or { 0, 0 }
  return swing[1], swing[2]
end

---Where an open door shuts to. The doorway of a house or a boat has moved and turned with it.
---@param door Item
---@return Place
function doors.doorway(door)
  local was, aboard = door.vars.doorway, door.vars.aboard
  local carrier = aboard and aboard.multi
  if not carrier or carrier.deleted or not carrier.footprint then
    return was
  end
  local dx, dy = was.x - aboard.centre.x, was.y - aboard.centre.y
  for _ = 1, (QUARTERS[carrier.footprint.facing] - QUARTERS[aboard.facing]) % 4 do
    dx, dy = -dy, dx
  end
  return { x = carrier.x + dx, y = carrier.y + dy, z = carrier.z + was.z - aboard.centre.z, map = carrier.map }
end

---Whether someone keeps a door from shutting. The unseen do not, since that would give them away, and nor do ghosts.
---@param doorway Place
---@return boolean
function doors.is_blocked(doorway)
  for _, someone in ipairs(mobile.near(doorway, 0)) do
    local solid = not (someone.hidden or someone.concealed or someone.dead)
    if solid and math.abs(someone.z - doorway.z) < PERSON_HEIGHT then
      return true
    end
  end
  return false
end

---Opens a shut door, locked or not.
---@param door Item
---@param player Mobile? who opens it
function doors.open(door, player)
  local dx, dy = doors.swing(door)
  local rise, carrier, map = door:param("swingZ"), multi.at(door), assert(terrain.map(door.map))
  door.vars.doorway, door.vars.shut = door.place, door.graphic
  door.vars.aboard = carrier and { multi = carrier, centre = carrier.place, facing = carrier.footprint.facing }
  door:move_to {
    x = math.max(0, math.min(door.x + dx, map.width - 1)), y = math.max(0, math.min(door.y + dy, map.height - 1)),
    z = math.max(-128, math.min(door.z + (rise or 0), 127)), map = door.map,
  }
  if not rise then
    door.graphic = door.graphic + 1
  end
  local delay = door:param("closesAfter")
  if delay then
    timer.start { handler = SHUT, key = door, after = delay, args = { door } }
  end
  events.emit("door_moved", { door = door, open = true, player = player })
end

---Shuts an open door, and returns false if someone is in the way.
---@param door Item
---@return boolean
function doors.shut(door)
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
  events.emit("door_moved", { door = door, open = false })
  return true
end

---@param door Item
timer.define(SHUT, function(door)
  if not door.deleted and door.vars.doorway and not doors.shut(door) then
    timer.start { handler = SHUT, key = door, after = RETRY, args = { door } }
  end
end)

return doors
