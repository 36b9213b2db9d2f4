local pets = require("pets:lib.pets")
local skills = require("lib.skills")

local TAMING, LORE = 35, 2

local function tamer(points)
  local player = test.player()
  skills.set(player.mobile, "animal_taming", points)
  return player
end

local function wild(template, near)
  local animal = mobile.spawn(template, near.mobile.place)
  ai.order(animal, { kind = "stay" })
  return animal
end

test.case("a tamed horse leaves its spawner, takes a slot and follows", function()
  local ann = tamer(80)
  test.advance(1)
  local horse = spawner.members("stable_horses")[1]
  ann.mobile:move_to(horse.place)
  ann:use_skill(TAMING)
  ann:target(horse)
  test.advance(8)
  test.equal(ai.master(horse), nil)
  test.advance(2)
  assert(ann:heard("You have tamed a horse."))
  test.equal({ ai.master(horse), horse.spawner }, { ann.mobile, nil })
  test.equal({ ann.mobile.followers, ann.mobile.max_followers }, { 1, 5 })
  test.contains(ann:tooltip(horse), "(tame)")
  ann:walk("south", 6)
  test.advance(2)
  test.between(horse:distance(ann.mobile), 0, 2)
end)

test.case("taming is refused with a reason", function()
  local ann, bob = tamer(30), tamer(0)
  local owned, jaded, far = wild("horse", ann), wild("horse", ann), wild("horse", ann)
  pets.adopt(bob.mobile, owned)
  jaded.vars.owners = { 1001, 1002, 1003, 1004, 1005 }
  far:move_to { x = far.x + 5, y = far.y }
  for _, case in ipairs {
    { wild("orc", ann), "cannot be tamed" }, { bob.mobile, "cannot be tamed" }, { owned, "tame already" },
    { wild("llama", ann), "You need 35.1 points" }, { jaded, "too many owners" }, { far, "too far" },
    { wild("summoned_wolf", ann), "cannot be tamed" },
  } do
    ann:use_skill(TAMING)
    test.contains(ann:target(case[1]), case[2])
  end
end)

test.case("walking off, a wound or a logout ends an attempt", function()
  local ann = tamer(100)
  local horse = wild("horse", ann)
  for _, spoil in ipairs {
    function() horse.hits = horse.hits - 5 end,
    function() ann.mobile:move_to { x = horse.x + 9, y = horse.y } end,
    function() ann:log_out() end,
  } do
    ann.mobile:move_to(horse.place)
    test.contains(ann:menu(horse, "Tame"), "Easy, now.")
    spoil()
    test.advance(10)
    test.equal(ai.master(horse), nil)
  end
end)

test.case("of two tamers at once, one gets the animal", function()
  local ann, bob = tamer(100), tamer(100)
  local horse = wild("horse", ann)
  ann:menu(horse, "Tame")
  bob:menu(horse, "Tame")
  test.advance(10)
  test.equal({ ai.master(horse), bob.mobile.followers }, { ann.mobile, 0 })
  assert(bob:heard("tame already"))
end)

test.case("a beginner learns on rabbits, and a former owner learns nothing", function()
  local ann = tamer(0)
  events.on("skill_gain", function(e) e.chance = 1 end)
  local rabbit = wild("rabbit", ann)
  for _ = 1, 30 do
    if not pets.is_pet(rabbit) then
      ann:menu(rabbit, "Tame")
      test.advance(1)
    end
  end
  local learnt = skills.get(ann.mobile, "animal_taming")
  assert(pets.is_pet(rabbit) and learnt > 0)
  pets.release(rabbit)
  ann:menu(rabbit, "Tame")
  test.advance(1)
  test.equal({ ai.master(rabbit), skills.get(ann.mobile, "animal_taming") }, { ann.mobile, learnt })
end, { settings = { ["pets.taming_seconds"] = 0.3 } })

test.case("pets and summoned creatures share the follower slots", function()
  local ann, summons = tamer(100), require("lib.magic.summons")
  pets.adopt(ann.mobile, wild("horse", ann))
  summons.call(ann.mobile, "summoned_elemental", 3)
  test.equal(ann.mobile.followers, 3)
  test.contains(ann:menu(wild("horse", ann), "Tame"), "too many followers")
  test.advance(4)
  test.equal(ann.mobile.followers, 1)
  pets.adopt(ann.mobile, wild("horse", ann))
  summons.call(ann.mobile, "summoned_elemental", 3)
  test.equal(#ai.followers(ann.mobile), 2)
  require("lib.combat").kill(ai.followers(ann.mobile)[1])
  test.advance(0.2)
  test.equal(ann.mobile.followers, 1)
end, { settings = { ["pets.follower_slots"] = 3 } })

test.case("lore describes one's own pet, and with skill a wild animal", function()
  local ann = tamer(0)
  local own, bear = wild("horse", ann), wild("brown_bear", ann)
  pets.adopt(ann.mobile, own)
  local function study(animal)
    test.advance(1)
    ann:use_skill(LORE)
    return ann:target(animal)
  end
  test.contains(study(bear), "cannot make the animal out")
  test.contains(study(ann.mobile), "not an animal")
  study(own)
  test.contains(ann.dialog.text, "Loyalty: very happy")
  skills.set(ann.mobile, "animal_lore", 100)
  study(bear)
  test.contains(ann.dialog.text, "Taming needed: 41.1")
end)

test.case("what gives no rewards cannot be tamed, and pays no guide", function()
  local ann = tamer(100)
  local horse = wild("horse", ann)
  horse:set_param("no_rewards", true)
  ann:use_skill(TAMING)
  test.contains(ann:target(horse), "cannot be tamed")
  test.equal(require("pets:lib.escorts").fare(horse, region.location("crypt")), 0)
end)
