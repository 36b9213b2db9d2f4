local combat = require("lib.combat")

test.case("hidden or invulnerable staff cannot fight without cheats", function()
  local gm = test.player { role = "gm", at = { x = 80, y = 203 } }
  local me, orc = gm.mobile, mobile.spawn("orc", { x = 81, y = 203 })
  local pet = mobile.spawn("rabbit", me.place)
  ai.set_master(pet, me)
  for _, name in ipairs { "hide", "invul" } do
    test.contains(gm:command("." .. name), "cannot fight")
    combat.damage(orc, 5, me)
    test.equal({ orc.hits, (combat.can_harm(pet, orc)), combat.can_aid(me, pet) }, { orc.max_hits, false, false }, name)
    gm:command("." .. name)
    test.equal((combat.can_harm(me, orc)), true, name)
  end
  pet:delete()
  gm:command(".invul on")
  combat.damage(me, 10)
  test.advance(6)
  test.equal(me.hits, me.max_hits)
  test.equal(ai.target(orc), nil)
  gm:command(".invul off")
  test.equal(me.notoriety, "innocent")
end, { cheats = false })

test.case("protection ends for a role that may no longer use it", function()
  local ann = test.player()
  ann.mobile.hidden, ann.mobile.vars.by_staff = true, { hidden = true }
  timer.start { handler = "staff.protection", key = ann.mobile, every = 5, args = { ann.mobile } }
  test.advance(6)
  test.equal({ ann.mobile.hidden, timer.find("staff.protection", ann.mobile) }, { false })
end)

test.case(".freeze holds and shields until it ends", function()
  local gm, ann = test.player { role = "gm" }, test.player { name = "Ann" }
  test.contains(gm:command(".freeze ann 1m"), "for 1 minute")
  combat.damage(ann.mobile, 10)
  ann.mobile.frozen = false
  test.advance(2)
  test.equal({ ann:walk("east", 2), ann.mobile.hits }, { 0, ann.mobile.max_hits })
  test.equal((ann.mobile:move_to({ x = 80, y = 203 }, "gate")), false)
  test.contains(ann:command(".stuck"), "Staff are holding you")
  test.advance(60)
  test.equal(ann:walk("east", 1), 1)
  local orc = mobile.spawn("rabbit", gm.mobile.place)
  gm:command(".freeze 5m")
  gm:target(orc)
  test.equal({ orc.frozen, (combat.can_harm(gm.mobile, orc)) }, { true, false })
  gm:command(".unfreeze")
  gm:target(orc)
  test.equal({ orc.frozen, orc.vars.by_staff }, { false })
  test.contains(gm:command(".freeze me"), "yourself")
end, { cheats = false })
