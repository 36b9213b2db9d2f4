-- Where a character goes who logs in with no footing: their boat has gone, or a house has been built on the spot.

local RANGE = 16

local stranded = {}

---Whether a mobile has nowhere to stand where it is, or is under the floor of a multi.
---@param who Mobile
---@return boolean
function stranded.is(who)
  local spot = terrain.standing(who.place, who)
  return not spot or spot.z > who.z and multi.at(spot) ~= nil
end

---@param place Place
---@return boolean
local function is_shut_in(place)
  for _, each in ipairs(region.at(place)) do
    if each.params.no_refuge then
      return true
    end
  end
  return false
end

---The nearest place where they can stand, or else the start. It is in a multi only if they were in that one already.
---@param player Mobile
---@return Place
function stranded.refuge(player)
  local from, own = player.place, multi.at(player)
  local map = assert(terrain.map(from.map))
  for ring = 1, RANGE do
    for y = math.max(from.y - ring, 0), math.min(from.y + ring, map.height - 1) do
      for x = from.x - ring, from.x + ring, math.abs(y - from.y) == ring and 1 or 2 * ring do
        local spot = x >= 0 and x < map.width and terrain.standing({ x = x, y = y, z = from.z, map = from.map }, player)
        local there = spot and multi.at(spot)
        if spot and (not there or there == own and spot.z <= from.z) and not is_shut_in(spot) then
          return spot
        end
      end
    end
  end
  return terrain.start()
end

return stranded
