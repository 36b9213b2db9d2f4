events.on("speech", function(e)
  if e.text:lower() == "bank" then
    e:reply("There is no bank here yet.")
    return false -- nobody hears it
  end
end)

timer.every(600, function()
  for _, s in ipairs(session.all()) do
    s.player:tell("Time passes.")
  end
end)

command.register {
  name = "rename",
  args = { { name = "name", type = "text" } },
  run = function(ctx, name)
    local picked = ctx.player:target { prompt = "Rename what?" } -- nil on a cancel or a logout
    if picked then
      (picked.item or picked.mobile).name = name
    end
  end,
}

events.on("region_enter", function(e)
  if e.region.name then
    e.player:tell("You enter " .. e.region.name .. ".")
  end
end)

data.declare("brew", { result = "item", needs = "item[]", seconds = "number?" })

for _, brew in ipairs(data.list("brew")) do
  if (brew.fields.seconds or 0) > 60 then
    data.warn(brew, "nobody will wait that long", "seconds")
  end
end

pack.migration("0.2.0", function()
  for potion in item.each("bog_potion") do -- mobile.each is the same
    potion.vars.doses = potion.vars.charges
    potion.vars.charges = nil
  end
end)
