local skills = require("lib.skills")

local function forge(player, what)
  player:use(player.mobile:give("smith_hammer"))
  player:choose(what)
  test.advance(2)
end

local function smith()
  return test.player { at = { x = 162, y = 179 } }
end

test.case("a novice turns ore into a dagger at the isle's smithy", function()
  local alice, made = smith(), {}
  local me = alice.mobile
  events.on("crafted", function(e) made[#made + 1] = e.recipe .. " " .. e.amount end)
  alice:use(me:give("iron_ore", 2))
  test.advance(2)
  forge(alice, "dagger")
  test.equal(made, { "iron_ingot 4", "dagger 1" })
  test.equal({ me:count("iron_ore"), me:count("iron_ingot"), me:count("dagger") }, { 0, 1, 2 })
end)

test.case("it needs the materials and the skill, and a failure spoils half", function()
  local alice = smith()
  local me = alice.mobile
  forge(alice, "spear")
  assert(alice:heard("You need 12 iron ingots."))
  me:give("iron_ingot", 12)
  forge(alice, "spear")
  assert(alice:heard("You need 25 in blacksmithy"))
  skills.set(me, "blacksmithy", 25)
  forge(alice, "spear")
  test.equal({ me:count("iron_ingot"), me:count("spear") }, { 6, 0 })
end)

test.case("walking off loses nothing", function()
  local alice = smith()
  alice:use(alice.mobile:give("iron_ore", 2))
  alice.mobile:move_to(terrain.start())
  test.advance(2)
  assert(alice:heard("You must stand near a forge."))
  test.equal(alice.mobile:count("iron_ore"), 2)
end)

test.case("a decoration with a client's forge graphic serves too", function()
  local alice = test.player()
  local me = alice.mobile
  item.spawn("placed_decoration", { x = me.x + 1, y = me.y, z = me.z }).graphic = 0x1986
  alice:use(me:give("iron_ore"))
  test.advance(2)
  test.equal(me:count("iron_ingot"), 2)
end)
