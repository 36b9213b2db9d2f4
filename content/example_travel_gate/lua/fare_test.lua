local function in_the_gate(gold)
  local alice = test.player { at = { x = 136, y = 186 } }
  alice.mobile:take("gold", alice.mobile:count("gold") - gold)
  alice:walk("west")
  return alice
end

test.case("it takes the fare, and the traveller", function()
  local alice = in_the_gate(25)
  alice:choose("Graveyard")
  test.equal(alice.mobile:distance(region.location("graveyard").place), 0)
  test.equal(alice.mobile:count("gold"), 15)
end)

test.case("the poor stay where they are", function()
  local alice = in_the_gate(9)
  test.contains(alice:choose("Graveyard"), "The fare is 10 gold.")
  test.equal({ alice.mobile.x, alice.mobile:count("gold") }, { 135, 9 })
end)

test.case("a journey that is refused costs nothing", function()
  local alice = in_the_gate(25)
  events.on("travel", function() return false end)
  alice:choose("Graveyard")
  test.equal({ alice.mobile.x, alice.mobile:count("gold") }, { 135, 25 })
end)
