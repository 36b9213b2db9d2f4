local locks = require("lib.locks")
local skills = require("lib.skills")

local function gold_in(box)
  local sum = 0
  for _, thing in ipairs(box.contents) do
    sum = sum + (thing.template.id == "gold" and thing.amount or 0)
  end
  return sum
end

test.case("a dungeon chest is picked, sprung and emptied, and then is as it was", function()
  local alice = test.player()
  local me = alice.mobile
  local chest, picks = item.spawn("treasure_chest_level_1", me.place), me:give("lockpick", 5)
  skills.set(me, "lockpicking", 100)
  for round = 1, 2 do
    me.hits = me.max_hits
    test.contains(alice:use(chest), "locked")
    test.equal(gold_in(chest), 0)
    alice:use(picks)
    alice:target(chest)
    test.advance(3)
    test.contains(alice:use(chest), "set off a trap")
    assert(me.hits < me.max_hits)
    local gold = gold_in(chest)
    test.between(gold, 31, 130)
    alice:use(chest)
    test.equal(gold_in(chest), gold, "opening it again adds nothing")
    item.spawn("shirt", chest)
    test.advance(5)
    assert(locks.is_locked(chest))
    test.equal(chest.contents[round].template.id, "shirt", "what a player left stays")
  end
end, { settings = { ["classic.refill_seconds"] = 4 } })

test.case("a container that can be carried off is filled only once", function()
  local alice = test.player()
  local bag = alice.mobile:give("bag")
  bag:set_param("refill", "loot_poor")
  bag:set_param("refill_seconds", 1)
  alice:use(bag)
  assert(gold_in(bag) > 0)
  bag.contents[1]:delete()
  test.advance(2)
  alice:use(bag)
  test.equal(#bag.contents, 0)
end)

test.case("what has no_rewards gives nothing: a chest, a purse or an altar", function()
  local alice = test.player()
  local me = alice.mobile
  local crate, altar = item.spawn("placed_container", me.place), item.spawn("champion_altar", me.place)
  local person = mobile.spawn("townsperson", me.place)
  crate:set_param("refill", "loot_poor")
  for _, thing in ipairs { crate, altar, person } do
    thing:set_param("no_rewards", true)
  end
  alice:use(crate)
  test.equal(#crate.contents, 0)
  test.contains(alice:use(altar), "cold")
  for id, refusal in pairs { snooping = "cannot snoop", begging = "Only townsfolk" } do
    alice:command("useskill " .. id)
    test.contains(alice:target(person), refusal)
  end
end)
