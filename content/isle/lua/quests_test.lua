local combat = require("lib.combat")
local quests = require("lib.quests")

---Puts a player beside a new NPC, and opens the conversation.
local function meet(who, template)
  who:use(mobile.spawn(template, who.mobile.place))
  test.advance(0.1)
end

local function slay(who, template)
  local victim = mobile.spawn(template, who.mobile.place)
  combat.damage(victim, 100000, who.mobile, "fire")
end

local function on(id, options)
  local who = test.player(options)
  quests.accept(who.mobile, quests.get(id))
  return who
end

test.case("the welcome leaves out the guide far from the square", function()
  local alice = test.player()
  alice.mobile:move_to { x = 206, y = 178 }
  alice:log_out()
  alice:forget()
  alice:log_in()
  assert(not alice:heard("Maren the guide"))
end)

test.case("the welcome points to the guide, who stands in view but off the open ground", function()
  local alice = test.player()
  assert(alice:heard("Maren the guide"))
  test.advance(1)
  test.between(spawner.members("guide")[1]:distance(terrain.start()), 13, 18)
  test.equal(#mobile.near(terrain.start(), 12), 1)
end)

test.case("a quest is offered, done and paid once, and unlocks the next", function()
  local alice = test.player { name = "Alice" }
  meet(alice, "isle_guide")
  test.contains(alice.dialog.text, "Well met, Alice.")
  alice:choose("A Stranger Ashore")
  alice:choose("I will do it")
  test.contains(alice:command("quests"), "Talk to Quill the banker: 0/1")
  meet(alice, "isle_banker")
  alice:answer(nil)
  test.equal(alice:panel("quests").active[1].ready, true)
  meet(alice, "isle_guide")
  alice:choose("Glad to help")
  test.equal(alice.mobile:count("gold"), 150)
  test.equal(alice.dialog.options[1], "Quest: Rats in the Wheat")
  test.equal(alice:panel("quests").done[1].id, "ashore")
end)

test.case("the menu and a keyword reach the dialogue, but not from afar", function()
  local alice = test.player()
  local guide = mobile.spawn("isle_guide", alice.mobile.place)
  alice:menu(guide, "Talk")
  alice:answer(nil)
  alice:say("Hail!")
  alice:choose("A Stranger Ashore")
  alice:walk("south", 10)
  test.contains(alice:choose("I will do it"), "The conversation is over.")
  test.contains(alice:menu(guide, "Talk"), "closer")
  test.contains(alice:command("quests"), "0 under way")
end)

test.case("an option's gift is given once", function()
  local alice = test.player()
  local before = alice.mobile:count("bandage")
  meet(alice, "isle_healer")
  alice:choose("spare anything")
  test.equal(alice.mobile:count("bandage"), before + 5)
  alice:choose("Farewell")
  meet(alice, "isle_healer")
  test.equal(table.concat(alice.dialog.options):find("spare"), nil)
end)

test.case("kills count only in their stage, and the chosen reward is given", function()
  local alice = on("rats")
  slay(alice, "rat")
  meet(alice, "isle_farmer")
  alice:answer(nil)
  for _, template in ipairs { "rat", "boar", "giant_rat" } do
    slay(alice, template)
  end
  shard.reload()
  alice:log_out()
  alice:log_in()
  test.equal(alice:panel("quests").active[1].objectives[1].have, 2)
  slay(alice, "rat")
  meet(alice, "isle_farmer")
  alice:choose("a mace")
  test.equal({ alice.mobile:count("mace"), alice.mobile:count("longsword") }, { 1, 0 })
end)

test.case("a party shares a kill with those who are near", function()
  local alice, bob, stranger = on("daily_rats"), on("daily_rats"), on("daily_rats")
  local far = on("daily_rats", { at = { x = 140, y = 240 } })
  local party = require("lib.party")
  party.add(alice.mobile, bob.mobile)
  party.add(alice.mobile, far.mobile)
  slay(alice, "rat")
  for who, kills in pairs { [alice] = 1, [bob] = 1, [far] = 0, [stranger] = 0 } do
    test.equal(who:panel("quests").active[1].objectives[1].have, kills)
  end
end)

test.case("collected items are counted live, checked at the last moment, and taken", function()
  local alice = on("hides")
  alice.mobile:give("hides", 4)
  test.advance(1)
  assert(alice:heard("Collect hides: 3/3"))
  meet(alice, "isle_smith")
  alice.mobile:take("hides", 2)
  test.contains(alice:choose("Glad to help"), "no longer have")
  alice.mobile:give("hides", 2)
  meet(alice, "isle_smith")
  alice:choose("Glad to help")
  test.equal(alice.mobile:count("hides"), 1)
end)

test.case("a quest's item drops only for those who need it", function()
  local function stones()
    local found = 0
    for _ in item.each("rimestone") do
      found = found + 1
    end
    return found
  end
  slay(test.player(), "orc_captain")
  test.equal(stones(), 0)
  slay(on("rimestone"), "orc_captain")
  test.equal(stones(), 1)
end)

test.case("a place that one is already in counts as reached, and a use counts", function()
  test.advance(1)
  local alice = on("bell", { at = { x = 81, y = 205 } })
  test.equal(alice:panel("quests").active[1].stage, 2)
  for bell in item.each("grave_bell") do
    test.contains(alice:use(bell), "Ring the sexton's bell: 1/1")
  end
  test.equal(alice:panel("quests").active[1].objectives[2].have, 1)
end)

test.case("a daily quest returns at midnight, and others never", function()
  local alice, daily = test.player().mobile, quests.get("daily_rats")
  test.set_time("2026-03-01T12:00:00Z")
  for _, id in ipairs { "ashore", "rats", "daily_rats" } do
    quests.complete(alice, quests.get(id))
  end
  test.set_time("2026-03-01T23:59:00Z")
  test.equal(quests.available(alice, daily), false)
  test.advance(61)
  test.equal(quests.available(alice, daily), true)
  test.equal(quests.available(alice, quests.get("rats")), false)
end)

test.case("the cheat starts, finishes and forgets a quest", function()
  local gm = test.player { role = "gm" }
  test.contains(gm:command("quest accept rats"), "has started")
  test.contains(gm:command("quest accept rats"), "already has")
  gm:command("quest complete rats")
  test.equal(gm.mobile:count("longsword"), 1)
  gm:command("quest reset rats")
  test.contains(gm:command("quests"), "0 under way, 0 finished")
  test.contains(gm:command("quest accept ratz"), "rats")
end)
