local combat = require("lib.combat")
local pets = require("pets:lib.pets")
local skills = require("lib.skills")

local function owner_of(template)
  local ann = test.player()
  local pet = mobile.spawn(template, ann.mobile.place)
  pets.adopt(ann.mobile, pet)
  return ann, pet
end

local function hand(player, thing, to)
  assert(player:lift(thing))
  player:drop(to)
end

test.case("a hungry pet eats what it needs of what it likes, and a starved one leaves", function()
  local ann, horse = owner_of("horse")
  test.advance(4)
  test.equal(horse.vars.pet.loyalty, 60)
  hand(ann, ann.mobile:give("cooked_ribs"), horse)
  assert(ann:heard("does not eat that"))
  hand(ann, ann.mobile:give("hay", 10), horse)
  test.equal({ ann.mobile:count("hay"), ann.mobile:count("cooked_ribs") }, { 8, 1 })
  test.between(horse.vars.pet.loyalty, 90, 100)
  test.advance(11)
  assert(ann:heard("must feed a horse soon") and ann:heard("gone wild"))
  test.equal({ pets.is_pet(horse), ann.mobile.followers }, { false, 0 })
end, { settings = { ["pets.hunger_seconds"] = 1 } })

test.case("a pet that is ridden, or away with its owner, does not go hungry", function()
  local ann, horse = owner_of("horse")
  local rat = mobile.spawn("rat", ann.mobile.place)
  pets.adopt(ann.mobile, rat)
  ann:use(horse)
  ann:log_out()
  test.advance(30)
  ann:log_in()
  test.equal({ horse.vars.pet.loyalty, rat.vars.pet.loyalty, rat.stowed }, { 100, 100, false })
end, { settings = { ["pets.hunger_seconds"] = 2 } })

test.case("a pet that a kick leaves behind does not starve, unless it was told to stay", function()
  local ann, horse = owner_of("horse")
  local rat = mobile.spawn("rat", ann.mobile.place)
  pets.adopt(ann.mobile, rat)
  ann:say("rat stay")
  ann.mobile.session:kick()
  test.advance(12)
  ann:log_in()
  test.equal({ horse.vars.pet.loyalty, horse.stowed, pets.is_pet(rat) }, { 100, false, false })
end, { settings = { ["pets.hunger_seconds"] = 1 } })

test.case("a pet bonds at a meal a week after the first, if its owner could have tamed it", function()
  local ann, horse = owner_of("horse")
  local wolf = mobile.spawn("dire_wolf", ann.mobile.place)
  pets.adopt(ann.mobile, wolf)
  for _, case in ipairs { { "01", false }, { "07", false }, { "09", true } } do
    test.set_time(("2026-03-%sT12:00:00Z"):format(case[1]))
    hand(ann, ann.mobile:give("apple"), horse)
    hand(ann, ann.mobile:give("cooked_ribs"), wolf)
    test.equal(horse.vars.pet.bonded == true, case[2], case[1])
  end
  test.equal(wolf.vars.pet.bonded, nil)
end)

test.case("a bonded pet dies into a harmless ghost, which a veterinarian raises", function()
  local ann, horse = owner_of("pack_horse")
  local sword, rat = item.spawn("longsword", horse.backpack), mobile.spawn("rat", ann.mobile.place)
  horse.vars.pet.bonded = true
  combat.damage(horse, 1000, rat)
  test.equal({ horse.dead, sword.container.contents, ann.mobile.followers }, { true, { sword }, 1 })
  ann:say("all kill")
  ann:target(rat)
  ann:walk("east", 5)
  test.advance(2)
  test.equal({ rat.hits, combat.damage(horse, 5, rat) }, { rat.max_hits, 0 })
  test.between(horse:distance(ann.mobile), 0, 2)
  local bandage = ann.mobile:give("bandage", 20)
  ann:use(bandage)
  test.contains(ann:target(horse), "You need 80 points")
  skills.set(ann.mobile, "veterinary", 100)
  skills.set(ann.mobile, "animal_lore", 100)
  for _ = 1, 20 do
    if horse.dead then
      ann:use(bandage)
      ann:target(horse)
      test.advance(3.5)
    end
  end
  test.equal({ horse.dead, horse.hue, horse.vars.pet.bonded }, { false, 0, true })
end)

test.case("a pet with no bond dies for good, and is worth nothing", function()
  local ann, bear = owner_of("brown_bear")
  local place = bear.place
  combat.damage(bear, 1000, ann.mobile)
  test.equal({ bear.deleted, ann.mobile.exp, item.near(place, 0)[1].contents }, { true, 0, {} })
end)

test.case("a bandage on an animal goes by veterinary", function()
  local ann, horse = owner_of("pack_horse")
  events.on("regenerate", function() return false end)
  skills.set(ann.mobile, "veterinary", 100)
  horse.hits = 1
  ann:use(ann.mobile:give("bandage"))
  ann:target(horse)
  test.advance(require("lib.bandages").seconds(ann.mobile, horse) + 0.5)
  test.between(horse.hits, pack.version("classic") and 24 or 36, pack.version("classic") and 61 or 46)
  test.equal(skills.get(ann.mobile, "healing"), 0)
end)

test.case("fighting trains a pet up to a limit, and sparring with its own side does not", function()
  local ann, wolf = owner_of("timber_wolf")
  local friend, foe = mobile.spawn("brown_bear", wolf.place), mobile.spawn("brown_bear", wolf.place)
  pets.adopt(ann.mobile, friend)
  local attack, hits = wolf.attack, wolf.max_hits
  for _, case in ipairs { { friend, 0 }, { foe, 2 } } do
    for _ = 1, 15 do
      combat.damage(case[1], 1, wolf)
    end
    test.equal({ wolf.attack - attack, wolf.max_hits - hits }, { case[2], case[2] })
  end
end, { settings = { ["pets.blows_per_rank"] = 2, ["pets.training_ranks"] = 2 } })

test.case("a pack animal carries up to its limit, for its owner alone", function()
  local ann, horse = owner_of("pack_horse")
  local bob = test.player()
  horse:set_param("pack_animal", 25)
  local hides, more = ann.mobile:give("hides", 10), item.spawn("hides", ann.mobile.backpack, 5)
  hand(ann, hides, horse)
  hand(ann, more, horse)
  assert(ann:heard("cannot carry that"))
  test.equal({ horse:count("hides"), ann.mobile:count("hides") }, { 10, 5 })
  bob:use(horse)
  assert(not bob:lift(hides))
  ann:use(horse)
  assert(ann:lift(more) and not ann:drop(horse.backpack))
  assert(not ann:lift(horse.backpack))
  assert(ann:lift(hides, 4) and ann:drop(ann.mobile.backpack))
  ann:say("all stay")
  ann:walk("east", 5)
  assert(not ann:lift(horse.backpack.contents[1]))
  test.equal({ horse:count("hides"), ann.mobile:count("hides") }, { 6, 9 })
end)
