local levels = require("lib.levels")

test.case("a test can give the game's settings values of its own", function()
  test.equal(levels.exp_for(2), 7)
end, { settings = { ["levels.exp_step"] = 7 } })

test.case("a new character can start with no gold", function()
  test.equal(test.player().mobile:count("gold"), 0)
end, { settings = { ["new_character.gold"] = 0 } })

test.case("the defaults of the host's rules are the host's own", function()
  local checked = 0
  for name, value in pairs(shard.rules()) do
    local setting = settings.describe("rules." .. name)
    if setting and #setting.values == 1 then
      test.equal(setting.values[1].value, value)
      checked = checked + 1
    end
  end
  test.equal(checked > 0, true)
end)
