test.case(".area counts, asks, and acts on what still matches, as one undo step", function()
  local gm = test.player { role = "gm", at = { x = 169, y = 139 } }
  local at, things = gm.mobile.place, {}
  for i = 1, 30 do
    things[i] = item.spawn("dagger", at)
  end
  local apple = item.spawn("apple", at)
  test.contains(gm:command(".area 1 items"), "30 dagger, 1 apple")
  gm:command(".area props hue 33 where template = dagger")
  gm:target { x = at.x + 1, y = at.y + 1, z = at.z }
  gm:target(at)
  test.equal({ gm.dialog.buttons[1], things[1].hue }, { "Do it to 30", 0 })
  things[30]:move_to(gm.mobile.backpack)
  local late = item.spawn("dagger", at)
  gm:answer("Do it")
  test.advance(1)
  assert(gm:heard("Done for 29 of 30."))
  test.equal({ things[1].hue, things[29].hue, things[30].hue, late.hue, apple.hue }, { 33, 33, 0, 0, 0 })
  gm:command(".undo")
  test.equal({ things[1].hue, things[29].hue }, { 0, 0 })
  gm:command(".area 1 template=apple remove")
  test.contains(gm:answer("Cancel"), "Nothing was done.")
  for line, why in pairs {
    ["templat=x remove"] = "cannot test templat", ["hue>red"] = "needs a number",
    ["spawn orc"] = "cannot be run for many",
    ["itmes remove"] = "neither a filter nor a command", ["remove where hue=0 oops"] = "not part of a filter",
    ["name~zzz"] = "Nothing", ["confirm=2 items remove"] = "put confirm=31", ["hue="] = "Write a test",
  } do
    test.contains(gm:command(".area 1 " .. line), why, line)
  end
end)

test.case("many at once is no way past roles or cheats", function()
  local gm, ann, bob = test.player { role = "gm" }, test.player { name = "Ann" }, test.player { name = "Bob Two" }
  local root = test.player { name = "Root", role = "admin" }
  test.contains(gm:command(".online gold 1000"), "neither a filter nor a command")
  test.contains(gm:command(".online confirm=2 props strength 500"), "Not for 2: Changing that could make wealth")
  gm:command(".inside template=gold props amount 9999")
  gm:target(ann.mobile)
  test.contains(gm:answer("Do it"), "Done for 0 of 1.")
  test.contains(gm:command(".inregion town players confirm=2 send graveyard"), "Done for 2 of 2.")
  test.equal({ ann.mobile.x, bob.mobile.x, root.mobile.x == 80 }, { 80, 80, false })
  gm:command(".online name~two kick where are you")
  gm:answer("Do it")
  test.equal({ ann.online, bob.online }, { true, false })
  test.contains(test.logged(), "| @Bob Two | kick where are you | ok")
end, { cheats = false })

test.case("too many is refused", function()
  local gm = test.player { role = "gm" }
  test.contains(gm:command(".inregion isle items remove"), "More than 3 match")
end, { settings = { ["staff.bulk_limit"] = 3 } })
