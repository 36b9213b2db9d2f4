local function ahead(who)
  return { x = who.x + 1, y = who.y, z = who.z, map = who.map }
end

local function foe_before(who)
  local foe = mobile.spawn("rabbit", ahead(who))
  foe.frozen = true
  return foe
end

local function without_rest()
  events.on("regenerate", function() return false end)
end

test.case("a new character's load costs nothing", function()
  local alice = test.player()
  test.equal(alice:walk("east", 3), 3)
  test.equal(alice.mobile.stamina, alice.mobile.max_stamina)
end)

test.case("too much tires a player and then stops them, until they put it down", function()
  without_rest()
  local alice = test.player()
  local me = alice.mobile
  me.max_stamina, me.stamina = 20, 20
  me:give("gold", 5000)
  me.max_weight = 0
  test.equal(alice:walk("east", 10), 3)
  test.equal(alice:heard("it tires you") and alice:heard("too tired to carry"), true)
  me:take("gold", 5000)
  me.max_weight = 100
  test.equal(alice:walk("east", 2), 2)
end)

test.case("a free load costs nothing until it is put down, but what is added to it does", function()
  without_rest()
  local alice = test.player()
  local me = alice.mobile
  local hides = item.spawn("hides", me.backpack, 1000)
  me.vars.free_load = me.load
  test.equal({ alice:walk("east", 3), me.stamina }, { 3, me.max_stamina })
  item.spawn("iron_ore", me.backpack, 10)
  test.equal({ alice:walk("east"), me.stamina }, { 1, me.max_stamina - 1 })
  assert(alice:lift(hides) and alice:drop(me.place))
  test.equal(me.vars.free_load, nil)
end)

test.case("staff and ghosts carry anything", function()
  local gm, ghost = test.player { role = "gm" }, test.player()
  ghost.mobile.dead = true
  for _, player in ipairs { gm, ghost } do
    player.mobile.max_weight, player.mobile.stamina = 0, 0
    test.equal(player:walk("east", 2), 2)
  end
end)

test.case("pushing past a creature takes stamina, and cannot be done without", function()
  without_rest()
  local alice = test.player()
  local me = alice.mobile
  me.stamina = 10
  foe_before(me)
  test.equal({ alice:walk("east"), me.stamina }, { 1, 5 })
  foe_before(me)
  test.equal({ alice:walk("east"), me.stamina }, { 0, 5 })
  test.equal(alice:heard("too tired to push"), true)
end)

test.case("a concealed creature is not given away by being in the way", function()
  without_rest()
  local alice = test.player()
  alice.mobile.stamina = 3
  foe_before(alice.mobile).concealed = true
  test.equal({ alice:walk("east"), alice.mobile.stamina }, { 1, 3 })
end)

test.case("a player is in the way only in war mode, and one's own pet never is", function()
  without_rest()
  local alice, bob = test.player(), test.player()
  local me = alice.mobile
  me.stamina = 0
  ai.set_master(foe_before(me), me)
  test.equal(alice:walk("east"), 1)
  bob.mobile:move_to(ahead(me))
  bob:war_mode(true)
  test.equal(alice:walk("east"), 0)
  bob:war_mode(false)
  test.equal(alice:walk("east"), 1)
end)

test.case("allies and an innocent's pet make way, but an enemy's pet does not", function()
  without_rest()
  local alice, bob = test.player(), test.player()
  local me = alice.mobile
  me.stamina = 0
  ai.set_master(foe_before(me), bob.mobile)
  test.equal(alice:walk("east"), 1)
  me.teams, bob.mobile.teams = { "oak" }, { "oak" }
  bob.mobile:move_to(ahead(me))
  bob:war_mode(true)
  test.equal(alice:walk("east"), 1)
  bob.mobile.teams = { "ash" }
  team.relate("oak", "ash", "enemy")
  ai.set_master(foe_before(me), bob.mobile)
  test.equal(alice:walk("east"), 0)
end)

test.case("ghosts, hidden staff and those on another floor are not shoved", function()
  local alice, shoves = test.player(), 0
  local me = alice.mobile
  events.on("shove", function() shoves = shoves + 1 end)
  foe_before(me).hidden = true
  foe_before(me).dead = true
  foe_before(me):move_to { x = me.x + 1, y = me.y, z = me.z + 20 }
  test.equal({ alice:walk("east"), shoves }, { 1, 0 })
end)

test.case("step follows each step, but no turn and no teleport", function()
  local alice, seen = test.player(), {}
  local x = alice.mobile.x
  local handler = events.on("step", function(e) seen[#seen + 1] = { e.player.x - x, e.running } end)
  alice:walk("east", 2)
  alice.mobile:move_to(ahead(alice.mobile))
  handler:remove()
  alice:walk("east")
  test.equal(seen, { { 1, false }, { 2, false } })
end)

test.case("a failed call leaves pace and moves as they were", function()
  local me = test.player().mobile
  test.expect_error("oops")
  events.on("travel", function()
    me.pace, me.moves = 200, { "fly" }
    error("oops")
  end)
  me:move_to(ahead(me))
  test.equal({ me.pace, me.moves }, { 100, { "walk" } })
  test.contains(select(2, pcall(function() me.moves = { "crawl" } end)), '"crawl" is not a way to move')
end)
