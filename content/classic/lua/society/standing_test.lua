local combat = require("lib.combat")
local reputation = require("lib.society.reputation")
local skills = require("lib.skills")

local FIELD = { x = 98, y = 178 }

test.case("kills earn fame and karma, which earn titles, and a death costs fame", function()
  local alice = test.player { name = "Alice", female = true, at = FIELD }
  local me = alice.mobile
  combat.damage(mobile.spawn("dragon", FIELD), 5000, me, "cold")
  test.equal({ reputation.fame(me), reputation.karma(me) }, { 150, 150 })
  assert(alice:heard("You have gained a lot of fame."))
  test.equal(reputation.title(me), "Alice, Apprentice Tactician")
  skills.set(me, "swords", 100)
  for _, case in ipairs {
    { 0, -624, "Alice" }, { 0, -625, "The Rude Alice" }, { 1250, 0, "The Notable Alice" },
    { 9999, -10000, "The Dread Alice" }, { 10000, 0, "Lady Alice" }, { 15000, 15000, "The Glorious Lady Alice" },
  } do
    reputation.set(me, case[1], case[2])
    test.equal(reputation.title(me), case[3] .. ", Grandmaster Swordswoman")
  end
  reputation.set(me, 10000, 0)
  combat.kill(me)
  test.contains(alice:command("reputation"), "The Renowned Alice, Grandmaster Swordswoman. Fame: 9000.")
end)

test.case("a murder counts once its victim reports it, even after a logout", function()
  local alice, bob = test.player { name = "Alice", at = FIELD }, test.player { at = FIELD }
  local function murder()
    combat.resurrect(bob.mobile)
    combat.damage(bob.mobile, 500, alice.mobile, "fire")
    test.advance(1.5)
    test.contains(bob.dialog.text, "report Alice")
  end
  murder()
  bob:answer("Forgive")
  test.equal({ alice.mobile.notoriety, alice.mobile.vars.murders }, { "criminal" })
  murder()
  bob:log_out()
  test.advance(40)
  bob:log_in()
  test.advance(1.5)
  bob:answer("Report")
  test.equal({ alice.mobile.notoriety, reputation.karma(alice.mobile), bob.mobile.vars.killers }, { "murderer", -110 })
  test.contains(alice:say("I must consider my sins"), "record: 1.")
end, { settings = { ["crime.murders_to_be_red"] = 1 } })

test.case("the living neither see nor understand a ghost", function()
  local alice, bob, carol = test.player { name = "Alice", at = FIELD }, test.player { at = FIELD },
    test.player { at = FIELD }
  combat.kill(alice.mobile)
  combat.kill(carol.mobile)
  test.equal({ alice.mobile:visible_to(bob.mobile), alice.mobile:visible_to(carol.mobile) }, { false, true })
  test.equal(alice.mobile:relation_to(carol.mobile), "neutral")
  alice:war_mode(true)
  assert(alice.mobile:visible_to(bob.mobile))
  alice:say("hélp me")
  assert(carol:heard("Alice: hélp me"))
  test.equal(bob:journal()[#bob:journal()]:lower(), "alice: oooo oo")
  bob.mobile:join("mediums")
  alice:say("at last")
  assert(bob:heard("at last"))
  alice:war_mode(false)
  assert(not alice.mobile:visible_to(bob.mobile))
  combat.resurrect(alice.mobile)
  test.equal({ alice.mobile:visible_to(bob.mobile), carol.mobile:visible_to(alice.mobile) }, { true, false })
end)

test.case("a murderer loses skills and stats on coming back to life, and nobody else does", function()
  local alice = test.player { at = FIELD }
  local me = alice.mobile
  for murders, left in pairs { [4] = 100, [5] = 95, [20] = 92, [99] = 85 } do
    me.strength, me.max_hits, me.vars.murders = 100, 100, murders
    skills.set(me, "swords", 100)
    skills.set(me, "hiding", 36)
    alice:forget()
    combat.kill(me)
    test.equal(alice:heard("while you are a murderer"), murders > 4)
    combat.resurrect(me)
    test.equal({ me.max_hits, skills.get(me, "swords"), skills.get(me, "hiding") }, { left, left, 36 })
    test.equal(me.strength, me.max_hits)
  end
end)

test.case("hiding and ghosts leave each other alone", function()
  local hiding = require("lib.skills.hiding")
  local alice, bob, carol = test.player { at = FIELD }, test.player { at = FIELD }, test.player { at = FIELD }
  local me, seeker = alice.mobile, bob.mobile
  combat.kill(carol.mobile)
  hiding.hide(me)
  assert(not me:visible_to(carol.mobile), "a ghost sees the hidden")
  combat.kill(me)
  skills.set(seeker, "detect_hidden", 100)
  bob:command("useskill detect_hidden")
  test.contains(bob:target(seeker), "You find nothing")
  alice:walk("east", 2)
  alice:say("boo")
  test.equal({ me:visible_to(seeker), me:visible_to(carol.mobile) }, { false, true })
  combat.resurrect(me)
  hiding.hide(me)
  test.equal({ me:visible_to(seeker), me:visible_to(carol.mobile) }, { false, false })
end)
