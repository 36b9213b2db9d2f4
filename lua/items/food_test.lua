test.case("food restores a little, until the eater is full", function()
  local alice = test.player()
  local me = alice.mobile
  local ribs = me:give("cooked_ribs", 6)
  me.hits = 1
  for _ = 1, 4 do
    alice:use(ribs)
  end
  test.equal(me.hits, 21)
  test.contains(alice:use(ribs), "too full")
  test.advance(30)
  alice:use(ribs)
  test.equal(ribs.amount, 1)
end)
