local places = require("lib.places")

---@param ctx CommandContext
---@param place Place
local function go(ctx, place)
  local _, refusal = ctx.player:move_to(place, "staff")
  if refusal then
    ctx:refuse(refusal)
  else
    ctx:reply("You are now at " .. places.describe(ctx.player.place) .. ".")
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
    ctx:reply("You are at " .. places.describe(ctx.player.place) .. within .. ".")
  end,
}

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
      place, refusal = places.at(x, y, z, map or player.map)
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
      ctx:refuse(tostring(refusal))
    end
  end,
}

command.register {
  name = "goto",
  help = "Takes you to a named place or a map.",
  cheat = true,
  args = { { name = "place", type = "text", open = true, choices_from = function() return places.ids() end } },
  run = function(ctx, text)
    local found = places.find(text, ctx.player.map)
    if not found then
      ctx:refuse(('There is no place or map named "%s".'):format(text))
    elseif not found.place then
      ctx:refuse("That map has no named place, and nobody can stand at its middle. Use .tp.")
    else
      go(ctx, found.place)
    end
  end,
}
