test.case("the tonic heals", function()
  local alice = test.player()
  local tonic = alice.mobile:give("mypack_tonic")
  alice.mobile.max_hits = 1 + pack.setting("heal")
  alice.mobile.hits = 1
  test.contains(alice:use(tonic), "You feel better")
  test.equal(alice.mobile.hits, alice.mobile.max_hits)
  assert(tonic.deleted)
end)

test.case("a goblin can be spawned", function()
  test.equal(mobile.spawn("mypack_goblin", terrain.start()).name, "a goblin")
end)
