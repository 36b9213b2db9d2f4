local combat = require("lib.combat")
local party = require("lib.party")

local function three()
  return test.player { name = "Alice" }, test.player { name = "Bob" }, test.player { name = "Carol" }
end

local function party_of_three()
  local alice, bob, carol = three()
  party.add(alice.mobile, bob.mobile)
  party.add(alice.mobile, carol.mobile)
  return alice, bob, carol
end

test.case("an invitation is accepted in its dialog, and party chat stays in the party", function()
  local alice, bob, carol = three()
  alice:menu(bob.mobile, "Add Party Member")
  bob:answer("Accept")
  test.contains(bob:command("party"), "Alice (leader), Bob.")
  bob:command("p this way")
  assert(alice:heard("[Party] Bob: this way") and not carol:heard("this way"))
  test.contains(carol:command("p hello"), "not in a party")
  test.contains(bob:command("party invite Carol"), "Only a party's leader")
  test.contains(carol:command("party invite Bob"), "already in a party")
end)

test.case("an invitation can be declined, runs out, and lapses with its host", function()
  local alice, bob, carol = three()
  test.contains(alice:command("party invite Alice"), "cannot invite yourself")
  alice:command("party invite")
  alice:target(bob.mobile)
  test.contains(carol:command("party invite Bob"), "has an invitation")
  bob:command("party decline")
  assert(alice:heard("Bob declines"))
  alice:command("party invite Bob")
  test.advance(61)
  test.contains(bob:answer("Accept"), "no longer open")
  test.contains(bob:command("party accept"), "no invitation")
  alice:command("party invite Bob")
  alice:log_out()
  test.contains(bob:command("party accept"), "not online")
end)

test.case("a party and an invitation outlast a reload", function()
  local alice, bob, carol = three()
  party.add(alice.mobile, bob.mobile)
  alice:command("party invite Carol")
  shard.reload()
  carol:command("party accept")
  test.contains(bob:command("party"), "Alice (leader), Bob, Carol.")
end)

test.case("only the leader kicks, the lead passes on, and one alone is no party", function()
  local alice, bob, carol = party_of_three()
  test.contains(bob:command("party kick Carol"), "Only a party's leader")
  alice:log_out()
  assert(carol:heard("Bob leads it now."))
  test.contains(bob:command("party kick Carol"), "The party is over.")
  test.contains(bob:command("party leave"), "not in a party")
  test.equal(party.members(carol.mobile), { carol.mobile })
end)

test.case("a full party takes nobody more", function()
  local leader = test.player().mobile
  for _ = 2, party.MAX_SIZE do
    assert(party.add(leader, test.player().mobile))
  end
  test.equal({ party.add(leader, test.player().mobile) }, { false, "The party is full." })
end)

test.case("members nearby share a kill and its experience", function()
  local alice, bob, carol = party_of_three()
  carol.mobile:move_to { x = 206, y = 178 }
  local credited
  events.on("died", function(e) credited = e.shares end)
  combat.damage(mobile.spawn("orc", alice.mobile.place), 999, bob.mobile, "fire")
  test.equal({ alice.mobile.exp, bob.mobile.exp, carol.mobile.exp }, { 15, 15, 0 })
  test.equal(credited, { { player = alice.mobile, share = 0.5 }, { player = bob.mobile, share = 0.5 } })
end)

test.case("the panel follows members and their hits", function()
  local alice, bob = party_of_three()
  test.equal({ bob:panel("party").leader, #bob:panel("party").members }, { alice.mobile.id, 3 })
  test.advance(1)
  alice.mobile.hits = 7
  test.advance(1)
  test.equal(bob:panel("party").members[1].hits, 7)
  bob:command("party leave")
  test.equal(bob:panel("party"), nil)
  test.equal(#alice:panel("party").members, 2)
end)

test.case("a member may let the party loot their corpse, until they leave it", function()
  local notoriety = require("lib.combat.notoriety")
  local alice, bob = party_of_three()
  local corpse, stranger = item.spawn("corpse", alice.mobile.place), test.player().mobile
  notoriety.protect_corpse(corpse, alice.mobile)
  test.equal(notoriety.robbed(corpse, bob.mobile), alice.mobile)
  alice:act("party", "loot", { allowed = true })
  test.equal({ alice:panel("party").may_loot, notoriety.robbed(corpse, bob.mobile) }, { true })
  test.equal(notoriety.robbed(corpse, stranger), alice.mobile)
  alice:act("party", "leave")
  party.add(bob.mobile, alice.mobile)
  test.equal(notoriety.robbed(corpse, bob.mobile), alice.mobile)
end)
