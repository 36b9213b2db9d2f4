local buffs = require("lib.buffs")
local combat = require("lib.combat")
local formulas = require("lib.spells.formulas")
local magic = require("lib.magic")
local monsters = require("lib.spells.monsters")
local poison = require("lib.poison")
local skills = require("lib.skills")
local stage = require("lib.spells.stage")
local summons = require("lib.magic.summons")

test.case("the formulas give their worked cases", function()
  for _, case in ipairs {
    { "cast_chance", { 0, 1 }, 0.5 }, { "cast_chance", { 20, 1 }, 1 }, { "cast_chance", { 80, 8 }, 0 },
    { "cast_chance", { 100, 8 }, 0.5 }, { "cast_chance", { 50, 4 }, 0.6786 },
    { "cast_chance", { 30, 4, true }, 0.8929 },
    { "resist_chance", { 100, 100, 6 }, 0.27 }, { "resist_chance", { 50, 100, 7 }, 0.05 },
    { "resist_chance", { 0, 100, 1 }, 0 },
    { "damage_scale", { 100, 100, 0 }, 1.2 }, { "damage_scale", { 100, 0, 100 }, 0.5 },
    { "damage_scale", { 60, 50, 50 }, 0.9 },
    { "stat_change", { 59 }, 6 }, { "duration", { 50 }, 60 }, { "duration", { 0 }, 10 },
    { "cure_chance", { 100, 5 }, 0.875 }, { "cure_chance", { 0, 2 }, 0.65 },
    { "poison_level", { 100, 100, 3 }, 3 }, { "poison_level", { 100, 100, 6 }, 2 },
    { "poison_level", { 100, 30, 1 }, 1 },
    { "dispel_chance", { 100, 117.5, 45 }, 0.3056 }, { "dispel_chance", { 100, 80, 20 }, 1 },
    { "mana_seconds", { 100, 100, 0, false }, 1 }, { "mana_seconds", { 100, 100, 0, true }, 0.5 },
    { "mana_seconds", { 50, 50, 0, false }, 3.0104 }, { "mana_seconds", { 100, 100, 16, false }, 5 },
    { "trance_chance", { 50, 50 }, 0.5 }, { "trance_chance", { 50, 65 }, 0.2 },
  } do
    local label = case[1] .. json.encode(case[2])
    test.between(formulas[case[1]](unpack(case[2])), case[3] - 0.0001, case[3] + 0.0001, label)
  end
end)

test.case("a spell costs its mana, one of each reagent and the weapon in hand; a fizzle only the reagents", function()
  local p, m = stage.mage()
  local sword = m:wear("longsword")
  test.contains(stage.cast(p, "lightning", stage.foe(m)), "Por Ort Grav")
  test.equal({ m.mana, m:count("mandrake_root"), m:count("sulfurous_ash"), m:count("garlic") }, { 189, 29, 29, 30 })
  test.equal(sword.container, m.backpack)
  test.contains(p:command("cast bless"), "not yet recovered")
  magic.chance = function() return 0 end
  test.advance(1)
  p:command("cast bless")
  test.advance(1)
  test.contains(p:target(m), "fizzles")
  test.equal({ m.mana, m:count("garlic"), buffs.names(m) }, { 189, 29, {} })
end)

test.case("a refused, cancelled or broken cast costs nothing, even one that would fizzle", function()
  local p, m = stage.mage()
  magic.chance = function() return 0 end
  local sword, load = m:wear("longsword"), m.load
  for _, case in ipairs {
    { "heal", m, "no wound" }, { "cure", m, "no poison" }, { "fireball", stage.foe(m, 0, 13), "too far" },
    { "fireball", sword, "creatures and people" }, { "unlock", m, "for things" }, { "fireball", nil, "Vas Flam" },
    { "recall", sword, "marked rune" }, { "fire_field", m.place, "not work in town" },
    { "mass_dispel", m.place, "nothing there" }, { "unlock", test.player().mobile.backpack, "" },
  } do
    test.contains(stage.cast(p, case[1], case[2]), case[3], case[1])
  end
  p:command("cast fireball")
  combat.damage(m, 1, nil, "fire")
  assert(p:heard("concentration"))
  test.equal({ m.mana, m.load, sword.container or false }, { 200, load, false })
  p:command("cast magic_arrow")
  combat.damage(m, 1, nil, "fire")
  assert(magic.interrupt(m), "a wound broke a spell of the first circle")
  m:take("black_pearl", 30)
  test.contains(p:command("cast fireball"), "You need more reagents for Fireball: black pearls.")
  skills.set(m, "magery", 80)
  test.contains(p:command("cast resurrection"), "takes 81 magery")
end)

test.case("resisting lessens a spell, and magery, resisting and evaluating all rise with use", function()
  local p, m = stage.mage()
  local victim = test.player { at = stage.at(m, 1) }
  local v, lost = victim.mobile, {}
  v.max_hits = 200
  skills.set(v, "magic_resist", 100)
  require("lib.magic.catalog").by_id.fireball.amount = "40"
  for _ = 1, 15 do
    v.hits, m.mana = 200, 200
    stage.cast(p, "fireball", v)
    lost[200 - v.hits] = true
  end
  test.equal(lost, { [20] = true, [15] = true })
  events.off("stage.skill_gain")
  skills.set(m, "magery", 9)
  skills.set(v, "magic_resist", 0)
  stage.cast(p, "magic_arrow", v)
  assert(skills.get(m, "magery") > 9 and skills.get(m, "eval_int") > 0 and skills.get(v, "magic_resist") > 0)
end)

test.case("blessings do not add up, and summons fill five slots and leave no corpse", function()
  local p, m = stage.mage()
  stage.cast(p, "bless", m)
  stage.cast(p, "strength", m)
  test.equal(buffs.total(m, "strength"), 11)
  stage.cast(p, "summon_creature")
  stage.cast(p, "summon_creature")
  test.contains(stage.cast(p, "summon_creature"), "too many followers")
  local one, two = unpack(summons.of(m))
  for _, creature in ipairs { one, summons.add(m, "summoned_elemental", 9), summons.add(m, "summoned_daemon", 9) } do
    local place = creature.place
    combat.kill(creature, m)
    test.equal(item.near(place, 0), {})
  end
  p:log_out()
  assert(two.deleted)
end)

test.case("a polymorphed mage cannot ride, and no spell raises a pet", function()
  local p, m = stage.mage()
  local horse = mobile.spawn("horse", m.place)
  require("pets:lib.pets").adopt(m, horse)
  stage.cast(p, "polymorph", function() p:choose("Dog") end)
  test.contains(p:use(horse), "cannot ride in that form")
  horse.dead = true
  test.contains(stage.cast(p, "resurrection", horse), "Only a person")
end)

test.case("a monster casts with no book or reagents, heals itself, and runs out of mana", function()
  local p, m = stage.mage()
  local orc = stage.foe(m, 4)
  skills.set(orc, "magery", 60)
  orc.mana = 13
  test.equal(monsters.cast(orc, m, { "fireball", "heal", "flamestrike" }), "fireball")
  test.advance(0.5)
  test.equal(monsters.cast(orc, m), nil)
  test.advance(1)
  test.equal({ p:heard("Vas Flam"), m.hits < 200, orc.mana }, { true, true, 4 })
  orc.hits = 10
  test.equal(monsters.cast(orc, m, { "fireball", "heal" }), "heal")
  test.advance(1)
  test.between(orc.hits, 17, 21)
  test.equal(monsters.cast(orc, m), nil)
end)

test.case("meditation speeds mana until the mage moves, and metal slows it", function()
  local p = test.player()
  local m = p.mobile
  m.intelligence, m.max_mana = 100, 70
  skills.set(m, "meditation", 100)
  local function gained()
    local had = m.mana
    test.advance(10)
    return m.mana - had
  end
  m.mana = 0
  test.between(gained(), 9, 11)
  local sword = m:wear("longsword")
  test.contains(p:use_skill(46), "hands must be empty")
  sword:delete()
  test.contains(p:use_skill(46), "trance")
  test.between(gained(), 19, 21)
  p:walk("east")
  test.between(gained(), 9, 11)
  m:wear("plate_chest")
  test.between(gained(), 0, 5)
end)

test.case("evaluating reads a mind, and spirit speak makes a medium for a while", function()
  local p, m = stage.mage()
  local orc = stage.foe(m)
  orc.intelligence, orc.mana = 100, 40
  skills.set(m, "eval_int", 100)
  repeat
    test.advance(1)
    p:use_skill(16)
    p:target(orc)
  until p:heard("You sense")
  assert(p:heard("a brilliant mind") and p:heard("Mana: about 40%."))
  test.contains(p:use_skill(32), "silent")
  skills.set(m, "spirit_speak", 100)
  test.advance(1)
  p:use_skill(32)
  test.equal({ m:in_team("mediums"), buffs.remaining(m, "spirit_speak") }, { true, 180 })
  combat.kill(m)
  test.equal(m:in_team("mediums"), false)
end)

test.case("each level of poison takes its share, ten times", function()
  local _, m = stage.mage()
  for level, dose in ipairs { 6, 7, 13, 26, 26 } do
    test.equal(poison.damage(m, level), dose, "level " .. level)
  end
  m.hits = 100
  poison.apply(m, 1)
  test.advance(31)
  test.equal({ m.hits, m.poisoned }, { 60, false })
end)

test.case("a spellbook can be held, and stays in the hand that casts", function()
  local alice = test.player()
  local me = alice.mobile
  local book = require("lib.magic.books").to_hand(me)[1]
  alice:use(me.backpack)
  assert(alice:lift(book) and alice:equip())
  alice:use(book)
  test.equal(#alice.spellbook, 12)
  require("lib.skills").set(me, "magery", 100)
  me.hits = 1
  require("lib.magic").cast(me, "heal", { at = me })
  test.equal({ me.hits > 5, me:wearing("one_handed") }, { true, book })
end)
