local function invaders()
  local count = 0
  for _ in mobile.each("orc_invader") do
    count = count + 1
  end
  return count
end

test.case("three waves come on Saturday evening, and then leave", function()
  local alice = test.player()
  test.set_time("2026-03-07T19:59:00Z")
  test.advance(55)
  test.equal(invaders(), 0)
  test.advance(10)
  assert(alice:heard("wave 1, at East bridge"))
  test.advance(600)
  test.equal(invaders(), 15)
  test.advance(300)
  test.equal(invaders(), 0)
  assert(alice:heard("The invasion is over."))
end)
