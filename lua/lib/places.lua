-- Where staff can ask to go: coordinates, named locations, regions and maps.
local places = {}

---A place in words.
---@param at Place
---@return string
function places.describe(at)
  local map = terrain.map(at.map)
  return ("%d, %d, %d on map %d (%s)"):format(at.x, at.y, at.z, at.map, map and map.name or "gone")
end

---The place at some coordinates. A z is taken as it is, so that staff can go where nobody can stand.
---@param x integer
---@param y integer
---@param z? integer
---@param map integer
---@return Place? place
---@return string? refusal
function places.at(x, y, z, map)
  local info = terrain.map(map)
  if not info then
    return nil, ("There is no map %d."):format(map)
  elseif x < 0 or y < 0 or x >= info.width or y >= info.height then
    return nil, ("%d, %d is outside %s, which is %d by %d tiles."):format(x, y, info.name, info.width, info.height)
  end
  local place = { x = x, y = y, z = z, map = map }
  return z and place or terrain.standing(place), "Nobody can stand there. Give a z to go anyway."
end

---@param name string
---@return string
local function as_word(name)
  return (spelling.fold(name):gsub("['\"]", ""):gsub("%s+", "_"))
end

---Lists named locations, regions that say where to arrive, and maps. A map is entered at its first known place.
---@return { id: string, name: string, place: Place? }[]
function places.list()
  local list = {}
  for _, known in ipairs(region.locations()) do
    list[#list + 1] = { id = known.id, name = known.name, place = known.place }
  end
  for _, id in ipairs(region.ids()) do
    local r = region.get(id)
    if r and r.go then
      list[#list + 1] = { id = id, name = r.name or id, place = r.go }
    end
  end
  local arrivals = { [terrain.start().map] = terrain.start() }
  for _, known in ipairs(list) do
    arrivals[known.place.map] = arrivals[known.place.map] or known.place
  end
  for id = 0, 255 do
    local info = terrain.map(id)
    if info then
      local middle = { x = math.floor(info.width / 2), y = math.floor(info.height / 2), map = id }
      local place = arrivals[id] or terrain.standing(middle)
      list[#list + 1] = { id = as_word(info.name), name = tostring(id), place = place }
    end
  end
  return list
end

---The entry of places.list that a text names. An id wins over a name, and a name on that map over one elsewhere.
---@param text string
---@param map integer
---@return { id: string, name: string, place: Place? }?
function places.find(text, map)
  local word = as_word(text)
  local named
  for _, known in ipairs(places.list()) do
    if known.id == word then
      return known
    elseif as_word(known.name) == word then
      local nearer = named and known.place and known.place.map == map and named.place.map ~= map
      named = nearer and known or named or known
    end
  end
  return named
end

---The ids of places.list.
---@return string[]
function places.ids()
  local ids = {}
  for i, known in ipairs(places.list()) do
    ids[i] = known.id
  end
  return ids
end

return places
