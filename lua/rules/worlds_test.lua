---@param role string?
---@return TestPlayer
local function alice_and_two_worlds(role)
  test.other_world { id = "north", name = "North" }
  test.other_world { id = "south", name = "South" }
  return test.player { name = "Alice", role = role }
end

---Answers the latest question on a topic for each world given. false stands for an answer of nil.
---@param topic string
---@param answers table<string, any>
---@return any question
local function answer(topic, answers)
  local asked = table.remove(test.published(topic)).data
  for world, data in pairs(answers) do
    test.publish_from(world, "worlds.answer", { id = asked.id, data = data or nil })
  end
  test.advance(0.3)
  return asked.question
end

---Puts a question from North, and returns this world's answer.
---@param topic string
---@param question any
---@return any
local function ask(topic, question)
  test.publish_from("north", topic, { id = "q", question = question })
  test.advance(0.1)
  local sent = table.remove(test.published("worlds.answer"))
  test.equal({ sent.to, sent.data.id }, { "north", "q" })
  return sent.data.data
end

local BOB = { world = "north", id = 7, name = "Bob" }

---@param channel string
---@param text string
---@param to integer[]?
---@return table
local function from_bob(channel, text, to)
  return { channel = channel, world = BOB.world, from = BOB.id, name = BOB.name, to = to, text = text }
end

test.case("global chat goes out once, and comes in with its world's name", function()
  local alice = alice_and_two_worlds()
  test.equal(alice:command("chat hello"), { "[Chat] Alice: hello" })
  test.equal(test.published("chat.global")[1].data.text, "hello")
  test.publish_from("north", "chat.global", from_bob("global", "hi"))
  test.advance(0.1)
  assert(alice:heard("[Chat] Bob (North): hi"))
end)

test.case("a speaker is told once of each outage", function()
  local alice = alice_and_two_worlds()
  test.other_world { id = "south", name = "South", live = false }
  test.contains(alice:command("chat one"), "South cannot be reached")
  test.advance(2)
  test.equal(alice:command("chat two"), { "[Chat] Alice: two" })
  test.advance(2)
  test.set_linked(false)
  test.contains(alice:command("chat three"), "The other worlds cannot be reached")
  test.contains(alice:command("whisper Bob psst"), "The other worlds cannot be reached")
end)

test.case("a whisper goes to the one world that has its reader", function()
  local alice = alice_and_two_worlds()
  alice:command("whisper bob psst")
  answer("presence.find", { north = BOB, south = false })
  test.equal(test.published("chat.whisper")[1].to, "north")
  assert(not alice:heard("You whisper"))
  test.equal(answer("chat.whisper", { north = true }).to, { 7 })
  assert(alice:heard("You whisper to Bob (North): psst"))
end)

test.case("a whisper says so if its name means two players, or a world is silent", function()
  local alice = alice_and_two_worlds()
  alice:command("whisper bob psst")
  answer("presence.find", { north = BOB, south = { world = "south", id = 9, name = "Bob" } })
  assert(alice:heard("That could mean Bob@north or Bob@south."))
  alice:command("whisper bob@north psst")
  answer("presence.find", { north = BOB })
  test.advance(2)
  assert(alice:heard("North cannot be reached just now. Your whisper may not have arrived."))
end)

test.case("another world can whisper to a player, and find one unless they hide", function()
  local alice = alice_and_two_worlds()
  local found = ask("presence.find", { name = "ALICE", as_staff = false })
  test.equal(found, { world = cluster.world(), id = alice.mobile.id, name = "Alice" })
  assert(ask("chat.whisper", from_bob("whisper", "psst", { found.id })))
  assert(alice:heard("Bob (North) whispers: psst"))
  alice:command("reply yes?")
  test.equal(answer("chat.whisper", { north = true }).to, { 7 })
  alice.mobile.hidden = true
  test.equal(ask("presence.find", { name = "Alice", as_staff = false }), nil)
  assert(ask("presence.find", { name = "Alice", as_staff = true }))
end)

test.case(".who lists the worlds that answer, and names the rest", function()
  local alice = alice_and_two_worlds("gm")
  alice:command("who")
  answer("who", { north = { online = 60, matches = 60, lines = { "Bob (@bob)" } } })
  test.advance(2)
  for _, line in ipairs { "Alice (@Alice", "60 online on North.", "Bob (@bob)", "And 59 more", "South cannot" } do
    assert(alice:heard(line), line)
  end
end)

test.case("the latest mute counts, whichever world it comes from", function()
  local alice = alice_and_two_worlds()
  test.equal(test.published("mute.recall")[1].data, "Alice")
  test.publish_from("north", "mute.changed", { account = "Alice", ends = os.time() + 60, stamp = 20 })
  test.publish_from("south", "mute.changed", { account = "Alice", stamp = 10 })
  test.publish_from("south", "mute.recall", "Alice")
  test.advance(0.1)
  test.contains(alice:command("chat rude"), "muted")
  test.equal(#test.published("chat.global"), 0)
  test.equal(test.published("mute.changed")[1].data.stamp, 20)
end)

test.case("another world's staff can mute a player here, but not a higher role", function()
  local alice, root = alice_and_two_worlds(), test.player { role = "admin" }
  test.contains(ask("mute.order", { id = root.mobile.id, role = "gm", seconds = 60 }), "higher role")
  test.contains(ask("mute.order", { id = alice.mobile.id, role = "gm", seconds = 60 }), "Muted Alice")
  test.contains(alice:command("chat rude"), "muted")
end)
