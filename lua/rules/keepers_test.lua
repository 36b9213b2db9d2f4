test.case("a keeper that is at work, or is gone, keeps nobody out", function()
  local alice = test.player()
  local keeper, bag = item.spawn("chest", alice.mobile.place), item.spawn("bag", alice.mobile.place)
  bag.vars.kept_by = keeper
  assert(alice.mobile:reaches(bag))
  keeper:delete()
  assert(alice:lift(bag))
end)
