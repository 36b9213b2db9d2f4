-- The client's doors come in sets of sixteen graphics: shut and then open, for each of eight facings.

local doors = {}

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

return doors
