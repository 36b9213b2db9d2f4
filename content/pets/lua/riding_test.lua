local combat = require("lib.combat")
local pets = require("pets:lib.pets")

local function rider(template)
  local ann = test.player()
  local pet = mobile.spawn(template or "horse", ann.mobile.place)
  pets.adopt(ann.mobile, pet)
  ann:use(pet)
  return ann, pet
end

test.case("each mount has its graphic, and is the same animal afterwards", function()
  local ann = test.player()
  for _, case in ipairs {
    { "horse", 0xC8, 0x3E9F }, { "horse", 0xE2, 0x3EA0 }, { "horse", 0xE4, 0x3EA1 }, { "horse", 0xCC, 0x3EA2 },
    { "llama", 0xDC, 0x3EA6 }, { "desert_ostard", 0xD2, 0x3EA3 }, { "frenzied_ostard", 0xDA, 0x3EA4 },
    { "forest_ostard", 0xDB, 0x3EA5 },
  } do
    local pet = mobile.spawn(case[1], ann.mobile.place)
    pet.body, pet.hue = case[2], 33
    pets.adopt(ann.mobile, pet)
    ann:use(pet)
    local seat = ann.mobile:wearing("mount")
    test.equal({ seat.graphic, seat.hue, pet.stowed, ann.mobile.followers }, { case[3], 33, true, 1 })
    assert(not ann:lift(seat))
    ann:walk("east", 1)
    ann:use(ann.mobile)
    test.equal({ pet.stowed, pet.place, seat.deleted }, { false, ann.mobile.place, true })
    pet:delete()
  end
end)

test.case("riding is refused with a reason", function()
  local ann, own = rider()
  local bob = test.player()
  local second = mobile.spawn("horse", ann.mobile.place)
  test.contains(bob:use(second), "must tame it")
  pets.adopt(ann.mobile, second)
  test.contains(bob:use(second), "not your animal")
  test.contains(ann:use(second), "already riding")
  ann:menu(ann.mobile, "Dismount")
  own.poisoned = true
  test.contains(ann:use(own), "too unwell")
  ann:say("all stay")
  ann:walk("east", 4)
  test.contains(ann:menu(second, "Ride"), "too far")
end)

test.case("a rider stays mounted through travel, a logout and a reload, and falls at death", function()
  local ann, horse = rider()
  ann.mobile:move_to(region.location("ruins").place, "gate")
  ann:log_out()
  shard.reload()
  ann:log_in()
  assert(ann.mobile:wearing("mount") and horse.stowed)
  combat.kill(ann.mobile)
  test.equal({ ann.mobile:wearing("mount"), horse.stowed, horse.place }, { nil, false, ann.mobile.place })
  test.contains(ann:use(horse), "cannot ride in that form")
end)

test.case("a horse is not lost where animals may not go", function()
  local ann, horse = rider()
  local ban = events.on("travel", function(e)
    e.reason = "No animals."
    return e.mobile.is_player
  end)
  test.contains(ann:use(ann.mobile), "No animals.")
  assert(ann.mobile:wearing("mount"))
  combat.kill(ann.mobile)
  ban:remove()
  ann:log_out()
  ann:log_in()
  test.equal({ ann.mobile:wearing("mount"), horse.stowed }, { nil, false })
end)

test.case("taking away half of a ride ends it", function()
  local ann, horse = rider()
  ann.mobile:wearing("mount"):delete()
  test.advance(0.2)
  test.equal(horse.stowed, false)
  ann:use(horse)
  horse:delete()
  ann:use(ann.mobile)
  test.equal(ann.mobile:wearing("mount"), nil)
end)
