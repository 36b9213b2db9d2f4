test.case(".save says when it fails", function()
  local gm = test.player { role = "gm" }
  test.contains(gm:command(".save"), "The save failed")
end)

test.case(".trace wants an item", function()
  local gm = test.player { role = "gm" }
  gm:command(".trace")
  test.contains(gm:target(gm.mobile), "Only items have a history.")
end)
