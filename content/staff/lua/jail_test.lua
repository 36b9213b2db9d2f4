local jail = require("lib.jail")

test.case("a prisoner stays in until the sentence ends, and then goes back", function()
  local gm, ann = test.player { role = "gm" }, test.player { name = "Ann", at = { x = 150, y = 190 } }
  test.contains(gm:command(".jail ann 1m blocking the bank"), "Jailed @Ann for 1 minute.")
  assert(jail.contains(ann.mobile.place) and ann:heard("blocking the bank"))
  test.between(ann:walk("north", 9), 1, 4)
  test.equal((ann.mobile:move_to({ x = 80, y = 203 }, "recall")), false)
  test.contains(gm:command(".summon ann"), "Use .unjail first")
  test.contains(ann:command(".stuck"), "Staff are holding you")
  test.contains(gm:command(".notes ann"), "Jailed for 1 minute: blocking the bank")
  ann:log_out()
  test.contains(ann:log_in(), "You are in jail")
  test.advance(66)
  test.equal({ ann.mobile.x, ann.mobile.y, ann.mobile.vars.by_staff }, { 150, 190 })
end, { cheats = false })

test.case("an offline account can be jailed and pardoned, but not one's own or a higher one", function()
  local gm, ann = test.player { role = "gm" }, test.player { name = "Ann" }
  test.player { name = "Root", role = "admin" }
  ann:log_out()
  test.contains(gm:command(".jail @ann rude words"), "for 1 hour")
  test.contains(ann:log_in(), "rude words")
  assert(jail.contains(ann.mobile.place))
  gm:command(".unjail ann")
  assert(not jail.contains(ann.mobile.place))
  for line, why in pairs {
    ["unjail ann"] = "not in jail", ["jail me"] = "your own", ["jail root"] = "higher role",
    ["jail ann 5x"] = "The length", ["jail nobody"] = "No character",
  } do
    test.contains(gm:command(line), why)
  end
end)

test.case(".jail says how to make a jail where there is none", function()
  test.player { name = "Ann" }
  test.contains(test.player { role = "gm" }:command(".jail ann"), "packs.staff.jail_region")
end, { settings = { ["staff.jail_region"] = "nowhere" } })

test.case("notes are for staff, and only their author deletes them", function()
  local ann, cora = test.player { name = "Ann" }, test.player { name = "Cora", role = "counselor" }
  local gm = test.player { name = "Gwen", role = "gm" }
  test.contains(cora:command(".note ann Warned once."), "note 1 on @Ann")
  test.contains(cora:command(".notes gwen"), "higher role")
  test.contains(cora:command(".notes me"), "your own account")
  test.contains(ann:command(".notes me"), "Unknown command")
  test.contains(gm:command(".unnote ann 1"), "Only Cora or an admin")
  cora:command(".whois ann")
  test.contains(cora.dialog.text, "Cora: Warned once.")
  test.equal(cora.dialog.options, { "Go to them", "Notes" })
  gm:command(".whois ann")
  gm:choose("Freeze")
  test.equal(ann.mobile.frozen, true)
  cora:command(".unnote ann 1")
  test.contains(cora:command(".notes ann"), "no notes")
end)
