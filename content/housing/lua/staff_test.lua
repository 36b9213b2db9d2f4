local houses = require("lib.houses")
local scene = require("lib.houses.scene")

test.case("a gm's hand in another's house is audited, and stops at a higher role's", function()
  local _, house = scene.cottage()
  local gm = test.player { role = "gm", name = "Gwen", at = scene.at(0, 0) }
  assert(houses.may_manage(house, gm.mobile, "owner"))
  test.advance(0.1)
  test.contains(test.logged(), "audit: Gwen | manage-house")
  if command.get("undo") then
    gm:command(".remove")
    test.contains(gm:target(house.vars.sign), "goes only with it")
  end
  houses.set_owner(house, test.player { role = "admin" }.mobile)
  test.equal(houses.may_manage(house, gm.mobile, "friend"), false)
end)
