local skills = require("lib.skills")

local function at_the_stone()
  return test.player { at = { x = 144, y = 186 } }, item.each("skill_stone")()
end

test.case("it takes exactly three skills", function()
  local alice, stone = at_the_stone()
  alice:use(stone)
  test.contains(alice:answer("Learn", { chosen = { "mining" } }), "Choose exactly 3.")
  alice:use(stone)
  alice:answer("Learn", { chosen = { "mining", "swords", "healing" } })
  test.equal(skills.get(alice.mobile, "mining"), 50)
  test.contains(alice:use(stone), "all that it can")
end)

test.case("two open dialogs teach once", function()
  local alice, stone = at_the_stone()
  alice:use(stone)
  alice:use(stone)
  alice:answer("Learn", { chosen = { "mining", "swords", "healing" } })
  alice:answer("Learn", { chosen = { "lockpicking", "archery", "macing" } })
  test.equal(skills.get(alice.mobile, "lockpicking"), 0)
end)
