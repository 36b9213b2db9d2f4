test.case("the owner's setting wins", function()
  test.equal(pack.setting("leeches"), 0)
  test.equal(pack.setting("greeting"), "Mind the mud.")
end)

test.case("templates inherit and take patches", function()
  local alice = test.player().mobile
  test.equal(alice:give("murky_potion"):param("heal"), "1d4")
  test.equal(alice:give("reed_hat"):param("warmth"), 1)
  test.equal(mobile.spawn("bog_orc", alice).max_hits, 80)
  test.equal(#loot.roll("bog_loot") <= 2, true)
end)

test.case("data, regions and spawners load", function()
  test.equal(data.list("brew")[1].fields.seconds, 5)
  test.equal(region.get("marsh").params.haunted, true)
  test.equal(region.location("marsh_edge").name, "Marsh edge")
  test.equal(spawner.get("bog_camp").count, 4)
end)
