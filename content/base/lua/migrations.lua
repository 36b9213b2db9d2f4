-- Before 0.2.0 no load slowed anyone. Whoever has too much by then can still walk it to a bank: see lib/walking.lua.
pack.migration("0.2.0", function()
  for who in mobile.each() do
    if who.is_player and who.load > who.max_weight then
      who.vars.free_load = who.load
    end
  end
end)
