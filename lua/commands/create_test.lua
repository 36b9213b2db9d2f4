test.case(".item fills the backpack", function()
  local gm = test.player { role = "gm" }
  test.contains(gm:command(".item gold 50"), "Added 50 x gold")
  test.equal(gm.mobile:count("gold"), 150)
end)

test.case(".item refuses a flood of items that do not stack", function()
  local gm = test.player { role = "gm" }
  test.contains(gm:command(".item dagger 1001"), "1000 or less")
  test.equal(gm.mobile:count("dagger"), 1)
end)

test.case(".item does nothing with cheats off", function()
  local admin = test.player { role = "admin" }
  admin:command(".item gold 50")
  test.equal(admin.mobile:count("gold"), 100)
end, { cheats = false })

test.case(".spawn keeps to its radius", function()
  local gm = test.player { role = "gm" }
  test.contains(gm:command(".spawn orc 5 2"), "Spawned 5 x orc.")
  test.equal(#mobile.near(gm.mobile, 2), 6)
end)
