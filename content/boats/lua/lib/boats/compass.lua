-- Directions as numbers: 0 is north, and each eighth of a circle clockwise is one more.

local OFFSETS = { [0] = { 0, -1 }, { 1, -1 }, { 1, 0 }, { 1, 1 }, { 0, 1 }, { -1, 1 }, { -1, 0 }, { -1, -1 } }

local compass = {
  ---@type table<integer, string>
  NAMES = { [0] = "north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest" },
  ---@type table<string, integer>
  NUMBERS = {},
}

for number, name in pairs(compass.NAMES) do
  compass.NUMBERS[name] = number
end

---The place some tiles away in a direction.
---@param from Place
---@param direction integer
---@param tiles integer
---@return Place
function compass.step(from, direction, tiles)
  local offset = OFFSETS[direction % 8]
  return { x = from.x + offset[1] * tiles, y = from.y + offset[2] * tiles, z = from.z, map = from.map }
end

---The direction that is nearest to a straight line between two tiles, or nil if they are the same.
---@param from { x: integer, y: integer }
---@param to { x: integer, y: integer }
---@return integer?
function compass.toward(from, to)
  local dx, dy = to.x - from.x, to.y - from.y
  return (dx ~= 0 or dy ~= 0) and math.floor(math.atan2(dx, -dy) / (math.pi / 4) + 0.5) % 8 or nil
end

---How many eighths of a circle lie between two directions, the short way round.
---@param a integer
---@param b integer
---@return integer
function compass.between(a, b)
  return math.min((a - b) % 8, (b - a) % 8)
end

return compass
