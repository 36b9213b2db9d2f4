local pets = require("pets:lib.pets")

local function customer(gold)
  local ann = test.player { at = region.location("stable").place }
  test.advance(1)
  ann.mobile:take("gold", ann.mobile:count("gold"))
  ann.mobile:give("gold", gold)
  return ann, spawner.members("stable_master")[1]
end

local function pet_of(player, template)
  local pet = mobile.spawn(template, player.mobile.place)
  pets.adopt(player.mobile, pet)
  return pet
end

local function stable(player, pet)
  player:say("stable")
  return player:target(pet)
end

test.case("a stabled pet frees its slot, and only its owner claims it, once", function()
  local ann, master = customer(100)
  local bob = customer(1)
  local horse, rat = pet_of(ann, "horse"), pet_of(ann, "rat")
  stable(ann, horse)
  stable(ann, rat)
  test.equal({ horse.stowed, ann.mobile.followers, ann.mobile:count("gold") }, { true, 0, 40 })
  test.contains(bob:say("claim"), "none of your animals")
  ann:log_out()
  ann:log_in()
  assert(horse.stowed)
  ann:menu(master, "Claim one animal")
  ann:say("claim")
  ann:choose("a rat")
  test.equal({ horse.stowed, rat.stowed, ann.mobile.followers, #ai.followers(ann.mobile) }, { false, false, 2, 2 })
end)

test.case("a stable refuses with a reason, and then takes no gold", function()
  local ann = customer(89)
  local laden, ghost = pet_of(ann, "pack_horse"), pet_of(ann, "rat")
  item.spawn("dagger", laden.backpack)
  ghost.dead = true
  test.contains(stable(ann, laden), "Unload")
  test.contains(stable(ann, ghost), "ghost")
  test.contains(stable(ann, mobile.spawn("horse", ann.mobile.place)), "your own tame")
  stable(ann, pet_of(ann, "horse"))
  stable(ann, pet_of(ann, "horse"))
  local third = pet_of(ann, "horse")
  test.contains(stable(ann, third), "All your 2 stalls")
  for _, id in ipairs { "animal_taming", "animal_lore" } do
    require("lib.skills").set(ann.mobile, id, 80)
  end
  test.contains(stable(ann, third), "costs 30 gold")
  test.equal({ third.stowed, ann.mobile:count("gold") }, { false, 29 })
end)

test.case("what there is no slot for stays in the stable, and is not sold", function()
  local ann, master = customer(1200)
  local rat = pet_of(ann, "rat")
  stable(ann, rat)
  for _ = 1, 2 do
    ann:menu(master, "Buy an animal")
    ann:choose("a horse")
  end
  test.contains(ann:say("claim"), "too many followers")
  test.equal({ rat.stowed, #ai.followers(ann.mobile), ann.mobile:count("gold") }, { true, 2, 620 })
end, { settings = { ["pets.follower_slots"] = 1 } })

test.case("a stable master raises a ghost for a fee", function()
  local ann, master = customer(150)
  local horse = pet_of(ann, "horse")
  horse.vars.pet.bonded = true
  require("lib.combat").kill(horse)
  test.contains(ann:use(horse), "cannot be ridden")
  for _ = 1, 2 do
    ann:menu(master, "Raise my pet (100 gold)")
  end
  test.equal({ horse.dead, ann.mobile:count("gold") }, { false, 50 })
end)
