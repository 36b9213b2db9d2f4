local combat = require("lib.combat")

test.case("it counts kills and deaths, and refreshes", function()
  local alice = test.player { name = "Alice" }
  alice:command("mystats")
  test.equal(alice.dialog.title, "Alice")
  test.contains(alice.dialog.text, "Kills: 0, deaths: 0")
  combat.damage(mobile.spawn("orc", alice.mobile), 1000, alice.mobile)
  combat.kill(alice.mobile)
  alice:answer("Refresh")
  test.contains(alice.dialog.text, "Kills: 1, deaths: 1")
  alice:answer("Close")
  test.equal(alice.dialog, nil)
end)
