local buffs = require("lib.buffs")
local catalog = require("lib.magic.catalog")
local combat = require("lib.combat")
local magic = require("lib.magic")
local poison = require("lib.poison")
local skills = require("lib.skills")
local summons = require("lib.magic.summons")

local function mage()
  events.on("regenerate", function() return false end)
  local p = test.player { name = "Alice" }
  skills.set(p.mobile, "magery", 100)
  p.mobile.max_mana = 200
  p.mobile.mana = 200
  return p, p.mobile
end

local function beside(m, dx)
  return { x = m.x + dx, y = m.y, z = m.z, map = m.map }
end

local function dummy(m, dx)
  local orc = mobile.spawn("orc", beside(m, dx or 1))
  ai.set_temperament(orc, "still")
  orc.frozen, orc.max_hits = true, 500
  orc.hits = 500
  events.on("attack", function(e) return e.mobile ~= orc end)
  return orc
end

local function cast(p, id, at)
  p:command("cast " .. id)
  test.advance(catalog.by_id[id].seconds)
  return at and p:target(at)
end

test.case("the book opens with every spell", function()
  local alice, m = mage()
  for _, thing in ipairs(m.backpack.contents) do
    if thing.template.id == "spellbook" then
      alice:use(thing)
    end
  end
  test.equal(#alice.spellbook, #catalog.all)
  test.equal(alice.spellbook[1], 4)
end)

test.case("a spell takes its time, then a target, and only then its mana", function()
  local alice, m = mage()
  local orc = dummy(m)
  test.contains(alice:cast(18), "Vas Flam")
  test.contains(alice:cast(18), "already casting")
  test.advance(1.1)
  test.equal(alice.targeting, false)
  test.advance(0.1)
  test.equal({ alice.targeting, m.mana }, { true, 200 })
  alice:target(orc)
  test.equal(m.mana, 191)
  test.between(500 - orc.hits, 13, 36)
  assert(alice:saw("effect 0x36D4"))
end)

test.case("a wound or a step breaks a spell, and poison does not", function()
  local alice, m = mage()
  alice:command("cast recall")
  combat.damage(m, 1, nil, "poison")
  assert(not alice:heard("concentration"))
  combat.damage(m, 1)
  assert(alice:heard("concentration"))
  alice:forget()
  alice:command("cast recall")
  test.equal(alice:walk("east"), 1)
  test.advance(4)
  assert(alice:heard("concentration"))
  test.equal(m.mana, 200)
end)

test.case("a caster needs life, a book, skill and mana", function()
  local alice, m = mage()
  test.contains(alice:cast(9999), "not known")
  test.contains(alice:command("cast nonsense"), "no spell")
  m.mana = 3
  test.contains(alice:command("cast Magic Arrow"), "takes 4 mana")
  skills.set(m, "magery", 0)
  test.contains(alice:command("cast fireball"), "takes 15 magery")
  m:take("spellbook")
  test.contains(alice:command("cast heal"), "need a spellbook")
  combat.kill(m)
  test.contains(alice:command("cast heal"), "dead cannot")
end)

test.case("a bad target costs nothing, and all is checked again after the cursor", function()
  local alice, m = mage()
  test.contains(cast(alice, "fireball", dummy(m, 12)), "too far")
  test.contains(cast(alice, "fireball", m.backpack), "creatures and people")
  test.contains(cast(alice, "heal", m), "no wound")
  test.contains(cast(alice, "resurrection", m), "for the dead")
  cast(alice, "fireball")
  alice:target(nil)
  test.equal(m.mana, 200)
  cast(alice, "fireball")
  m.mana = 0
  test.contains(alice:target(dummy(m)), "takes 9 mana")
end)

test.case("a novice fizzles, and learns", function()
  local alice, m = mage()
  skills.set(m, "magery", 0)
  for _ = 1, 20 do
    m.hits = 1
    cast(alice, "heal", m)
  end
  assert(alice:heard("fizzles") and alice:heard("You regain"))
  test.between(skills.get(m, "magery"), 2, 10)
end)

test.case("an area spell spares the innocent", function()
  local alice, m = mage()
  local bob, one, two = test.player().mobile, dummy(m, 1), dummy(m, 2)
  cast(alice, "chain_lightning", one)
  assert(one.hits < 500 and two.hits < 500)
  test.equal({ bob.hits, m.hits }, { bob.max_hits, m.max_hits })
end)

test.case("poison runs its course across a reload", function()
  local alice, m = mage()
  local orc = dummy(m)
  cast(alice, "poison", orc)
  test.advance(5)
  shard.reload()
  test.advance(7)
  test.equal(orc.poisoned, false)
  assert(alice:saw("damage " .. orc.name .. " 4"))
end)

test.case("cure ends a poison, which a weaker one does not replace", function()
  local alice, m = mage()
  assert(poison.apply(m, 3))
  assert(not poison.apply(m, 1))
  test.advance(2)
  cast(alice, "cure", m)
  test.advance(20)
  test.equal({ m.poisoned, m.max_hits - m.hits }, { false, 6 })
end)

test.case("a buff does not stack, and ends on its tick", function()
  local alice, m = mage()
  local strength, hits, armor = m.strength, m.max_hits, m.armor
  cast(alice, "protection")
  test.equal(m.armor, armor + 15)
  cast(alice, "strength", m)
  cast(alice, "strength", m)
  test.advance(119.9)
  test.equal({ m.strength, m.max_hits }, { strength + 10, hits + 10 })
  test.advance(0.1)
  test.equal({ m.strength, m.max_hits, m.armor }, { strength, hits, armor })
end)

test.case("buffs that meet the floor are undone exactly, in any order, and by death", function()
  local _, m = mage()
  local before = { m.strength, m.max_hits, m.attack }
  buffs.apply(m, "up", 1, { strength = 30 })
  buffs.apply(m, "down", 60, { strength = -70, attack = -9 })
  test.advance(2)
  test.equal({ m.strength, m.max_hits }, { 1, 1 })
  combat.kill(m)
  test.equal({ m.strength, m.max_hits, m.attack }, before)
end)

test.case("one summon at a time fights for its master, until its time is up", function()
  local alice, m = mage()
  cast(alice, "summon_creature")
  local wolf = summons.of(m)[1]
  cast(alice, "earth_elemental")
  local elemental, orc = summons.of(m)[1], dummy(m)
  assert(wolf.deleted)
  cast(alice, "magic_arrow", orc)
  local hits = orc.hits
  test.advance(20)
  assert(orc.hits < hits, "the summon did not fight")
  test.advance(100)
  assert(elemental.deleted)
  cast(alice, "summon_creature")
  wolf = summons.of(m)[1]
  alice:log_out()
  assert(wolf.deleted)
end)

test.case("teleport, mark and recall", function()
  local alice, m = mage()
  local start, there = m.place, beside(m, 2)
  cast(alice, "teleport", there)
  test.equal(m.place, there)
  cast(alice, "recall")
  test.equal(m.place, start)
  m:move_to(there)
  cast(alice, "mark")
  m:move_to(start)
  cast(alice, "recall")
  test.equal(m.place, there)
end)

test.case("resurrection raises a ghost", function()
  local alice = mage()
  local bob = test.player().mobile
  combat.kill(bob)
  cast(alice, "resurrection", bob)
  test.equal(bob.dead, false)
end)

test.case("a pack can change a spell's cost and its effect", function()
  local alice, m = mage()
  events.on("cast", function(e) e.mana = 1 end)
  magic.define("mark", function(c) c.caster:give("dagger") end)
  cast(alice, "mark")
  test.equal({ m.mana, m:count("dagger") }, { 199, 2 })
end)
