-- Finds things by their graphic, whether they are part of the map or items that stand on it.

local graphics = {}

---Private: reads a field such as ["0x0FB1", "0x197A-0x19A9"].
---@param entry table
---@param field string
---@return fun(graphic: integer): boolean
function graphics.read(entry, field)
  local ranges = {}
  for _, written in ipairs(entry.fields[field] or {}) do
    local first, last = tostring(written):match("^%s*(%w+)%s*%-%s*(%w+)%s*$")
    local low, high = tonumber(first or written), tonumber(last or written)
    if low and high and low <= high then
      ranges[#ranges + 1] = { low, high }
    else
      local message = '%q is neither a graphic nor a range such as "0x197A-0x19A9"'
      data.reject(entry, message:format(tostring(written)), field)
    end
  end
  return function(graphic)
    for _, range in ipairs(ranges) do
      if graphic >= range[1] and graphic <= range[2] then
        return true
      end
    end
    return false
  end
end

---Whether a matching object that cannot be carried off is within radius of a place, and in a mobile's reach.
---@param who Mobile
---@param place Place
---@param radius integer
---@param matches fun(graphic: integer): boolean
---@param to_gather? boolean leaves out the items that have the param no_rewards
---@return boolean
function graphics.near(who, place, radius, matches, to_gather)
  local tiles, height = who:distance(place) + radius, shard.rules().reach_height
  ---@param thing Item|MapTile
  local function serves(thing)
    return matches(thing.graphic)
      and who:reaches({ x = thing.x, y = thing.y, z = thing.z, map = who.map }, tiles, height)
  end
  for _, tile in ipairs(terrain.tiles(place, radius)) do
    if not tile.land and serves(tile) then
      return true
    end
  end
  for _, thing in ipairs(item.near(place, radius)) do
    if not thing.movable and serves(thing) and not (to_gather and thing:param("no_rewards")) then
      return true
    end
  end
  return false
end

return graphics
