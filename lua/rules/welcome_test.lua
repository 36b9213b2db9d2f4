test.case("every login is greeted by name", function()
  local alice = test.player { name = "Alice" }
  local greeting = ("Welcome to %s, Alice."):format(shard.name())
  test.contains(alice:journal(), greeting)
  alice:log_out()
  test.contains(alice:log_in(), greeting)
end)
