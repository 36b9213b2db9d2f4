local levels = require("lib.levels")
local skills = require("lib.skills")

test.case("a gain is three times the usual half point", function()
  local alice = test.player().mobile
  events.on("skill_gain", function(e) e.chance = 1 end)
  skills.practice(alice, "mining")
  test.equal(skills.get(alice, "mining"), 1.5)
end)

test.case("experience is doubled", function()
  local alice = test.player().mobile
  levels.give_exp(alice, 10)
  test.equal(alice.exp, 20)
end)
