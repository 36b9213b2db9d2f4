local buffs = require("lib.buffs")
local combat = require("lib.combat")
local fighter = require("lib.fighting.fighter")
local poison = require("lib.poison")
local quality = require("lib.fighting.quality")
local skills = require("lib.skills")

local FIELD = { x = 98, y = 178 }
local NO_GAINS = { settings = { ["classic.skill_gain_rate"] = 0, ["stats.gain_chance"] = 0 } }

local function fighter_with(points, ...)
  local player = test.player { at = FIELD }
  for id, value in pairs(points) do
    skills.set(player.mobile, id, value)
  end
  for _, id in ipairs { "anatomy", "parry", "wrestling" } do
    skills.set_lock(player.mobile, id, "locked")
  end
  for _, id in ipairs { ... } do
    player.mobile:wear(id)
  end
  return player, player.mobile
end

local function dummy(template)
  local it = mobile.spawn(template or "mongbat", { x = FIELD.x + 1, y = FIELD.y })
  ai.set_temperament(it, "still")
  it.max_hits = 60000
  it.hits = 60000
  return it
end

local function always_hit()
  events.on("swing", function(e) e.chance = 1 end)
end

test.case("a fighter's numbers are kept until its skills, stats, gear or buffs change", function()
  local _, me = fighter_with({ swords = 100 }, "longsword")
  local orc, sword = dummy("orc"), me:wearing("one_handed")
  local kept = fighter.of(me)
  me.hits, me.stamina = 10, 10
  assert(rawequal(fighter.of(me), kept))
  test.equal(combat.hit_chance(orc, me), (32 + 50) / 300)
  sword:set_param("damage", 10)
  local function hit(want)
    test.between(combat.roll_damage(me, fighter.of(me).weapon), want - 0.001, want + 0.001)
  end
  hit(11)
  me.strength = 100
  hit(12)
  skills.set(me, "tactics", 100)
  hit(18)
  sword:set_param("damage_level", 5)
  hit(19 * 1.8)
  sword:set_param("accuracy_level", 2)
  hit(19 * 1.92)
  sword:set_param("wear", 110)
  hit(19 * 0.96)
  sword:delete()
  test.equal(combat.hit_chance(orc, me), 0.82)
  buffs.apply(me, "stone_skin", 5, { armor = 20 })
  test.equal(fighter.of(me).hide, 20)
  skills.set(me, "lumberjacking", 100)
  me:wear("axe"):set_param("damage", 10)
  hit(22.5)
end)

test.case("blows are halved between players and from trained creatures, and silver slays the undead", function()
  always_hit()
  local _, me = fighter_with({}, "katana")
  local _, other = fighter_with {}
  local katana, bat, bones = me:wearing("one_handed"), dummy(), dummy("skeleton")
  katana:set_param("damage", 20)
  katana:set_param("slayer", "undead")
  bones:set_param("armor", 0)
  test.equal({ combat.strike(me, bat), combat.strike(me, other), combat.strike(me, bones) }, { 22, 11, 44 })
  bat:set_param("damage", 10)
  test.equal(combat.strike(bat, other), 10)
  skills.set(bat, "tactics", 100)
  test.equal(combat.strike(bat, other), 8)
end, NO_GAINS)

test.case("armour stops blows on its own part of the body, and wears out", function()
  local alice, me = fighter_with({}, "plate_chest")
  local chest, stopped = me:wearing("inner_torso"), 0
  for _ = 1, 400 do
    local left = combat.soften(me, 100, "physical")
    assert(left == 100 or left >= 60 and left <= 80, left)
    stopped = stopped + (left < 100 and 1 or 0)
  end
  test.between(stopped, 110, 170)
  test.equal(combat.soften(me, 100, "fire"), 100)
  test.equal(combat.swing_delay(me, { speed = 3 }), 600 / 122)
  quality.mark(chest, { quality = "exceptional", material = "valorite", maker = "Bryn" })
  test.advance(0.2)
  test.equal({ me.armor, chest.hue, quality.durability(chest) }, { 22, 0x8AB, 110, 110 })
  test.equal(table.concat(alice:tooltip(chest), "; "),
    "a plate chest; Exceptional; Material: valorite; Crafted by Bryn; "
    .. "Armour: 64; Strength needed: 60; Slows a swing by 8 stamina; Durability: 110 of 110")
  quality.wear(chest, 50)
  quality.repair(chest, 10)
  test.equal({ quality.durability(chest) }, { 100, 100 })
  for _ = 1, 500 do
    combat.soften(me, 100, "physical", nil, { skill = "macing" })
  end
  assert(chest.deleted and alice:heard("repaired soon") and alice:heard("falls apart"))
end)

test.case("a shield parries by skill: its rating of a shot, and half of a blow", function()
  local _, me = fighter_with({ parry = 100 }, "wooden_shield")
  local parried = 0
  for _ = 1, 200 do
    local blow = combat.soften(me, 20, "physical", nil, { skill = "swords" })
    local shot = combat.soften(me, 20, "physical", nil, { skill = "archery" })
    assert((blow == 20 or blow == 16) and (shot == 20 or shot == 12))
    parried = parried + (blow < 20 and 1 or 0)
  end
  test.between(parried, 150, 185)
end, { settings = { ["classic.armor_wear_chance"] = 0 } })

test.case("a tired player swings less often, learns, and wears the weapon", function()
  local alice, me = fighter_with({}, "katana")
  local swings = 0
  events.on("swing", function(e) swings = swings + (e.attacker == me and 1 or 0) end)
  events.on("regenerate", function() return false end)
  me.max_stamina = 100
  me.stamina = 100
  alice:attack(dummy())
  test.advance(26)
  test.between(swings, 19, 21)
  swings, me.stamina = 0, 0
  test.advance(26)
  test.between(swings, 9, 11)
  assert(skills.get(me, "swords") > 40 and skills.get(me, "tactics") > 50)
  assert(me:wearing("one_handed"):param("wear") > 5)
end, { settings = { ["classic.weapon_wear_chance"] = 1 } })

test.case("an archer shoots only when standing, and some arrows stay in the prey", function()
  always_hit()
  local alice, me = fighter_with({}, "bow")
  local prey = dummy()
  me:give("arrow", 30)
  alice:attack(prey)
  for _ = 1, 10 do
    me:move_to { x = me.x == FIELD.x and FIELD.x - 1 or FIELD.x, y = FIELD.y }
    test.advance(0.3)
  end
  test.equal(me:count("arrow"), 30)
  test.advance(200)
  test.equal(me:count("arrow"), 0)
  test.between(prey:count("arrow"), 5, 20)
end)

test.case("two-handed weapons have special blows, maces tire, and a poisoned blade spends its doses", function()
  always_hit()
  local alice, me = fighter_with { anatomy = 100 }
  local _, bob = fighter_with {}
  bob.max_hits = 60000
  bob.hits = 60000
  for weapon, check in pairs {
    war_hammer = function() return alice:heard("crushing blow") and bob.stamina == 0 end,
    double_axe = function() return bob.intelligence == 10 end,
    spear = function() return bob.frozen end,
  } do
    local held = me:wear(weapon)
    for _ = 1, 30 do
      combat.strike(me, bob)
    end
    assert(check(), weapon)
    held:delete()
  end
  test.advance(31)
  test.equal({ bob.frozen, bob.intelligence }, { false, 20 })
  local kryss = me:wear("kryss")
  kryss:set_param("venom", 3)
  kryss:set_param("venom_doses", 12)
  for _ = 1, 12 do
    combat.strike(me, bob)
  end
  test.equal({ poison.level(bob), fighter.of(me).venom }, { 3 })
end)

test.case("a skilled wrestler stuns and disarms", function()
  always_hit()
  local alice, me = fighter_with { wrestling = 100, anatomy = 100 }
  local _, bob = fighter_with({}, "katana")
  bob.max_hits = 60000
  bob.hits = 60000
  test.contains(alice:command("disarm"), "80 points of Wrestling and of Arms Lore")
  skills.set(me, "arms_lore", 100)
  for _ = 1, 10 do
    me.stamina = 30
    test.contains(alice:inject(uo.packet(0xBF):u16(0x09).hex), "ready to disarm")
    combat.strike(me, bob)
  end
  test.equal({ bob:count("katana"), bob:wearing("one_handed") }, { 1 })
  for _ = 1, 10 do
    me.stamina = 30
    alice:command("stun")
    combat.strike(me, bob)
  end
  test.equal({ bob.frozen, me.stamina }, { true, 15 })
end)

test.case("monsters share their numbers only while they are alike, and no handler hears their blows", function()
  local a, b = dummy("orc"), dummy("orc")
  assert(rawequal(fighter.of(a), fighter.of(b)))
  for _, event in ipairs { "harm", "swing", "damage", "damaged", "regenerate" } do
    test.equal({ event, events.heard(event, a, b) }, { event, false })
  end
  b:set_param("resistances", { physical = 100 })
  b:set_param("sound", 7)
  test.equal({ combat.damage(a, 50) > 0, combat.damage(b, 50) }, { true, 0 })
  test.equal({ fighter.of(a).weapon.sound, fighter.of(b).weapon.sound }, { 0x135, 7 })
end)
