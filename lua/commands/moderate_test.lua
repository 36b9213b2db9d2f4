test.case(".kick works with cheats off, but not on a higher role", function()
  local gm, bob = test.player { role = "gm" }, test.player { name = "Bob" }
  local root = test.player { name = "Root", role = "admin" }
  for _, verb in ipairs { "kick", "ban", "mute", "unmute" } do
    test.contains(gm:command("." .. verb .. " root"), "higher role")
  end
  test.contains(gm:command(".kick bob be nice"), "Kicked Bob.")
  test.equal({ bob.online, root.online }, { false, true })
  test.contains(gm:command(".kick bob"), "not online")
  test.contains(gm:command(".kick nobody"), "No account")
end, { cheats = false })

test.case("a name that could mean two accounts needs an @", function()
  local gm, bob, eve = test.player { role = "gm" }, test.player { name = "Bob" }, test.player { name = "Eve" }
  eve.mobile.name = "Bob"
  test.contains(gm:command(".kick bob"), "@Bob or @Eve")
  gm:command(".kick @eve")
  test.equal({ bob.online, eve.online }, { true, false })
end)

test.case("a mute holds an offline account until it runs out or is lifted", function()
  local gm, bob = test.player { role = "gm" }, test.player { name = "Bob" }
  bob:log_out()
  test.contains(gm:command(".mute bob soon"), "like 30m")
  test.contains(gm:command(".mute bob 10m"), "Muted Bob for 10 minutes.")
  bob:log_in()
  test.contains(bob:say("first"), "You are muted")
  test.set_time("2000-01-01T00:11:00Z")
  bob:say("second")
  gm:command(".mute bob")
  gm:command(".unmute bob")
  bob:say("third")
  test.equal({ gm:heard("first"), gm:heard("second"), gm:heard("third") }, { false, true, true })
end)
