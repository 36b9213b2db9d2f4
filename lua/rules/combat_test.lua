local combat = require("lib.combat")

---@return Mobile a rat that stands still, with plenty of hits
local function dummy(player, tiles)
  local rat = mobile.spawn("rat", { x = player.mobile.x + (tiles or 1), y = player.mobile.y })
  rat.frozen, rat.max_hits = true, 500
  rat.hits = 500
  return rat
end

local function count_swings(player)
  local count = { 0 }
  events.on("swing", function(e)
    if e.attacker == player.mobile then
      count[1], e.chance = count[1] + 1, 1
    end
  end)
  return count
end

test.case("a player swings at the weapon's pace, however often they ask, until they leave war mode", function()
  local alice = test.player()
  alice.mobile:wear("dagger")
  local rat, swings = dummy(alice), count_swings(alice)
  for _ = 1, 10 do
    alice:attack(rat)
    test.advance(0.5)
  end
  test.equal(swings[1], 4)
  test.between(500 - rat.hits, 4 * 3, 4 * 9)
  alice:war_mode(false)
  test.advance(5)
  test.equal(swings[1], 4)
  test.equal(alice.mobile.combatant, nil)
end)

test.case("fists need reach, and a bow needs arrows", function()
  local alice = test.player()
  local rat, swings = dummy(alice, 6), count_swings(alice)
  alice:attack(rat)
  test.advance(3)
  test.equal(swings[1], 0)
  alice.mobile:wear("bow")
  alice.mobile:give("arrow", 2)
  test.advance(10)
  test.equal(swings[1], 2)
  assert(alice:heard("nothing to shoot"))
end)

test.case("armour softens blows but not fire, and shows in the status window", function()
  local alice = test.player()
  local me = alice.mobile
  assert(alice:lift(me:give("plate_chest")))
  test.advance(1)
  assert(alice:equip())
  test.advance(1)
  test.equal({ me.armor, me.min_damage, me.max_damage }, { 18, 1, 4 })
  test.equal(combat.damage(me, 19), 14)
  test.equal(combat.damage(me, 19, nil, "fire"), 19)
end)

test.case("a pack can change or cancel damage", function()
  local me = test.player().mobile
  events.on("damage", function(e)
    e.amount = e.amount * 2
    return e.kind ~= "cold"
  end)
  test.equal(combat.damage(me, 5), 10)
  test.equal(combat.damage(me, 5, nil, "cold"), 0)
  test.equal(me.hits, 40)
end)

test.case("an area attack spares its own side, the innocent and the distant", function()
  local alice, bob = test.player(), test.player()
  local near, far = dummy(alice, 2), dummy(alice, 3)
  combat.area(alice.mobile, alice.mobile.place, 2, 10)
  test.equal({ near.hits, far.hits, alice.mobile.hits, bob.mobile.hits }, { 490, 500, 50, 50 })
  combat.area(far, far.place, 3, 10)
  test.equal({ near.hits, alice.mobile.hits, bob.mobile.hits }, { 490, 40, 40 })
end)

test.case("the hurt recover, and a whole monster has no timer", function()
  local alice = test.player()
  local rat = dummy(alice, 10)
  combat.damage(rat, 60)
  combat.damage(alice.mobile, 3)
  test.advance(16)
  test.equal({ rat.hits, alice.mobile.hits, #timer.list("combat.recover") }, { 500, 50, 0 })
  test.equal({ rat.vars.hurt_by, rat.vars.hurt_by_others }, {})
end)

test.case("hurting the innocent is a crime for two minutes, and striking back is none", function()
  local alice, bob = test.player().mobile, test.player().mobile
  combat.damage(bob, 1, alice)
  combat.damage(alice, 1, bob)
  test.equal({ alice.notoriety, bob.notoriety }, { "criminal", "innocent" })
  test.advance(121)
  test.equal(alice.notoriety, "innocent")
end)

test.case("five murders make a murderer", function()
  local alice, bob = test.player().mobile, test.player().mobile
  for _ = 1, 5 do
    combat.damage(bob, 100, alice)
    combat.resurrect(bob)
  end
  test.equal(alice.notoriety, "murderer")
  test.between(timer.find("combat.forget_murder", alice).remaining, 8 * 3600 - 1, 8 * 3600)
  require("lib.combat.notoriety").forget_murder(alice)
  test.advance(121)
  test.equal({ alice.vars.murders, alice.notoriety }, { 4, "innocent" })
end)

test.case("a pack can forbid a fight, or make it lawful", function()
  local alice, bob = test.player(), test.player()
  local truce = true
  events.on("harm", function(e)
    e.criminal = false
    return not truce
  end)
  alice:attack(bob.mobile)
  assert(alice:heard("You cannot attack that"))
  test.equal(combat.damage(bob.mobile, 100, alice.mobile), 0)
  truce = false
  combat.damage(bob.mobile, 100, alice.mobile)
  test.equal({ bob.mobile.dead, alice.mobile.notoriety }, { true, "innocent" })
end)

test.case("every creature can land a blow, and die", function()
  local me = test.player().mobile
  events.on("swing", function(e) e.chance = 1 end)
  for _, id in ipairs(mobile.templates()) do
    if mobile.template(id).max_damage > 0 then
      local creature = mobile.spawn(id, me.place)
      me.hits = me.max_hits
      assert(combat.strike(creature, me) > 0, id)
      assert(combat.kill(creature, me) and creature.deleted, id)
    end
  end
end)

test.case("a weapon that is on the cursor during a reload counts once it is worn", function()
  local alice = test.player()
  local before = alice.mobile.max_damage
  alice:lift(alice.mobile:give("dagger"))
  shard.reload()
  test.advance(1)
  test.equal(alice:equip(), true)
  test.advance(1)
  test.equal(alice.mobile.max_damage ~= before, true)
end)
