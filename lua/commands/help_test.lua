test.case(".help explains only what the caller may use", function()
  test.contains(test.player { role = "gm" }:command(".help reload"), "Loads the scripts")
  test.contains(test.player():command(".help reload"), "You have no such command.")
end)
