test.case(".why explains a monster on each backend that .ai chooses", function()
  local gm = test.player { role = "gm", name = "Gail" }
  events.on("attack", function() return false end, 1000)
  local orc = mobile.spawn("orc", gm.mobile.place)
  for _, backend in ipairs { "tree", "lua", "ecs" } do
    gm:command(".ai " .. backend)
    test.contains(gm:target(orc), "to the " .. backend .. " backend")
    test.advance(3)
    local lines = gm:command(".why " .. orc.id)
    test.contains(lines, "aggressive, on the " .. backend .. " backend")
    test.contains(lines, "Conditions: engaged")
    test.contains(lines, "Target: Gail")
    test.contains(lines, "attack")
  end
end)

test.case(".why and .ai say what is wrong", function()
  local gm = test.player { role = "gm" }
  gm:command(".why")
  test.contains(gm:target(gm.mobile), "not a monster")
  test.contains(gm:command(".ai tre"), 'Did you mean "tree"?')
  local orc = mobile.spawn("orc", gm.mobile.place)
  ai.set_temperament(orc, "still")
  test.advance(0.1)
  test.contains(gm:command(".ai lua " .. orc.id), "no brain of its own")
  gm:command(".ai passive " .. orc.id)
  test.advance(2)
  test.contains(gm:command(".why " .. orc.id), "Brain: passive, at lua/monsters/brains.lua:")
end)
