test.case(".where gives the position", function()
  local gm = test.player { role = "gm" }
  test.contains(gm:command(".where"), ("You are at %d, %d"):format(gm.mobile.x, gm.mobile.y))
end)

test.case(".tp goes to coordinates on the map, and to no others", function()
  local gm = test.player { role = "gm" }
  local x, y = gm.mobile.x + 2, gm.mobile.y
  gm:command((".tp %d %d"):format(x, y))
  test.contains(gm:command(".tp 60000 1"), "is outside")
  test.contains(gm:command(".tp 5"), "Give both x and y")
  test.equal({ gm.mobile.x, gm.mobile.y }, { x, y })
end)

test.case(".tp alone asks for a spot", function()
  local gm = test.player { role = "gm" }
  local spot = gm.mobile.place
  spot.y = spot.y + 2
  gm:command(".tp")
  test.contains(gm:target(nil), "You stay put.")
  gm:command(".tp")
  gm:target(spot)
  test.equal(gm.mobile.y, spot.y)
end)

test.case(".goto finds places, regions and maps, and .where names the region", function()
  local gm = test.player { role = "gm" }
  test.contains(gm:command(".goto Mage's Tower"), "at 120, 198")
  test.contains(gm:command(".goto farm"), "at 206, 178")
  test.contains(gm:command(".where"), "in the farm, the isle.")
  test.contains(gm:command(".goto the isle"), "at 140, 190")
  test.contains(gm:command(".goto atlantis"), "There is no place")
end)
