local pets = require("pets:lib.pets")

local function pet_of(player, template, name)
  local pet = mobile.spawn(template, player.mobile.place)
  pet.name = name or ""
  pets.adopt(player.mobile, pet)
  return pet
end

local function kind(pet)
  return (ai.order_of(pet) or {}).kind
end

test.case("an order reaches all, or those named, and only from their master", function()
  local ann, bob = test.player(), test.player()
  local bess, horse = pet_of(ann, "horse", "Бесс"), pet_of(ann, "horse")
  for _, case in ipairs {
    { ann, "All stay!", nil, "stay", "stay" },
    { ann, "бесс, follow me", nil, "follow", "stay" },
    { ann, "horse guard", nil, "follow", "guard" },
    { ann, "we all stay here", nil, "follow", "guard" },
    { bob, "all stop", nil, "follow", "guard" },
    { ann, "a horse stop", nil, "follow", "stay" },
    { ann, "alle bewachen", { 0x166 }, "guard", "guard" },
    { ann, "Бесс bleib", { 0x16F }, "stay", "guard" },
  } do
    case[1]:say(case[2], case[3])
    test.equal({ kind(bess), kind(horse) }, { case[4], case[5] }, case[2])
  end
  test.contains(ann:say("all release"), "for one follower")
  ann:menu(horse, "Stay")
  test.equal(kind(horse), "stay")
  test.equal(table.concat(bob:menu(horse)):find("Stay"), nil)
end)

test.case("a pet stays, comes, goes and follows another", function()
  local ann, bob = test.player(), test.player()
  local horse, start = pet_of(ann, "horse"), ann.mobile.place
  ann:say("all stay")
  ann:walk("east", 6)
  test.equal(horse.place, start)
  ann:say("all come")
  test.advance(3)
  test.between(horse:distance(ann.mobile), 0, 1)
  ann:say("all go")
  ann:target { x = start.x, y = start.y + 4 }
  test.advance(3)
  test.between(horse:distance { x = start.x, y = start.y + 4 }, 0, 1)
  ann:say("all follow")
  ann:target(bob.mobile)
  bob:walk("north", 6)
  test.advance(2)
  test.between(horse:distance(bob.mobile), 0, 2)
end)

test.case("a pet kills and stops on an order, and its master answers for it", function()
  local ann, bob = test.player(), test.player()
  local wolf, rat = pet_of(ann, "timber_wolf"), mobile.spawn("rat", ann.mobile.place)
  ann:say("all kill")
  test.contains(ann:target(ann.mobile), "cannot be attacked")
  ann:say("all kill")
  ann:target(rat)
  test.advance(30)
  assert(rat.deleted and ann.mobile.exp > 0 and ann.mobile.notoriety == "innocent")
  ann:say("all attack")
  ann:target(bob.mobile)
  test.advance(3)
  test.equal(ann.mobile.notoriety, "criminal")
  ann:say("all stop")
  test.advance(0.2)
  test.equal(ai.target(wolf), nil)
end)

test.case("a guarding pet fights whoever attacks its master", function()
  local ann = test.player()
  local wolf, rat = pet_of(ann, "timber_wolf"), mobile.spawn("giant_rat", ann.mobile.place)
  ann:say("all guard me")
  ai.set_target(rat, ann.mobile)
  test.advance(3)
  test.equal(ai.target(wolf), rat)
end)

test.case("a fierce pet ignores an unskilled owner, and at last goes wild", function()
  local ann = test.player()
  local wolf = pet_of(ann, "dire_wolf")
  test.contains(ann:say("all stay"), "ignored by a dire wolf")
  test.equal({ kind(wolf), wolf.vars.pet.loyalty }, { "follow", 97 })
  wolf.vars.pet.loyalty = 3
  test.contains(ann:say("all stay"), "gone wild")
  test.equal({ ai.master(wolf), ann.mobile.followers }, { nil, 0 })
end)

test.case("a transfer needs consent, skill and room, all still there at the end", function()
  local ann, bob, cat = test.player(), test.player(), test.player()
  local horse, wolf = pet_of(ann, "horse"), pet_of(ann, "dire_wolf")
  horse.vars.pet.bonded = true
  local function offer(pet, to)
    ann:menu(pet, "Transfer")
    return ann:target(to.mobile)
  end
  test.contains(offer(wolf, bob), "would not obey")
  offer(horse, bob)
  bob:answer("Decline")
  test.equal(ai.master(horse), ann.mobile)
  offer(horse, bob)
  ann:use(horse)
  test.contains(bob:answer("Accept"), "Only a living, tame animal")
  ann:use(ann.mobile)
  offer(horse, bob)
  offer(horse, cat)
  bob:answer("Accept")
  cat:answer("Accept")
  test.equal({ ai.master(horse), horse.vars.pet.bonded }, { bob.mobile, nil })
  test.equal({ ann.mobile.followers, bob.mobile.followers, cat.mobile.followers }, { 1, 1, 0 })
  test.contains(offer(pet_of(ann, "rat"), bob), "too many followers")
end, { settings = { ["pets.follower_slots"] = 1 } })

test.case("a summoned creature obeys, vanishes when released, and is nobody's pet", function()
  local ann = test.player()
  require("lib.magic.summons").call(ann.mobile, "summoned_wolf", 60)
  local wolf = ai.followers(ann.mobile)[1]
  ann:say("all stay")
  test.equal(kind(wolf), "stay")
  ann:menu(wolf, "Transfer")
  test.contains(ann:target(test.player().mobile), "Only a living, tame animal")
  ann:menu(wolf, "Release")
  ann:answer("Release")
  test.equal({ wolf.deleted, ann.mobile.followers }, { true, 0 })
end)

test.case("a released pet leaves its load, and strays until it is removed", function()
  local ann = test.player()
  local horse = pet_of(ann, "pack_horse")
  local sword = item.spawn("longsword", horse.backpack)
  ann:say("pack horse release")
  ann:answer("Keep")
  assert(pets.is_pet(horse))
  ann:say("pack horse release")
  ann:answer("Release")
  test.equal({ ai.master(horse), ann.mobile.followers, sword.on_ground }, { nil, 0, true })
  test.advance(4)
  test.equal({ horse.deleted, sword.deleted }, { true, false })
end, { settings = { ["pets.stray_hours"] = 0.001 } })
