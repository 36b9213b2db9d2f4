local poison = require("lib.poison")

test.case("logging out skips no dose of a poison", function()
  local victim, doses = test.player(), 0
  events.on("damaged", function(e) doses = doses + (e.kind == "poison" and 1 or 0) end)
  assert(poison.apply(victim.mobile, 1))
  victim:log_out()
  test.advance(60)
  assert(victim.mobile.poisoned)
  victim:log_in()
  test.advance(20)
  test.equal({ doses, victim.mobile.poisoned }, { settings.get("poison.doses"), false })
end)
