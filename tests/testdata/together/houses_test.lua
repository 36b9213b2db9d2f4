-- Houses among pets, spells and thieves.
local checks = require("classic:lib.society.checks")
local combat = require("lib.combat")
local doors = require("housing:lib.houses.doors")
local houses = require("housing:lib.houses")
local people = require("housing:lib.houses.people")
local pets = require("pets:lib.pets")
local runes = require("classic:lib.spells.runes")
local scene = require("housing:lib.houses.scene")
local skills = require("lib.skills")
local stage = require("classic:lib.spells.stage")
local storage = require("lib.storage")
local vendors = require("housing:lib.houses.vendors")

local function pet_of(owner, template, place)
  local pet = mobile.spawn(template, place or owner.place)
  pets.adopt(owner, pet)
  return pet
end

local function rune_to(who, place)
  local rune = who:give("recall_rune")
  runes.mark(rune, place)
  return rune
end

local function front_door(house)
  for _, each in ipairs(house.vars.fittings) do
    if each:param("front_door") then
      return each
    end
  end
end

local function shop()
  local alice, house = scene.cottage()
  alice:use(alice.mobile:give("vendor_contract"))
  alice.mobile:move_to(scene.at(-1, 0))
  local vendor = vendors.list(house)[1]
  local bag = item.spawn("bag", vendor.backpack)
  vendors.set_price(vendor, bag, 6000)
  return alice, vendor, bag, item.spawn("longsword", bag), house
end

test.case("no spell takes a stranger into a private house, or a banned one into a public house", function()
  local _, house = scene.cottage()
  local bob, me = stage.mage { at = scene.at(0, 5) }
  local rune = rune_to(me, scene.at(1, 1))
  front_door(house):delete()
  for _, banned in ipairs { false, true } do
    doors.set_public(house, banned)
    people.set(house, me.id, banned and "banned" or "anyone")
    for _, spell in ipairs { "recall", "gate_travel", "teleport", "blade_spirits", "wall_of_stone", "fire_field" } do
      me.mana = 200
      stage.cast(bob, spell, (spell == "recall" or spell == "gate_travel") and rune or scene.at(0, 1))
      test.equal({ houses.at(me), me.mana }, { nil, 200 }, spell)
    end
  end
  people.set(house, me.id, "friend")
  stage.cast(bob, "recall", rune)
  test.equal(houses.at(me), house)
end, stage.OPTIONS)

test.case("a friend's gate into a private house does not take a stranger", function()
  local _, house = scene.cottage()
  local carol, mage = stage.mage { at = scene.at(0, 6) }
  people.set(house, mage.id, "friend")
  stage.cast(carol, "gate_travel", rune_to(mage, scene.at(1, 1)))
  local gate, bob = item.near(mage, 0)[1], scene.visitor("Bob")
  test.contains(bob:use(gate), "not welcome")
  carol:use(gate)
  test.equal({ houses.at(bob.mobile), houses.at(mage) }, { nil, house })
end, stage.OPTIONS)

test.case("no spell, pick or thief opens a secure chest or a front door", function()
  local alice, house = scene.cottage()
  local chest, gold = scene.treasure(alice)
  local bob, me = stage.mage { at = scene.at(0, -1) }
  for _, id in ipairs { "lockpicking", "stealing", "snooping" } do
    skills.set(me, id, 100)
  end
  for _, spell in ipairs { "telekinesis", "unlock", "magic_lock", "magic_trap" } do
    stage.cast(bob, spell, chest)
    test.equal({ me.mana, bob:lift(gold) }, { 200, false }, spell)
  end
  bob:use_skill(33)
  bob:target(gold)
  test.equal({ gold.container, gold.amount }, { chest, 500 })
  me:move_to(scene.at(0, 4))
  stage.cast(bob, "unlock", front_door(house))
  bob:use(me:give("lockpick"))
  bob:target(front_door(house))
  test.advance(10)
  bob:use(front_door(house))
  test.equal(bob:walk("north", 3), 0)
end, stage.OPTIONS)

test.case("a vendor and its goods are safe from thieves, spells and pets", function()
  local _, vendor, bag, sword = shop()
  local bob, me = stage.mage { at = scene.at(1, 0) }
  skills.set(me, "stealing", 100)
  skills.set(me, "snooping", 100)
  bob:menu(vendor, "Look at the goods")
  bob:use(bag)
  for _, target in ipairs { vendor, bag, sword } do
    bob:use_skill(33)
    test.contains(bob:target(target), "You can steal only")
  end
  for _, spell in ipairs { "telekinesis", "magic_trap" } do
    stage.cast(bob, spell, bag)
    test.equal(me.mana, 200, spell)
  end
  test.equal({ bob:lift(sword), (combat.can_harm(pet_of(me, "horse"), vendor)) }, { false, false })
end, stage.OPTIONS)

test.case("a check in the bank pays a player's vendor and a stable master", function()
  local _, vendor, bag = shop()
  local bob = test.player { at = scene.at(1, 0) }
  local me = bob.mobile
  me:take("gold", me:count("gold"))
  local box = me:wearing("bank") or me:wear("bank_box")
  item.spawn("gold", box, 7000)
  test.equal(checks.write(me, 7000), nil)
  bob:say("vendor buy")
  test.contains(bob:deal { bag = 1 }, "You pay 6000 gold.")
  assert(require("pets:lib.stables").leave(me, pet_of(me, "horse")))
  test.equal({ bag.holder, vendor.vars.till, require("lib.bank").balance(box) }, { me, 7000, 970 })
end)

test.case("a vendor that staff remove leaves its goods and gold in storage, once", function()
  local alice, vendor, bag, sword = shop()
  local gm, gold = test.player { role = "gm", at = scene.at(1, 0) }, scene.total("gold")
  gm:command("remove")
  test.contains(gm:target(vendor), "Removed")
  vendor:delete() -- as .remove does when it can no longer be undone
  local stored = storage.list(alice.mobile.account)
  test.equal({ #stored, stored[1], sword.container, scene.total("gold") }, { 2, bag, bag, gold + 1000 })
end)

test.case("a ban puts out pets that were left inside, and those that logged out there come along", function()
  local _, house = scene.cottage()
  doors.set_public(house, true)
  local bob = test.player { name = "Bob", at = scene.at(1, 1) }
  local posted, horse = pet_of(bob.mobile, "timber_wolf", scene.at(1, -1)), pet_of(bob.mobile, "horse")
  ai.order(posted, { kind = "stay" })
  bob:log_out()
  test.advance(1)
  assert(horse.stowed)
  people.set(house, bob.mobile.id, "banned")
  bob:log_in()
  test.equal({ horse.stowed, houses.at(horse), houses.at(posted), houses.at(bob.mobile) }, { false })
  front_door(house):delete()
  ai.order(posted, { kind = "go", place = scene.at(0, 0) })
  test.advance(6)
  test.equal(houses.at(posted), nil)
end)

test.case("demolition leaves a pet and its load with their owner", function()
  local alice, house = scene.cottage()
  local bob = test.player { name = "Bob", at = scene.at(1, 1) }
  local mule = pet_of(bob.mobile, "pack_horse")
  local sword = item.spawn("longsword", mule.backpack)
  require("housing:lib.houses.demolition").demolish(house, alice.mobile)
  test.equal({ sword.holder, ai.master(mule), mule.z }, { mule, bob.mobile, 0 })
end)
