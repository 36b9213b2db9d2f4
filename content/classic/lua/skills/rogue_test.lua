local combat = require("lib.combat")
local locks = require("lib.locks")
local skills = require("lib.skills")

local QUICK = { settings = { ["classic.skill_delay"] = 0 } }

local function adept(points)
  local player = test.player()
  for id, value in pairs(points) do
    skills.set(player.mobile, id, value)
  end
  for _, layer in ipairs { "one_handed", "two_handed" } do
    if player.mobile:wearing(layer) then
      player.mobile:wearing(layer):delete()
    end
  end
  return player, player.mobile
end

local function use(player, id, ...)
  local lines = player:use_skill(skills.info(id).number)
  for _, what in ipairs { ... } do
    lines = player:target(what)
  end
  return lines
end

local function step_handlers()
  return #inspect.handlers("step")
end

test.case("hiding lasts until one moves, speaks, strikes, is hurt or takes something", function()
  local alice, me = adept { hiding = 100 }
  local bob, idle = test.player(), step_handlers()
  for name, act in pairs {
    step = function() alice:walk("north") end,
    speech = function() alice:say("boo") end,
    hurt = function() combat.damage(me, 5) end,
    potion = function() alice:use(me:give("apple")) end,
    loot = function() alice:lift(item.spawn("apple", me.place)) alice:drop(me.backpack) end,
    strike = function() combat.strike(me, mobile.spawn("rabbit", me.place)) end,
  } do
    for _, other in ipairs(mobile.near(me, 3)) do
      if other.template.id == "rabbit" then other:delete() end
    end
    test.contains(alice:command("useskill hiding"), "You are hidden")
    alice:command("skills")
    alice:use(me.backpack)
    assert(not me:visible_to(bob.mobile), name)
    act()
    assert(me:visible_to(bob.mobile), name)
    test.equal(step_handlers(), idle, "nobody is hidden, so steps are not listened to")
  end
end, QUICK)

test.case("hiding waits its turn, outlasts a logout, and fails under a foe's eye", function()
  local alice, me = adept { hiding = 100 }
  use(alice, "hiding")
  test.contains(use(alice, "hiding"), "must wait")
  alice:log_out()
  alice:log_in()
  assert(me.concealed)
  alice:walk("north")
  assert(not me.concealed)
  test.advance(2)
  ai.set_target(mobile.spawn("rat", me.place), me)
  test.advance(0.2)
  test.contains(use(alice, "hiding"), "foe is watching")
end, { settings = { ["classic.skill_delay"] = 2 } })

test.case("stealth gives a step for each 10 points, and detecting hidden finds people and traps", function()
  local alice, me = adept { hiding = 100, stealth = 100 }
  for _, worn in ipairs(me.equipment) do
    if worn:param("armor") then worn:delete() end
  end
  test.contains(use(alice, "stealth"), "hide first")
  use(alice, "hiding")
  test.contains(use(alice, "stealth"), "10 quiet steps")
  test.equal(alice:walk("north", 5) + alice:walk("south", 5), 10)
  assert(me.concealed)
  alice:walk("north")
  assert(not me.concealed)

  local bob, seeker = adept { detect_hidden = 50 }
  use(alice, "hiding")
  test.contains(use(bob, "detect_hidden", seeker), "You find nothing")
  skills.set(me, "hiding", 20)
  item.spawn("treasure_chest_level_1", me.place)
  test.contains(use(bob, "detect_hidden", seeker), "trap on a wooden chest")
  assert(not me.concealed)
end, QUICK)

test.case("a thief snoops, cannot lift, and steals what is light and not blessed", function()
  local alice, me = adept { snooping = 100, stealing = 100 }
  local bob = test.player().mobile
  local ring, book, gold = bob:give("gold_ring"), bob:give("bag"), bob:give("gold", 1000)
  item.spawn("spellbook", book)
  local total = me:count("gold") + bob:count("gold")
  alice:use(bob.backpack)
  assert(not alice:lift(ring))
  test.contains(use(alice, "stealing", book), "cannot steal that")
  test.contains(use(alice, "stealing", ring), "You steal")
  assert(me:carries(ring))
  local had = me:count("gold")
  for _ = 1, 20 do
    if not gold.deleted and bob:carries(gold) then
      use(alice, "stealing", gold)
    end
  end
  assert(me:count("gold") > had)
  test.equal(me:count("gold") + bob:count("gold"), total)
  test.contains(alice:journal(), "caught in the act")
  test.equal(me.notoriety, "criminal")
  me:wear("dagger")
  test.contains(use(alice, "stealing", bob), "hands must be empty")
end, QUICK)

test.case("townsfolk have purses for thieves and beggars, and players can be made safe", function()
  local alice, me = adept { snooping = 100, stealing = 100, begging = 100 }
  local bob, mark = test.player().mobile, mobile.spawn("townsperson", me.place)
  test.contains(use(alice, "snooping", bob), "cannot snoop")
  test.contains(use(alice, "stealing", bob), "only from")
  test.contains(use(alice, "begging", bob), "Only townsfolk")
  use(alice, "snooping", mark)
  local purse, had = mark:count("gold"), me:count("gold")
  assert(purse > 10)
  use(alice, "begging", mark)
  test.equal(me:count("gold") - had, math.floor(purse / 10))
  test.contains(use(alice, "stealing", mark.backpack.contents[1]), "You steal")
end, { settings = { ["classic.skill_delay"] = 0, ["classic.steal_from_players"] = false } })

test.case("a trap is removed, a lock is picked from its button, and forensics names the culprit", function()
  local alice, me = adept { remove_trap = 100, forensics = 100 }
  local chest = item.spawn("treasure_chest_level_2", me.place)
  test.contains(use(alice, "remove_trap"), "You need 50 points")
  skills.set(me, "lockpicking", 100)
  skills.set(me, "detect_hidden", 50)
  test.contains(use(alice, "remove_trap", chest), "harmless")
  test.contains(use(alice, "lockpicking"), "need a lockpick")
  item.spawn("lockpick", me:give("bag"))
  use(alice, "lockpicking")
  test.advance(0.2)
  alice:target(chest)
  test.advance(3)
  assert(not locks.is_locked(chest))
  alice:use(chest)
  test.equal(me.hits, me.max_hits)
  test.contains(use(alice, "forensics", chest), "picked by " .. me.name)

  local corpse
  events.on("died", function(e) corpse = e.corpse end)
  local rat = mobile.spawn("rat", me.place)
  local cheese = rat:give("cheese")
  combat.kill(rat, me)
  test.contains(use(alice, "forensics", corpse), "killed by Player 1. Nobody has looted it.")
  alice:use(corpse)
  alice:lift(cheese)
  alice:drop(me.backpack)
  test.contains(use(alice, "forensics", corpse), "looted by Player 1.")
end, QUICK)

test.case("poison goes on a blade or in one helping of food, where a taster finds it", function()
  local alice, me = adept { poisoning = 100, taste_id = 100 }
  local blade, apples = me:give("kryss"), me:give("cheese", 3)
  test.contains(use(alice, "poisoning", me:give("greater_poison_potion"), me:give("halberd")), "one-handed blade")
  use(alice, "poisoning", me:give("deadly_poison_potion"), blade)
  test.equal({ blade:param("venom"), blade:param("venom_doses"), me:count("bottle") }, { 4, 12, 1 })
  use(alice, "poisoning", me:give("lesser_poison_potion"), apples)
  test.equal({ apples.amount, me:count("cheese") }, { 2, 3 })
  local bait = require("lib.skills.using").find(me.backpack, function(thing) return thing.vars.poisoner end)
  test.contains(use(alice, "taste_id", apples), "no poison")
  test.contains(use(alice, "taste_id", bait), "a weak poison")
  local bob = test.player()
  bait:move_to(bob.mobile.backpack)
  bob:use(bait)
  assert(bob.mobile.poisoned)
  test.equal(me.notoriety, "criminal")
end, QUICK)
