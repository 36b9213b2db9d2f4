local combat = require("lib.combat")
local levels = require("lib.levels")
local skills = require("lib.skills")

local function always_gain(amount)
  events.on("skill_gain", function(e) e.chance, e.amount = 1, amount end)
end

test.case("a skill rises only with a task that is neither too hard nor too easy, up to its cap", function()
  local alice = test.player()
  local m = alice.mobile
  always_gain(0.3)
  skills.set(m, "mining", 50)
  test.equal({ skills.check(m, "mining", 60, 90), skills.check(m, "mining", 0, 50) }, { false, true })
  test.equal(skills.get(m, "mining"), 50)
  skills.check(m, "mining", 0, 100)
  test.equal(alice:shown_skill(45), 50.3)
  for _ = 1, 400 do
    skills.check(m, "mining", 0, 200)
    test.advance(0.1)
  end
  test.equal(skills.get(m, "mining"), 100)
  test.between(m.strength, 51, 100)
end)

test.case("at the total cap a skill rises only as one marked down falls", function()
  local alice = test.player()
  local m = alice.mobile
  always_gain(1)
  for _, id in ipairs { "anatomy", "healing", "magery", "tactics", "swords", "macing", "fencing" } do
    skills.set(m, id, 100)
  end
  test.equal(skills.practice(m, "mining"), 0)
  alice:command("lockskill swords down")
  test.equal(skills.practice(m, "mining"), 1)
  test.equal({ skills.get(m, "swords"), skills.total(m) }, { 99, 700 })
  alice:command("lockskill mining locked")
  test.equal(skills.practice(m, "mining"), 0)
end)

test.case("stats stop at their caps", function()
  local m = test.player().mobile
  always_gain(0.1)
  m.strength, m.dexterity, m.intelligence = 99, 80, 40
  for _, skill in ipairs { "mining", "magery" } do
    for _ = 1, 300 do
      skills.practice(m, skill)
      test.advance(0.1)
    end
  end
  test.equal({ m.strength, m.intelligence }, { 100, 45 })
end)

test.case("a fight trains the weapon's skill, which helps to hit", function()
  local m = test.player().mobile
  local orc, chance = mobile.spawn("orc", m.place), nil
  always_gain(10)
  events.on("swing", function(e)
    chance = e.chance
    return false
  end)
  combat.strike(m, orc)
  local untrained = chance
  test.equal({ skills.get(m, "wrestling"), skills.get(m, "tactics"), skills.get(m, "swords") }, { 10, 10, 0 })
  combat.strike(m, orc)
  test.between(chance - untrained, 0.0199, 0.0201)
end)

test.case("experience brings each level in turn, and going back undoes them", function()
  local gm = test.player { role = "gm" }
  local m, reached = gm.mobile, {}
  local hits = m.max_hits
  events.on("level_up", function(e) reached[#reached + 1] = e.level end)
  levels.give_exp(m, 49)
  test.equal(m.level, 1)
  test.contains(gm:command("exp 151"), "reached level 3")
  test.equal({ reached, m.max_hits }, { { 2, 3 }, hits + 6 })
  gm:command("exp 1000000")
  test.equal(m.level, levels.CAP)
  gm:command("level 1")
  test.equal({ m.level, m.exp, m.max_hits }, { 1, 0, hits })
end)

test.case("the cheats set skills, for staff only", function()
  local gm, alice = test.player { role = "gm" }, test.player()
  test.contains(gm:command("skill Magery 55.5"), "Magery is now 55.5")
  test.contains(gm:command("skill magry 5"), "magery")
  gm:command("allskill 500")
  test.equal(skills.get(gm.mobile, "mining"), 100)
  alice:command("allskill")
  test.equal(skills.total(alice.mobile), 0)
end)

test.case("meditation restores mana, now and then", function()
  local alice = test.player()
  skills.set(alice.mobile, "meditation", 100)
  alice.mobile.mana = 0
  test.contains(alice:use_skill(46), "mind clears")
  test.equal(alice.mobile.mana, 5)
  test.contains(alice:command("useskill meditation"), "rest your mind")
  test.contains(alice:use_skill(45), "not used by itself")
  test.contains(alice:use_skill(999), "not known")
end)

test.case("in a fight the skills panel follows a lock at once, and gains in a while", function()
  local p = test.player()
  local function total() return p:panel("skills").total end
  local before = total()
  p.mobile.combatant = test.player().mobile
  skills.set(p.mobile, "anatomy", skills.get(p.mobile, "anatomy") + 1)
  test.equal(total(), before)
  test.advance(10)
  test.equal(total(), before + 1)
  skills.set(p.mobile, "anatomy", skills.get(p.mobile, "anatomy") + 1)
  skills.set_lock(p.mobile, "anatomy", "locked")
  test.equal(total(), before + 2)
end)
