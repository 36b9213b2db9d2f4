test.case("a blessing heals", function()
  local alice = test.player().mobile
  alice.hits = 1
  test.equal(luck.bless(alice), alice.max_hits)
end)

test.case("the wheel spins", function()
  local alice = test.player().mobile
  test.equal(alice.lucky, true)
  test.equal((fortune.spin()), 1)
  test.equal((pcall(fortune.spin, -1)), false)
  test.equal(fortune.takes(alice:give("gold"), alice, alice, print, {}, 1, "a", { b = 2 }), true)
end)
