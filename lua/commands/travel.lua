---@param player Mobile
---@return string
local function position(player)
  return ("%d, %d, %d on map %d (%s)"):format(player.x, player.y, player.z, player.map, terrain.map(player.map).name)
end

command.register {
  name = "where",
  help = "Shows your x, y, z and map.",
  cheat = true,
  args = {},
  run = function(ctx)
    ctx:reply("You are at " .. position(ctx.player) .. ".")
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
      player:move_to(place)
    end
    ctx:reply(place and "You are now at " .. position(player) .. "." or tostring(refusal))
  end,
}
