local combat = require("lib.combat")
local match = require("lib.arena.match")
local rating = require("lib.arena.rating")

local function queued(name, points)
  local player = test.player { name = name }
  player.mobile.vars.arena = points and { rating = points, wins = 0, losses = 0, draws = 0 }
  test.contains(player:command("arena join"), "You join")
  return player
end

local function duel()
  local alice, bob = queued("Alice"), queued("Bob")
  local home = alice.mobile.place
  test.advance(7)
  assert(alice:heard("Fight!"))
  return alice, bob, home
end

test.case("a duel costs no life, gear or good name, and is recorded", function()
  local alice, bob, home = duel()
  local a, b = alice.mobile, bob.mobile
  assert(terrain.standing(a) and terrain.standing(b) and region.at(a)[1].id == "arena")
  local worn = #b.equipment
  a:move_to(b.place)
  b.hits = 2
  alice:attack(b)
  test.advance(30)
  assert(bob:heard("Alice wins."))
  test.equal({ b.dead, b.hits, b:count("gold"), #b.equipment, a.notoriety },
    { false, b.max_hits, 100, worn, "innocent" })
  test.equal({ a.place, b.place }, { home, home })
  test.equal(bob:command("arena top"), {
    "1. Alice: rated 1016, 1 won, 0 lost, 0 drawn.",
    "2. Bob: rated 984, 0 won, 1 lost, 0 drawn.",
  })
end)

test.case("nobody strikes before the start, and outsiders never", function()
  local a, b, c = queued("Alice").mobile, queued("Bob").mobile, test.player().mobile
  test.advance(2)
  assert(match.of(a) and not combat.can_harm(a, b))
  test.advance(5)
  assert(combat.can_harm(a, b) and not combat.can_harm(c, b) and not combat.can_harm(a, c))
end)

test.case("the closest ratings meet first, and waiting widens the search", function()
  local alice, bob = queued("Alice", 1000), queued("Bob", 1090)
  local carol, dave = queued("Carol", 1010), queued("Dave", 1500)
  test.advance(1)
  assert(alice:heard("You face Carol"))
  carol:command("arena leave")
  test.advance(20)
  assert(not match.of(bob.mobile))
  test.advance(15)
  assert(dave:heard("You face Bob"))
end)

test.case("logging out forfeits, and the leaver comes back where they were", function()
  local alice, bob, home = duel()
  bob:log_out()
  test.advance(1)
  assert(alice:heard("Alice wins by forfeit."))
  bob:log_in()
  test.equal({ bob.mobile.place, rating.of(bob.mobile).losses }, { home, 1 })
end)

test.case("leaving the arena forfeits", function()
  local alice, bob = duel()
  alice.mobile:move_to { x = 206, y = 178 }
  test.advance(1)
  assert(bob:heard("Bob wins by forfeit."))
end)

test.case("a match outlasts a reload, and is drawn when time is up", function()
  local alice, _, home = duel()
  shard.reload()
  test.advance(170)
  assert(match.of(alice.mobile))
  test.advance(12)
  test.equal(rating.of(alice.mobile), { rating = 1000, wins = 0, losses = 0, draws = 1 })
  test.equal(alice.mobile.place, home)
end)

test.case("the arena is no way out of trouble, and no healer", function()
  local alice, bob = queued("Alice"), test.player()
  combat.crime(bob.mobile, "theft")
  test.contains(bob:command("arena join"), "closed to criminals")
  test.contains(alice:command("arena join"), "already in the queue")
  alice.mobile.hits = 5
  queued("Carol")
  test.advance(1)
  test.equal(alice.mobile.hits, alice.mobile.max_hits)
  alice:command("arena leave")
  test.advance(1)
  test.between(alice.mobile.hits, 5, 7)
end)

test.case("a friend cannot bandage a fighter, who can bandage themselves", function()
  local alice = duel()
  local carol = test.player { at = alice.mobile.place }
  alice.mobile.hits = 5
  carol:use(carol.mobile:give("bandage"))
  test.contains(carol:target(alice.mobile), "You cannot help them now.")
  alice:use(alice.mobile:give("bandage"))
  test.contains(alice:target(alice.mobile), "You begin to bind")
end)

test.case("a friend cannot heal a fighter by magic", function()
  local alice = duel()
  local carol = test.player { at = alice.mobile.place }
  require("lib.skills").set(carol.mobile, "magery", 100)
  carol:command("cast heal")
  test.advance(2)
  test.contains(carol:target(alice.mobile), "You cannot help them now.")
end)
