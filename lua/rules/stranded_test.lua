local function back_at(player, place)
  player:log_out()
  player.mobile:move_to(place)
  return table.concat(player:log_in(), "\n"):find("no longer room") ~= nil
end

test.case("a character who can stand is left alone", function()
  local alice = test.player()
  local place = alice.mobile.place
  test.equal({ back_at(alice, place), alice.mobile.place }, { false, place })
end)

test.case("one under something solid steps aside", function()
  local alice = test.player()
  local place = alice.mobile.place
  item.spawn("door_ew", place)
  test.equal({ back_at(alice, place), alice.mobile:distance(place) }, { true, 1 })
end)

test.case("one far out at sea goes to the start, unless they are staff or can swim", function()
  local alice, eel, gm, sea = test.player(), test.player(), test.player { role = "gm" }, { x = 1, y = 1 }
  eel.mobile.moves = { "swim" }
  test.equal({ back_at(alice, sea), back_at(eel, sea), back_at(gm, sea) }, { true, false, false })
  test.equal(alice.mobile.place, terrain.start())
end)
