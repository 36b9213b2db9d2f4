local buffs = require("lib.buffs")
local combat = require("lib.combat")
local poison = require("lib.poison")
local runes = require("lib.spells.runes")
local stage = require("lib.spells.stage")
local summons = require("lib.magic.summons")

-- Twice the roll, since the foe is a monster.
local function wounds(cast, _, foe)
  cast(foe)
  return 500 - foe.hits
end

local function shared(cast, m, foe)
  local other, bystander = stage.foe(m, 2), test.player { at = stage.at(m, 1, 1) }.mobile
  cast(foe)
  test.between(500 - foe.hits, 27, 48)
  test.equal({ other.hits, bystander.hits, m.hits }, { foe.hits, bystander.max_hits, 200 })
end

local function calls(template)
  return function(cast, m, foe)
    cast()
    local creature = summons.of(m)[1]
    test.contains(creature.template.id, template)
    test.between(timer.find("magic.dismiss", creature).remaining, 399, 400)
    combat.provoke(m, foe)
    test.advance(20)
    assert(foe.hits < 500, template .. " did not fight")
  end
end

local function hunts(cast, m, foe)
  local bystander = test.player { at = stage.at(m, 0, 3) }.mobile
  cast(stage.at(m, 0, 2))
  test.advance(15)
  test.equal({ foe.hits < 500, bystander.hits, m.hits }, { true, bystander.max_hits, 200 })
end

local function hostile_summon(foe)
  local wolf = summons.add(foe, "summoned_wolf", 600)
  ai.set_temperament(wolf, "still")
  wolf.notoriety = "enemy"
  return wolf
end

stage.each_spell(5, 8, {
  blade_spirits = hunts,
  energy_vortex = hunts,
  summon_creature = calls("summoned_"),
  air_elemental = calls("summoned_air_elemental"),
  earth_elemental = calls("summoned_elemental"),
  fire_elemental = calls("summoned_fire_elemental"),
  water_elemental = calls("summoned_water_elemental"),
  summon_daemon = calls("summoned_daemon"),
  chain_lightning = shared,
  meteor_swarm = shared,
  energy_bolt = function(...) test.between(wounds(...), 48, 82) end,
  flamestrike = function(...) test.between(wounds(...), 54, 96) end,
  explosion = function(cast, m, foe)
    test.equal(wounds(cast, m, foe), 0)
    test.advance(2.5)
    test.between(500 - foe.hits, 46, 88)
  end,
  mind_blast = function(cast, m, foe)
    foe.strength, foe.dexterity, foe.intelligence = 80, 60, 50
    test.equal(wounds(cast, m, foe), 30)
  end,
  earthquake = function(cast, m, foe)
    local weak, far = stage.foe(m, 0, 7), stage.foe(m, 0, 8)
    weak.hits = 50
    cast()
    test.equal({ foe.hits, weak.hits, far.hits, m.hits }, { 425, 20, 500, 200 })
  end,
  dispel_field = function(cast, m, _, p)
    local there = stage.at(m, 0, 2)
    stage.cast(p, "fire_field", there)
    test.contains(cast(m:give("bag")), "no magic field")
    cast(item.near(there, 0)[1])
    test.equal({ #item.near(there, 0), #item.near(there, 2) }, { 0, 4 })
  end,
  incognito = function(cast, m, _, p)
    local name, hue = m.name, m.hue
    m.suffix = "[OAK]"
    cast()
    test.equal({ m.name == name, m.suffix }, { false, "" })
    test.contains(stage.cast(p, "polymorph"), "disguise already")
    p:log_out()
    test.equal({ m.name, m.hue, m.suffix }, { name, hue, "[OAK]" })
  end,
  magic_reflection = function(cast, m)
    cast() -- it turns back 8 + 7 * 100 / 200 circles
    local rival, r = stage.mage { at = stage.at(m, 0, 1) }
    stage.cast(rival, "energy_bolt", m)
    test.equal({ m.hits, r.hits < 200, r.notoriety }, { 200, true, "criminal" })
    stage.cast(rival, "energy_bolt", m)
    test.equal({ m.hits < 200, buffs.names(m) }, { true, {} })
  end,
  paralyze = function(cast, m, foe)
    cast(foe)
    test.equal(foe.frozen, true)
    test.between(buffs.remaining(foe, "paralyzed"), 26.9, 27)
    combat.damage(foe, 1, m, "fire")
    test.equal(foe.frozen, false)
  end,
  poison_field = function(cast, _, foe)
    cast(foe)
    test.advance(1)
    test.equal(poison.level(foe), 2)
  end,
  paralyze_field = function(cast, m, foe)
    cast(stage.at(m, 0, 2))
    ai.set_temperament(foe, "passive")
    ai.order(foe, { kind = "go", place = stage.at(m, 1, 5) })
    test.advance(5)
    test.equal({ foe.frozen, foe.y }, { true, m.y + 2 })
  end,
  energy_field = function(cast, m, _, p)
    local y = m.y
    cast(stage.at(m, 0, 2))
    p:walk("south", 3)
    test.equal(m.y, y + 1)
  end,
  dispel = function(cast, _, foe)
    test.contains(cast(foe), "Only a summoned creature")
    local wolf = hostile_summon(foe)
    cast(wolf)
    assert(wolf.deleted)
  end,
  mass_dispel = function(cast, m, foe)
    local one, two = hostile_summon(foe), hostile_summon(foe)
    cast(m.place)
    test.equal({ one.deleted, two.deleted, foe.deleted }, { true, true, false })
  end,
  invisibility = function(cast, m, foe, p)
    for _, give_away in ipairs {
      function() p:walk("south") end, function() p:say("boo") end, function() combat.strike(m, foe) end,
    } do
      m:move_to(stage.at(foe, -1))
      cast(m)
      test.advance(2)
      test.equal(m:visible_to(foe), false)
      give_away()
      test.advance(0.2)
      test.equal({ m:visible_to(foe), buffs.names(m) }, { true, {} })
    end
  end,
  reveal = function(cast, m, foe)
    local far = stage.foe(m, 0, 7)
    foe.concealed, far.concealed = true, true
    cast(m.place)
    test.equal({ foe.concealed, far.concealed }, { false, true })
  end,
  mark = function(cast, m)
    local rune = m:give("recall_rune")
    test.contains(cast(m:give("bag")), "Only a recall rune")
    cast(rune)
    test.equal({ runes.destination(rune).place, rune.name }, { m.place, "a recall rune for the town" })
  end,
  mass_curse = function(cast, m, foe)
    local other, strength = stage.foe(m, 2), m.strength
    cast(foe)
    test.equal({ buffs.total(foe, "strength"), buffs.total(other, "dexterity"), m.strength }, { -11, -11, strength })
  end,
  gate_travel = function(cast, m)
    local rune, here, there = m:give("recall_rune"), m.place, stage.at(m, 0, 20)
    local friend = test.player { at = stage.at(m, 0, -1) }
    runes.mark(rune, there)
    cast(rune)
    friend:walk("south")
    test.equal(friend.mobile.place, there)
    friend:use(item.near(there, 0)[1])
    test.equal(friend.mobile.place, here)
    test.advance(32)
    test.equal({ item.near(here, 0), item.near(there, 0) }, { {}, {} })
  end,
  mana_vampire = function(cast, m, foe)
    m.mana = 50
    cast(foe)
    test.equal({ m.mana, foe.mana }, { 110, 0 })
  end,
  polymorph = function(cast, m, _, p)
    local body, hue = m.body, m.hue
    cast(function() p:choose(nil) end)
    test.equal({ m.mana, m:count("bloodmoss") }, { 200, 30 })
    cast(function() p:choose("Daemon") end)
    test.equal({ m.body, m.hue }, { 9, 0 })
    buffs.remove(m, "polymorph")
    test.equal({ m.body, m.hue }, { body, hue })
  end,
  resurrection = function(cast, m)
    local friend = test.player { at = stage.at(m, 0, 1) }
    combat.kill(friend.mobile)
    friend:war_mode(true) -- or the living could not see the ghost
    cast(friend.mobile)
    test.equal(friend.mobile.dead, false)
  end,
})
