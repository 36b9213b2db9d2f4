timer.define("curse.lift", function(victim, hue)
  if not victim.deleted then
    victim.hue = hue
  end
end)

command.register {
  name = "curse",
  args = { { name = "who", type = "player" } },
  run = function(ctx, who)
    local running = timer.find("curse.lift", who)
    if running then
      return ctx:reply(("That curse has %d seconds left."):format(running.remaining))
    end
    timer.start { handler = "curse.lift", key = who, after = 3600, args = { who, who.hue } }
    who.hue = 0x455
  end,
}
