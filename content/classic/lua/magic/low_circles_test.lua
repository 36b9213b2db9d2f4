local buffs = require("lib.buffs")
local combat = require("lib.combat")
local locks = require("lib.locks")
local poison = require("lib.poison")
local runes = require("lib.spells.runes")
local skills = require("lib.skills")
local stage = require("lib.spells.stage")

local function stats(who)
  return { who.strength, who.dexterity, who.intelligence }
end

-- 100 magery moves a stat by 11, for two minutes.
local function shifts(by)
  return function(cast, m, foe)
    local who = by[1] + by[2] + by[3] > 0 and m or foe
    who.strength, who.dexterity, who.intelligence = 50, 50, 50
    cast(who)
    test.equal(stats(who), { 50 + by[1], 50 + by[2], 50 + by[3] })
    test.between(buffs.remaining(who, buffs.names(who)[1]), 119, 120)
  end
end

-- Twice the roll, since the foe is a monster.
local function wounds(least, most)
  return function(cast, _, foe)
    cast(foe)
    test.between(500 - foe.hits, 2 * least, 2 * most)
  end
end

local function heals(least, most)
  return function(cast, m)
    m.hits = 1
    cast(m)
    test.between(m.hits - 1, least, most)
  end
end

stage.each_spell(1, 4, {
  clumsy = shifts { 0, -11, 0 },
  feeblemind = shifts { 0, 0, -11 },
  weaken = shifts { -11, 0, 0 },
  curse = shifts { -11, -11, -11 },
  agility = shifts { 0, 11, 0 },
  cunning = shifts { 0, 0, 11 },
  strength = shifts { 11, 0, 0 },
  bless = shifts { 11, 11, 11 },
  magic_arrow = wounds(4, 7),
  harm = wounds(1, 15),
  fireball = wounds(10, 16),
  lightning = wounds(12, 20),
  heal = heals(11, 15),
  greater_heal = heals(41, 50),
  create_food = function(cast, m)
    cast()
    test.equal(m:count("bread") + m:count("apple") + m:count("cheese") + m:count("cooked_ribs"), 1)
  end,
  night_sight = function(cast, m, _, p)
    events.on("darkness", function(e) e.level = 25 end, 100)
    test.advance(10)
    test.equal(p.darkness, 25)
    cast(m)
    test.equal(p.darkness, 0)
  end,
  reactive_armor = function(cast, m, foe)
    events.on("swing", function(e) e.chance, e.damage = 1, 20 end)
    cast() -- it has (100 + 0 + 0) / 3 points
    combat.strike(foe, m)
    test.equal({ m.hits, foe.hits < 500 }, { 200, true })
    for _ = 1, 5 do
      combat.strike(foe, m)
    end
    test.equal({ m.hits < 200, buffs.names(m) }, { true, {} })
  end,
  cure = function(cast, m)
    poison.apply(m, 4)
    cast(m)
    test.equal(m.poisoned, false)
  end,
  magic_trap = function(cast, m, _, p)
    local bag = m:give("bag")
    cast(bag)
    test.contains(p:use(bag), "set off a trap")
    p:use(bag)
    test.equal(m.hits, 199)
  end,
  magic_untrap = function(cast, m, _, p)
    local bag = m:give("bag")
    require("lib.traps").arm(bag, "dart")
    test.contains(cast(bag), "no magic trap")
    require("lib.traps").arm(bag, "magic")
    cast(bag)
    p:use(bag)
    test.equal(m.hits, 200)
  end,
  protection = function(cast, m, _, p)
    for _, id in ipairs { "eval_int", "meditation", "inscription" } do
      skills.set(m, id, 100)
    end
    cast()
    local kept = 0
    for _ = 1, 20 do
      test.advance(1)
      p:command("cast cure")
      combat.damage(m, 1, nil, "fire")
      kept = kept + (require("lib.magic").interrupt(m) and 1 or 0)
    end
    test.between(kept, 8, 20)
    test.equal(buffs.total(m, "composure"), 75)
    test.contains(stage.cast(p, "magic_reflection"), "will not hold beside protection")
  end,
  magic_lock = function(cast, m, _, p)
    local chest = m:give("chest")
    test.contains(cast(m:give("bag")), "cannot be locked")
    cast(chest)
    test.contains(p:use(chest), "That is locked")
    stage.cast(p, "unlock", chest)
    test.equal(locks.name(chest), nil)
  end,
  unlock = function(cast, m)
    local chest = m:give("chest")
    chest:set_param("lock", "hoard")
    chest:set_param("lock_difficulty", 77)
    test.contains(cast(chest), "beyond your magic")
    chest:set_param("lock_difficulty", 76)
    chest:set_param("magic_proof", true)
    test.contains(cast(chest), "no hold")
    chest:set_param("magic_proof", nil)
    cast(chest)
    test.equal(locks.is_locked(chest), false)
  end,
  poison = function(cast, m, foe)
    skills.set(m, "poisoning", 40)
    cast(foe)
    test.equal(poison.level(foe), 2)
  end,
  telekinesis = function(cast, m)
    local chest = item.spawn("chest", stage.at(m, 0, 5))
    require("lib.traps").arm(chest, "explosion", "50")
    test.contains(cast(chest), "set off a trap")
    test.equal({ m.hits, chest:param("trap") or false }, { 200, false })
    chest:delete()
  end,
  teleport = function(cast, m)
    local there = stage.at(m, 0, 4)
    cast(there)
    test.equal(m.place, there)
  end,
  wall_of_stone = function(cast, m, _, p)
    local there = stage.at(m, 0, 2)
    cast(there)
    test.equal({ #item.near(there, 1), p:walk("south", 3) }, { 3, 1 })
    test.advance(11)
    test.equal(p:walk("south", 2), 2)
  end,
  arch_cure = function(cast, m, foe)
    local friend = test.player { at = stage.at(m, 0, 1) }.mobile
    for _, who in ipairs { m, friend, foe } do
      poison.apply(who, 1)
    end
    cast(m.place)
    test.equal({ m.poisoned, friend.poisoned, foe.poisoned }, { false, false, true })
  end,
  arch_protection = function(cast, m, foe)
    local friend = test.player { at = stage.at(m, 0, 1) }.mobile
    cast(m.place)
    test.equal({ buffs.total(m, "armor"), buffs.total(friend, "armor"), buffs.total(foe, "armor") }, { 11, 11, 0 })
  end,
  fire_field = function(cast, m, foe, p)
    local friend = test.player { at = stage.at(m, 1, 2) }.mobile
    cast(foe)
    test.advance(3)
    test.equal({ 500 - foe.hits, friend.hits, m.notoriety }, { 6, friend.max_hits, "innocent" })
    p:walk("northeast")
    assert(m.hits < 200, "the field spared its caster")
  end,
  mana_drain = function(cast, _, foe)
    cast(foe)
    test.between(foe.mana, 0, 99)
  end,
  recall = function(cast, m)
    local rune, there = m:give("recall_rune"), stage.at(m, 0, 20)
    test.contains(cast(rune), "needs a marked rune")
    runes.mark(rune, there)
    cast(rune)
    test.equal(m.place, there)
  end,
})
