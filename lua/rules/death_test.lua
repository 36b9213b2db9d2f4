local combat = require("lib.combat")

local function corpse_at(place)
  for _, thing in ipairs(item.near(place, 0)) do
    if thing.corpse_body then
      return thing
    end
  end
end

test.case("experience is shared by damage, and overkill counts for nothing", function()
  local alice, bob = test.player().mobile, test.player().mobile
  local orc = mobile.spawn("orc", alice.place)
  combat.damage(orc, 40, alice, "fire")
  combat.damage(orc, 999, bob, "fire")
  test.equal({ orc.deleted, alice.exp, bob.exp }, { true, 20, 10 })
end)

test.case("a corpse holds loot, and decays even across a reload", function()
  local alice = test.player()
  combat.kill(mobile.spawn("orc", alice.mobile.place))
  local corpse = corpse_at(alice.mobile)
  test.equal(corpse.name, "the corpse of an orc")
  test.equal(corpse.contents[1].template.id, "gold")
  shard.reload()
  test.advance(295)
  test.equal(corpse.deleted, false)
  test.advance(6)
  test.equal(corpse.deleted, true)
end)

test.case("a pack can cancel a death, or change what it leaves", function()
  local me = test.player().mobile
  local spared = true
  events.on("death", function(e)
    e.keep_items = true
    combat.damage(me, 5) -- which must not kill it again
    return not spared
  end)
  combat.damage(me, 100)
  test.equal({ me.dead, me.hits }, { false, 1 })
  spared = false
  combat.damage(me, 100)
  test.equal({ me.dead, me:count("gold"), #corpse_at(me).contents }, { true, 100, 0 })
end)

test.case("a ghost cannot lift, use, fight, be hurt or heal", function()
  local alice, bob = test.player(), test.player()
  local me = alice.mobile
  combat.kill(me)
  test.equal(me:count("gold"), 0)
  test.contains(alice:use(corpse_at(me)), "You are dead")
  test.equal(alice:lift(item.spawn("dagger", me.place)), false)
  alice:attack(bob.mobile)
  test.equal(me.combatant, nil)
  test.equal(combat.damage(me, 5, bob.mobile), 0)
  test.advance(20)
  test.equal(me.hits, 0)
end)

test.case("a ghost wears a shroud until it lives again", function()
  local me = test.player().mobile
  combat.kill(me)
  local shroud = assert(me:wearing("robe"))
  test.equal(shroud.template.id, "death_shroud")
  combat.resurrect(me)
  test.equal({ shroud.deleted, me:wearing("robe").template.id }, { true, "robe" })
end)

test.case("a ghost opens the healer's door, and lives again beside the ankh", function()
  local alice = test.player { at = { x = 124, y = 181 } }
  combat.kill(alice.mobile)
  alice:use(item.near({ x = 123, y = 181 }, 0)[1])
  test.equal(alice:walk("west", 3), 3)
  test.equal(alice.mobile.dead, true)
  alice:walk("north")
  test.equal({ alice.mobile.dead, alice.mobile.hits }, { false, 25 })
end)

test.case("an ankh item resurrects, and only strangers are thieves at a corpse", function()
  local alice, bob = test.player(), test.player()
  combat.kill(alice.mobile)
  alice:use(item.spawn("ankh", alice.mobile.place))
  local corpse = corpse_at(alice.mobile)
  for _, looter in ipairs { alice, bob } do
    looter:use(corpse)
    assert(looter:lift(corpse.contents[1]))
  end
  test.equal({ alice.mobile.notoriety, bob.mobile.notoriety }, { "innocent", "criminal" })
end)

test.case("only townsfolk spawn near the start", function()
  local me = test.player().mobile
  test.advance(2)
  test.equal(#spawner.members("cave_boss"), 1)
  for _, other in ipairs(mobile.near(me, 40)) do
    assert(other.is_player or other.notoriety == "invulnerable", other.name)
  end
end)

test.case("what a player drags as they die goes to the corpse", function()
  local alice = test.player()
  local sword = alice.mobile:give("longsword")
  assert(alice:lift(sword))
  combat.kill(alice.mobile)
  test.equal(sword.container, corpse_at(alice.mobile))
end)
