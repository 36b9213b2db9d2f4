local STOPPED = "a script has asked the shard to stop"

test.case(".who and .broadcast", function()
  local gm, bob = test.player { role = "gm" }, test.player { name = "Bob" }
  local lines = gm:command(".who bob")
  test.equal(#lines, 2)
  test.contains(lines, "Bob (@Bob, player")
  gm:command(".broadcast Mind the dragon.")
  assert(bob:heard("[Staff] Mind the dragon."))
end, { cheats = false })

test.case(".shutdown counts down through a reload, and can be cancelled", function()
  local root, bob = test.player { role = "admin" }, test.player()
  root:command(".shutdown 5")
  root:command(".shutdown cancel")
  test.advance(6)
  root:command(".shutdown 15")
  shard.reload()
  test.advance(14)
  assert(bob:heard("shuts down in 10 seconds"))
  test.equal(table.concat(test.logged()):find(STOPPED), nil)
  test.advance(1)
  test.contains(test.logged(), STOPPED)
end)
