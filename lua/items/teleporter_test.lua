test.case("it takes whoever steps on it, and its twin does not send them back", function()
  local alice = test.player()
  local at = alice.mobile.place
  local near = item.spawn("placed_teleporter", { x = at.x, y = at.y - 1, z = at.z })
  local far = item.spawn("placed_teleporter", { x = at.x + 6, y = at.y, z = at.z })
  near.vars.to, far.vars.to = far.place, near.place
  alice:walk("north")
  test.advance(1)
  test.equal(alice.mobile.place, far.place)
end)
