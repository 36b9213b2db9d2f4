local MAX_SEPARATE = 1000 -- items that do not stack
local TRIES = 20 -- to find ground for one monster
local PER_TICK = 2000 -- tries, so that a great spawn neither stalls the shard nor runs over its budget

command.register {
  name = "item",
  help = "Puts new items in your backpack.",
  cheat = true,
  args = {
    { name = "template", type = "item_template" },
    { name = "count", type = "integer", default = 1, min = 1, max = 1000000 },
  },
  ---@param template string
  ---@param count integer
  run = function(ctx, template, count)
    if count > MAX_SEPARATE and not item.template(template).stackable then
      ctx:refuse(("That does not stack, so the count must be %d or less."):format(MAX_SEPARATE))
    elseif ctx.player:give(template, count, { overfill = true }) then
      ctx:reply(("Added %d x %s to your backpack."):format(count, template))
    else
      ctx:refuse("Its create hook refused.")
    end
  end,
}

---@param centre Place
---@param radius integer
---@return Place? spot
---@return integer tries
local function ground_near(centre, radius)
  for try = 1, TRIES do
    local spot = terrain.standing {
      x = centre.x + dice.between(-radius, radius),
      y = centre.y + dice.between(-radius, radius),
      z = centre.z,
      map = centre.map,
    }
    if spot then
      return spot, try
    end
  end
  return nil, TRIES
end

command.register {
  name = "spawn",
  help = "Makes monsters on the ground around you.",
  cheat = true,
  args = {
    { name = "template", type = "mobile_template" },
    { name = "count", type = "integer", default = 1, min = 1, max = 1000000 },
    { name = "radius", type = "integer", optional = true, min = 0, max = 8192 },
  },
  ---@param template string
  ---@param count integer
  ---@param radius? integer
  run = function(ctx, template, count, radius)
    radius = radius or math.ceil(math.sqrt(count)) + 1
    local centre, made, work = ctx.player.place, 0, 0
    for _ = 1, count do
      if work >= PER_TICK then
        work = 0
        wait(0)
      end
      local spot, tries = ground_near(centre, radius)
      work = work + tries
      if spot then
        mobile.spawn(template, spot)
        made = made + 1
      end
    end
    ctx:reply(("Spawned %d x %s."):format(made, template))
    if made < count then
      ctx:reply(("No ground was found for the other %d."):format(count - made))
    end
  end,
}
