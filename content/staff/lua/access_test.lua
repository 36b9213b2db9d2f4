test.case("an owner sets the role of any command, but a cheat stays one", function()
  local ann, cora, gm = test.player { name = "Ann" }, test.player { role = "counselor" }, test.player { role = "gm" }
  test.contains(ann:command(".where"), "You are at")
  test.contains(cora:command(".mute ann"), "Muted")
  test.contains(cora:command(".gold"), "Unknown command")
  test.contains(gm:command(".go bank"), "Unknown command")
  test.advance(0.2)
  test.contains(test.logged(), "names gold, but a cheat needs the role gm")
  test.contains(test.logged(), "names mtue, but there is no such command")
  local root = test.player { role = "admin" }
  test.contains(root:command(".access .mute"), ".mute needs the role counselor.")
  test.contains(root:command(".access gold builder"), "is a cheat")
end, {
  settings = {
    ["command_roles.player"] = "where go",
    ["command_roles.counselor"] = "Mute, .gold mtue",
    ["command_roles.admin"] = "go",
  },
})

test.case(".help and .commands show what the caller may use", function()
  local cora = test.player { role = "counselor" }
  test.contains(cora:command(".help go"), "For example: .go 140 190")
  test.contains(cora:command(".help queue"), ".pages")
  test.contains(cora:command(".help jail"), "no such command")
  cora:command(".commands")
  test.equal(cora.dialog.options, { "For counselors", "For players" })
  cora:choose("For counselors")
  cora:choose(".go -")
  test.contains(cora:answer("Run", { args = "bank" }), "You are now at 150, 171")
end, { cheats = false })
