test.case("the host's rules hold for fake players, in the shard's own words", function()
  shard.set_rules { say_range = 1, wearable_layers = {}, messages = { cannot_wear = "Not thy size." } }
  local alice, bob = test.player(), test.player()
  bob:walk("south", 4)
  alice:say("psst")
  test.equal(bob:heard("psst"), false)
  test.equal(alice:lift(alice.mobile:give("leather_cap")), true)
  test.equal(alice:equip(), false)
  test.equal(alice:heard("Not thy size."), true)
end)

test.case("rules for names spare the names that tests make up", function()
  shard.set_rules { name_digits = false, name_min_length = 2, name_max_length = 4 }
  test.equal(test.player().mobile.name, "Player 1")
  test.equal({ shard.rules().name_digits, shard.rules().name_max_length }, { false, 4 })
end)
