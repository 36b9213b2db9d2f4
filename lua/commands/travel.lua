---@param player Mobile
---@return string
local function position(player)
  return ("%d, %d, %d on map %d (%s)"):format(player.x, player.y, player.z, player.map, terrain.map(player.map).name)
end

---@param ctx CommandContext
---@param place Place
local function go(ctx, place)
  local _, refusal = ctx.player:move_to(place, "staff")
  if refusal then
    ctx:refuse(refusal)
  else
    ctx:reply("You are now at " .. position(ctx.player) .. ".")
  end
end

command.register {
  name = "where",
  help = "Shows your x, y, z, map and region.",
  cheat = true,
  args = {},
  run = function(ctx)
    local names = {}
    for _, r in ipairs(region.at(ctx.player)) do
      names[#names + 1] = r.name
    end
    local within = names[1] and ", in " .. table.concat(names, ", ") or ""
    ctx:reply("You are at " .. position(ctx.player) .. within .. ".")
  end,
}

---A z that was typed is taken as it is, so that staff can go where nobody can stand.
---@param x integer
---@param y integer
---@param z? integer
---@param map integer
---@return Place? place
---@return string? refusal
local function destination(x, y, z, map)
  local info = terrain.map(map)
  if not info then
    return nil, ("There is no map %d."):format(map)
  elseif x >= info.width or y >= info.height then
    return nil, ("%d, %d is outside %s, which is %d by %d tiles."):format(x, y, info.name, info.width, info.height)
  end
  local place = { x = x, y = y, z = z, map = map }
  return z and place or terrain.standing(place), "Nobody can stand there. Give a z to go anyway."
end

command.register {
  name = "tp",
  help = "Takes you to those coordinates, or else to a spot that you pick.",
  cheat = true,
  args = {
    { name = "x", type = "integer", optional = true, min = 0 },
    { name = "y", type = "integer", optional = true, min = 0 },
    { name = "z", type = "integer", optional = true, min = -128, max = 127 },
    { name = "map", type = "integer", optional = true, min = 0 },
  },
  run = function(ctx, x, y, z, map)
    local player = ctx.player
    local place, refusal
    if y then
      place, refusal = destination(x, y, z, map or player.map)
    elseif x then
      refusal = "Give both x and y, or neither."
    else
      local picked = player:target { prompt = "Pick a spot.", ground = true }
      place = picked and terrain.standing(picked)
      refusal = picked and "Nobody can stand there." or "You stay put."
    end
    if place then
      go(ctx, place)
    else
      ctx:reply(tostring(refusal))
    end
  end,
}

---@param name string
---@return string
local function as_word(name)
  return (spelling.fold(name):gsub("['\"]", ""):gsub("%s+", "_"))
end

---Lists named locations, regions that say where to arrive, and maps. A map is entered at its first known place.
---@return { id: string, name: string, place: Place? }[]
local function destinations()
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

---An id wins over a name, and a name on the player's own map over one elsewhere.
---@param word string
---@param map integer
local function find_destination(word, map)
  local named
  for _, known in ipairs(destinations()) do
    if known.id == word then
      return known
    elseif as_word(known.name) == word then
      local nearer = named and known.place and known.place.map == map and named.place.map ~= map
      named = nearer and known or named or known
    end
  end
  return named
end

command.register {
  name = "goto",
  help = "Takes you to a named place or a map.",
  cheat = true,
  args = {
    {
      name = "place",
      type = "text",
      open = true,
      choices_from = function()
        local ids = {}
        for i, known in ipairs(destinations()) do
          ids[i] = known.id
        end
        return ids
      end,
    },
  },
  run = function(ctx, text)
    local found = find_destination(as_word(text), ctx.player.map)
    if not found then
      ctx:refuse(('There is no place or map named "%s".'):format(text))
    elseif not found.place then
      ctx:refuse("That map has no named place, and nobody can stand at its middle. Use .tp.")
    else
      go(ctx, found.place)
    end
  end,
}
