local OFF = { cheats = false }

test.case(".go takes staff to coordinates, places and players, and back", function()
  local ann = test.player { name = "Annabel", at = { x = 150, y = 190 } }
  local staffer = test.player { role = "counselor" }
  local me, start = staffer.mobile, staffer.mobile.place
  for _, step in ipairs {
    { "143 191", 143, 191 }, { "(144, 192, 0)", 144, 192 }, { "Graveyard", 80, 203 }, { "mage's tower", 120, 198 },
    { "woodcut", 76, 134 }, { "anna", 150, 190 }, { "back", 76, 134 }, { "back", 120, 198 },
    { ("0x%X"):format(ann.mobile.id), 150, 190 },
  } do
    test.contains(staffer:command(".go " .. step[1]), "You are now at", step[1])
    test.equal({ me.x, me.y }, { step[2], step[3] }, step[1])
  end
  for line, why in pairs {
    ["7"] = "Give x and y", ["1 1"] = "Nobody can stand", ["-4 9"] = "outside",
    ["1 1 900"] = "Give x and y", zzz = "No place",
  } do
    test.contains(staffer:command(".go " .. line), why, line)
  end
  staffer:command(".go bridge")
  staffer:choose("West bridge")
  test.equal(me.x, 76)
  staffer:command(".tele")
  staffer:target { x = 77, y = 159, z = me.z }
  staffer:target(nil)
  test.equal({ me.x, staffer.targeting }, { 77, false })
  for _ = 1, 8 do
    staffer:command(".go back")
  end
  test.equal(me.place, start)
  test.contains(staffer:command(".go back"), "nowhere")
  test.contains(ann:command(".go bank"), "Unknown command")
end, OFF)

test.case(".summon and .send move a player, online or not, but no higher role", function()
  local ann = test.player { name = "Ann", at = { x = 150, y = 190 } }
  local root = test.player { name = "Root", role = "admin" }
  local gm = test.player { name = "Gwen", role = "gm", at = { x = 80, y = 203 } }
  local character = ann.mobile
  gm:command(".summon ann")
  test.equal(character.place, gm.mobile.place)
  gm:command(".send ann back")
  test.equal(character.x, 150)
  ann:log_out()
  test.contains(gm:command(".send @ann bank"), "Ann is now at 150, 171")
  ann:log_in()
  test.equal(ann.mobile.y, 171)
  test.contains(gm:command(".summon root"), "higher role")
  test.equal(root.mobile.x ~= 80, true)
  test.contains(test.logged(), "audit: Gwen | run-command | Root (@Root) | summon root | That account has a higher")
  test.contains(test.logged(), "audit: Gwen | run-command | Ann (@Ann) | summon ann | ok")
end, OFF)

test.case("no region bars staff", function()
  local staffer, ann = test.player { role = "counselor" }, test.player()
  local area = { { x1 = 78, y1 = 200, x2 = 82, y2 = 205 } }
  region.add { id = "private", area = area, barred = { staffer.mobile, ann.mobile } }
  test.equal((ann.mobile:move_to { x = 80, y = 203 }), false)
  test.contains(staffer:command(".go 80 203"), "You are now at")
end, OFF)
