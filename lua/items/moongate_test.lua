local function gate_north_of(player)
  local at = player.mobile.place
  return item.spawn("moongate", { x = at.x, y = at.y - 1, z = at.z })
end

test.case("it takes whoever steps in to its one place", function()
  local alice, inn = test.player(), region.location("inn").place
  gate_north_of(alice).vars.to = inn
  alice:walk("north")
  test.equal(alice.mobile:distance(inn), 0)
end)

test.case("its menu works only at the gate", function()
  local alice = test.player()
  local gate = gate_north_of(alice)
  test.contains(alice:use(gate), "leads nowhere")
  gate.vars.destinations = { "inn", "crypt", "no_such_place" }
  alice:use(gate)
  test.equal(alice.dialog.options, { "Inn", "Crypt" })
  alice.mobile:move_to(region.location("bank").place)
  test.contains(alice:choose("Crypt"), "too far from the gate")
end)

test.case("one to another world says so when there is none", function()
  local alice = test.player()
  local gate = gate_north_of(alice)
  gate.vars.world, gate.vars.to = "elsewhere", "inn"
  alice:use(gate)
  test.advance(0.2)
  test.contains(alice:journal(), "no other world")
end)

test.case("one that names its own world leads to the location there", function()
  local alice = test.player()
  local gate = gate_north_of(alice)
  gate.vars.world, gate.vars.to = cluster.world(), "inn"
  alice:use(gate)
  test.equal(alice.mobile:distance(region.location("inn").place), 0)
end)
