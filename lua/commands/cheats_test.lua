local combat = require("lib.combat")

test.case(".god stops damage but not .die, and .heal resurrects", function()
  local gm = test.player { role = "gm" }
  test.contains(gm:command(".god"), "is on")
  test.equal(combat.damage(gm.mobile, 5), 0)
  gm:command(".die")
  test.equal(gm.mobile.dead, true)
  gm:command(".heal")
  test.equal({ gm.mobile.dead, gm.mobile.hits }, { false, gm.mobile.max_hits })
  test.contains(gm:command(".god off"), "is off")
  assert(combat.damage(gm.mobile, 5) > 0)
end)

test.case("god mode lapses when cheats are off", function()
  local gm = test.player { role = "gm" }.mobile
  gm.vars.god = true
  assert(combat.damage(gm, 5) > 0)
end, { cheats = false })

test.case(".hp, .gold and .hide", function()
  local gm, bob = test.player { role = "gm" }, test.player { name = "Bob" }.mobile
  test.contains(gm:command(".hp 3 bob"), "Bob has 3 of")
  local before = bob:count("gold")
  gm:command(".gold 250 bob")
  test.equal(bob:count("gold"), before + 250)
  gm:command(".hp 0 bob")
  test.equal(bob.dead, true)
  gm:command(".hide")
  test.equal(gm.mobile.hidden, true)
  gm:command(".hide off")
  test.equal(gm.mobile.hidden, false)
end)

test.case("no cheat reaches a higher role, or what it carries", function()
  local gm, root = test.player { role = "gm" }, test.player { name = "Root", role = "admin" }.mobile
  for _, line in ipairs { ".hp 0 root", ".heal root", ".gold 1 root" } do
    test.contains(gm:command(line), "higher role")
  end
  gm:command(".props frozen on")
  test.contains(gm:target(root), "higher role")
  gm:command(".remove")
  test.contains(gm:target(root.backpack), "higher role")
end)

test.case(".killall spares players, pets and what is out of range", function()
  local gm, bob = test.player { role = "gm" }, test.player()
  local me = gm.mobile
  local orc, pet = mobile.spawn("orc", me), mobile.spawn("rabbit", me)
  local far = mobile.spawn("rabbit", { x = me.x + 9, y = me.y })
  ai.set_master(pet, bob.mobile)
  test.contains(gm:command(".killall 2"), "Killed 1.")
  test.equal({ orc.deleted, pet.deleted, far.deleted, bob.mobile.dead }, { true, false, false, false })
end)

test.case(".remove deletes anything but a player", function()
  local gm = test.player { role = "gm" }
  for _, thing in ipairs { item.spawn("dagger", gm.mobile.place), mobile.spawn("rabbit", gm.mobile) } do
    gm:command(".remove")
    test.contains(gm:target(thing), "Removed")
    test.equal(thing.deleted, true)
  end
  gm:command(".remove")
  test.contains(gm:target(gm.mobile), "cannot be removed")
end)

data.declare("riddle")

test.case(".list filters, and knows the packs' own types", function()
  local gm = test.player { role = "gm" }
  test.contains(gm:command(".list mobiles Orc Cap"), "orc_captain")
  test.contains(gm:command(".list"), "riddles")
  test.contains(gm:command(".list riddles"), "0 of 0 riddles.")
  test.contains(gm:command(".list itemz"), "items")
end)

test.case(".props shows and sets one field", function()
  local gm = test.player { role = "gm" }
  local dagger = item.spawn("dagger", gm.mobile.place)
  for _, step in ipairs {
    { "hue 0x21", "hue = 33" }, { "hue", "hue = 33" }, { "hue red", "must be a number" }, { "hue -1", "Refused" },
    { "movable off", "movable = false" }, { "vars.uses 3", "vars.uses = 3" }, { "hits 3", "no field" },
    { "name Old Tooth", "name = Old Tooth" }, { "z 5", "z = 5" },
  } do
    gm:command(".props " .. step[1])
    test.contains(gm:target(dagger), step[2])
  end
  test.equal({ dagger.hue, dagger.movable, dagger.vars.uses }, { 33, false, 3 })
end)

test.case(".props edits in a dialog", function()
  local gm = test.player { role = "gm" }
  local rabbit = mobile.spawn("rabbit", gm.mobile)
  rabbit.vars.tricks = { "sit" }
  gm:command(".props")
  gm:target(rabbit)
  test.contains(gm.dialog.options, 'vars.tricks = ["sit"]')
  gm:choose("strength =")
  gm:answer("Set", { value = "77" })
  test.equal(rabbit.strength, 77)
  rabbit:delete()
  test.contains(gm:choose("hue ="), "It is gone.")
end)

test.case(".quest does not act on a higher role", function()
  local gm, root = test.player { role = "gm" }, test.player { name = "Root", role = "admin" }
  local quest = require("lib.quests.book").quest_ids()[1]
  test.contains(gm:command((".quest complete %s Root"):format(quest)), "higher role")
  test.equal(root.mobile.vars.quests_done, nil)
end)
