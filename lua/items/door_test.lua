local function door_north_of(player)
  local at = player.mobile.place
  return item.spawn("door_ew", { x = at.x, y = at.y - 1, z = at.z, map = at.map })
end

test.case("it blocks the way until it is opened", function()
  local alice = test.player()
  local door = door_north_of(alice)
  test.equal(alice:walk("north"), 0)
  alice:use(door)
  test.equal(door.graphic, door.template.graphic + 1)
  test.equal(alice:walk("north", 2), 2)
end)

test.case("it shuts by itself, even across a reload", function()
  local alice = test.player()
  local door = door_north_of(alice)
  local doorway = door.place
  alice:use(door)
  shard.reload()
  test.advance(19.9)
  test.equal(door.vars.doorway, doorway)
  test.advance(0.1)
  test.equal(door.place, doorway)
  test.equal(door.graphic, door.template.graphic)
end)

test.case("it does not shut on someone", function()
  local alice = test.player()
  local door = door_north_of(alice)
  alice:use(door)
  alice:walk("north")
  test.contains(alice:use(door), "Someone is standing in the doorway.")
  test.advance(30)
  assert(door.vars.doorway)
  alice:walk("north")
  test.advance(2)
  test.equal(door.vars.doorway, nil)
end)

for _, state in ipairs { "concealed", "hidden", "dead" } do
  test.case("it shuts on someone who is " .. state .. ", and they can walk on", function()
    local alice, bob = test.player(), test.player()
    local door = door_north_of(alice)
    alice:use(door)
    bob:walk("north")
    bob.mobile[state] = true
    test.equal({ alice:use(door), door.place }, { {}, bob.mobile.place })
    test.equal(bob:walk("north"), 1)
  end)
end

test.case("it does not open in a backpack", function()
  local alice = test.player()
  test.contains(alice:use(alice.mobile:give("door_ew")), "must stand on the ground")
end)

test.case("it swings as its graphic says, and shuts to that graphic", function()
  local alice = test.player()
  local at = alice.mobile.place
  local swings = { [0x0677] = { 1, 1 }, [0x0843] = { 1, -1 }, [0x0318] = { -1, 0 }, [0x1FFB] = { 0, -1 } }
  for graphic, swing in pairs(swings) do
    local door = item.spawn("placed_door", { x = at.x, y = at.y - 1, z = at.z })
    door.graphic = graphic
    alice:use(door)
    test.equal({ door.x - at.x, door.y - at.y + 1, door.graphic }, { swing[1], swing[2], graphic + 1 })
    test.advance(20)
    test.equal({ door.x, door.y, door.graphic }, { at.x, at.y - 1, graphic })
    door:delete()
  end
end)
