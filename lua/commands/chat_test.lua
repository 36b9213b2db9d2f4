local function three()
  return test.player { name = "Alice" }, test.player { name = "Bob", at = { x = 206, y = 178 } }, test.player()
end

test.case("global chat reaches everyone, but not in a flood", function()
  local alice, bob = three()
  test.contains(alice:command("chat 100% <b>here</b>"), "[Chat] Alice: 100% <b>here</b>")
  assert(bob:heard("[Chat] Alice: 100% <b>here</b>"))
  test.contains(alice:command("chat again"), "Wait a moment")
  test.advance(2)
  test.contains(alice:command("chat again"), "Alice: again")
end)

test.case("a whisper reaches one player, who can reply while the other is online", function()
  local alice, bob, eve = three()
  test.contains(alice:command("whisper bob a secret"), "You whisper to Bob: a secret")
  assert(bob:heard("Alice whispers: a secret") and not eve:heard("secret"))
  bob:command("reply kept")
  assert(alice:heard("Bob whispers: kept"))
  alice:log_out()
  test.contains(bob:command("reply hello?"), "nobody online")
end)

test.case("the muted are heard on no channel until their time is up", function()
  local alice, bob = three()
  require("lib.party").add(alice.mobile, bob.mobile)
  alice.mobile.account.vars.muted_until = os.time() + 60
  for _, line in ipairs { "chat rude", "whisper Bob rude", "p rude" } do
    test.contains(alice:command(line), "muted")
  end
  assert(not bob:heard("rude"))
  test.advance(61)
  alice:command("chat sorry")
  assert(bob:heard("sorry"))
end)

test.case("a pack can change or stop a message", function()
  local alice, bob = three()
  events.on("chat", function(e)
    e.text = e.text:upper()
    return e.channel ~= "global"
  end)
  alice:command("chat one")
  alice:command("whisper Bob two")
  assert(not bob:heard("ONE") and bob:heard("TWO"))
end)
