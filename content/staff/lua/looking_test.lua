local OFF = { cheats = false }

test.case("a gm handles what is in a backpack and a bank box that they have opened", function()
  local gm, ann = test.player { name = "Gwen", role = "gm" }, test.player { name = "Ann" }
  local dagger = assert(ann.mobile:give("dagger"))
  local box = ann.mobile:wearing("bank") or ann.mobile:wear("bank_box")
  test.equal(gm:lift(dagger), false)
  gm:command(".backpack ann")
  gm:command(".bank ann")
  assert(gm:lift(dagger) and gm:drop(box))
  test.equal(dagger.container, box)
  test.contains(test.logged(), ("audit: Gwen | take-item | %s (0x%08X) of Ann (@Ann)"):format(dagger.name, dagger.id))
  test.contains(test.logged(), "audit: Gwen | give-item")
  ann:log_out()
  gm:command(".bank ann")
  test.contains(gm.dialog.text, dagger.name)
  local root = test.player { name = "Root", role = "admin" }
  test.contains(gm:command(".backpack root"), "higher role")
  gm:command(".reach on")
  gm:use(root.mobile.backpack)
  test.equal(gm:lift(root.mobile.backpack.contents[1]), false)
end, OFF)

test.case("without cheats, reaching and moving bring nothing into play", function()
  local gm, ann = test.player { role = "gm" }, test.player { name = "Ann" }
  local me = gm.mobile
  local far = { x = me.x + 8, y = me.y, z = me.z, map = me.map }
  local loose, fixed = item.spawn("dagger", far), item.spawn("dagger", far)
  fixed.movable = false
  local rabbit = mobile.spawn("rabbit", far)
  local theirs = item.spawn("gold", rabbit:wearing("backpack") or rabbit:wear("backpack"), 50)
  test.equal(gm:lift(loose), false)
  gm:command(".reach")
  assert(gm:lift(loose) and gm:drop(me.backpack))
  gm:use(assert(theirs.container))
  test.equal({ gm:lift(fixed), gm:lift(theirs) }, { false, false })
  local function move(thing, to)
    gm:command(".move")
    gm:target(thing)
    return gm:target(to)
  end
  test.contains(move(fixed, me), "is a cheat")
  test.contains(move(theirs, me), "is a cheat")
  test.contains(move(ann.mobile.backpack, far), "cannot be taken")
  test.contains(move(fixed, me.place), "Moved")
  test.contains(move(loose, ann.mobile), "backpack of Ann")
  gm:command(".undo")
  gm:command(".undo")
  test.equal({ loose.holder, fixed.x, fixed.movable }, { me, far.x, false })
  move(rabbit, me.place)
  test.equal(rabbit.x, me.x)
end, OFF)

local function set(who, thing, line)
  who:command(".props " .. line)
  return who:target(thing)
end

test.case("without cheats, .props shows everything and changes nothing of worth", function()
  local cora, gm, ann = test.player { role = "counselor" }, test.player { role = "gm" }, test.player()
  local dagger = item.spawn("dagger", gm.mobile.place)
  test.contains(set(cora, ann.mobile, "skills.magery"), "skills.magery = ")
  test.contains(set(cora, ann.mobile, "name Rude"), "needs the role gm")
  for _, line in ipairs {
    "amount 9", "hue 33", "graphic 5", "name Rare", "movable off", "params.damage 99", "vars.x 1",
  } do
    test.contains(set(gm, dagger, line), "it is a cheat", line)
  end
  for _, line in ipairs {
    "strength 999", "skills.magery 100", "hidden on", "notoriety invulnerable", "vars.god true",
  } do
    test.contains(set(gm, ann.mobile, line), "it is a cheat", line)
  end
  local name = ann.mobile.name
  test.contains(set(gm, ann.mobile, "name Polite"), "name = Polite")
  gm:command(".undo")
  test.equal(ann.mobile.name, name)
  test.contains(set(gm, ann.mobile, "skills.nope"), "no field")
end, OFF)

test.case("with cheats, .props edits skills in its window, and .undo takes that back", function()
  local gm = test.player { name = "Gwen", role = "gm" }
  local skills = require("lib.skills")
  local before = skills.get(gm.mobile, "magery")
  set(gm, gm.mobile, "")
  gm:choose("Its skills")
  gm:choose("skills.magery =")
  gm:answer("Set", { value = "77.5" })
  test.equal(skills.get(gm.mobile, "magery"), 77.5)
  test.contains(test.logged(), "audit: Gwen | props | Gwen (@Gwen) | skills.magery 77.5 | ok")
  gm:command(".undo")
  test.equal(skills.get(gm.mobile, "magery"), before)
end)

test.case("a builder restyles and removes what is built, without cheats, and .undo takes it back", function()
  local bea = test.player { role = "builder", at = { x = 169, y = 139 } }
  local spot = bea.mobile.place
  local function statue()
    return item.near(spot, 0)[1]
  end
  bea:command(".add 0x1224")
  bea:target(spot)
  test.advance(0.5)
  set(bea, statue(), "hue 33")
  test.advance(0.5)
  assert(bea:heard("hue = 33") and statue().hue == 33 and statue().placed)
  test.contains(set(bea, statue(), "movable on"), "it is a cheat")
  test.contains(set(bea, statue(), "hue -1"), "whole number")
  bea:command(".area 0 confirm=1 items remove")
  test.advance(0.5)
  test.equal(statue(), nil)
  for _, hue in ipairs { 33, 0 } do
    bea:command(".undo")
    test.advance(0.5)
    test.equal(statue().hue, hue)
  end
end, OFF)
