local target = assert(region.location(pack.setting("place")), "the setting place must name a location")

---@param text string
local function announce(text)
  for _, each in ipairs(session.all()) do
    each.player:tell(text)
  end
end

-- The timer with its argument, and the orcs, are saved: there is nothing to restore after a restart.
timer.define("invasion.wave", function(wave)
  if wave > pack.setting("waves") then
    for orc in mobile.each("orc_invader") do
      orc:delete()
    end
    return announce("The invasion is over.")
  end
  for _ = 1, pack.setting("wave_size") do
    mobile.spawn("orc_invader", target.place)
  end
  announce(("Orcs attack: wave %d, at %s!"):format(wave, target.name))
  timer.start { handler = "invasion.wave", key = "next", after = pack.setting("wave_seconds"), args = { wave + 1 } }
end)

schedule.add {
  name = "invasion",
  weekdays = { pack.setting("weekday") },
  at = pack.setting("at"),
  catch_up = 3600, -- if the shard is down at that time, start up to an hour late
  run = function()
    if not timer.find("invasion.wave", "next") then
      timer.start { handler = "invasion.wave", key = "next", after = 1, args = { 1 } }
    end
  end,
}
