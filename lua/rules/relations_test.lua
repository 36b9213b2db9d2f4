local combat = require("lib.combat")

local function in_the_wild()
  return test.player { at = region.get("farm").go }
end

local function spawn(template, near, east, teams)
  local monster = mobile.spawn(template, { x = near.x + east, y = near.y, z = near.z, map = near.map })
  monster.teams = teams
  return monster
end

for _, backend in ipairs { "ecs", "tree" } do
  test.case("monsters at war fight each other and spare their allies, on the backend " .. backend, function()
    local spy = in_the_wild().mobile
    spy.teams = { "red", "blue" }
    local red, fellow = spawn("orc", spy, 1, { "red" }), spawn("orc", spy, 0, { "red" })
    local blue = spawn("orc", spy, 2, { "blue" })
    for _, orc in ipairs { red, fellow, blue } do
      ai.set_backend(orc, backend)
    end
    test.advance(2)
    test.equal({ ai.target(red), ai.target(fellow), ai.target(blue) }, {})
    team.relate("red", "blue", "enemy")
    test.advance(1.1)
    test.equal({ ai.target(red), ai.target(fellow) }, { blue, blue })
    test.advance(8)
    assert(blue.deleted or blue.hits < blue.max_hits)
    test.equal(spy.hits, spy.max_hits)
  end)
end

test.case("a monster hunts a pet, which has its master's colours", function()
  local alice, bob = in_the_wild().mobile, test.player().mobile
  local pet = spawn("rat", alice, 1)
  ai.set_temperament(pet, "still")
  ai.set_master(pet, alice)
  alice.concealed = true
  local orc = spawn("orc", alice, 2)
  test.advance(1.1)
  test.equal(ai.target(orc), pet)
  test.equal({ pet:notoriety_to(alice), pet:notoriety_to(bob) }, { "ally", "innocent" })
  alice.teams, bob.teams = { "oak" }, { "ash" }
  team.relate("oak", "ash", "enemy")
  test.equal({ pet:notoriety_to(bob), pet:in_team("oak") }, { "enemy", true })
end)

test.case("a monster loses one who hides, until they are revealed to it", function()
  local alice = in_the_wild().mobile
  local orc = spawn("orc", alice, 2)
  test.advance(1.1)
  test.equal(ai.target(orc), alice)
  alice.concealed = true
  combat.damage(orc, 1, alice)
  test.advance(10)
  test.equal({ ai.target(orc), combat.enemies_near(orc, alice.place, 5) }, { nil, {} })
  alice:reveal_to(orc)
  orc:move_to(alice)
  test.advance(5)
  test.equal(ai.target(orc), alice)
end)

test.case("a player stops swinging at one who hides", function()
  local alice, bob = test.player(), test.player().mobile
  alice:attack(bob)
  bob.concealed = true
  test.advance(3)
  test.equal({ alice.mobile.combatant, bob.hits }, { nil, bob.max_hits })
end)

test.case("a blast catches foes of its own kind, and no ally", function()
  local alice = in_the_wild().mobile
  alice.teams = { "red" }
  local red, blue = spawn("orc", alice, 1, { "red" }), spawn("orc", alice, 2, { "blue" })
  spawn("orc", alice, 0)
  team.relate("red", "blue", "enemy")
  test.equal(combat.enemies_near(red, red.place, 3), { blue })
end)

test.case("mistakes are explained", function()
  local alice, bob = test.player().mobile, test.player().mobile
  for text, mistake in pairs {
    ["is not one of: neutral, innocent"] = function() team.relate("a", "b", "enemies") end,
    ["1 to 100 printable characters"] = function() alice:join("") end,
    ["32 teams at most"] = function() for i = 1, 33 do alice:join("team " .. i) end end,
    ["cannot mark itself"] = function() alice:mark(alice, "enemy", 5) end,
    ["60 characters at most"] = function() alice.prefix = ("x"):rep(61) end,
    ["needs a to"] = function() alice:say("hi", { otherwise = "ho" }) end,
    ["Mobile"] = function() alice:reveal_to { bob, 5 } end,
  } do
    test.contains(tostring(select(2, pcall(mistake))), text)
  end
end)

test.case("a concealed healer does not answer to a keyword", function()
  local alice = test.player()
  local healer = mobile.spawn("healer", alice.mobile.place)
  alice.mobile.hits, healer.concealed = 10, true
  alice:say("heal")
  test.equal(alice.mobile.hits, 10)
  healer:reveal_to(alice.mobile)
  alice:say("heal")
  test.equal(alice.mobile.hits, alice.mobile.max_hits)
end)
