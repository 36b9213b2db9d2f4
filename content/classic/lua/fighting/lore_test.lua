local magic_items = require("lib.fighting.magic_items")
local quality = require("lib.fighting.quality")
local skills = require("lib.skills")

local function study(player, id, what)
  test.advance(1)
  player:use_skill(skills.info(id).number)
  return player:target(what)
end

test.case("loot gives magic items of its tier, which keep their secret until identified", function()
  local alice = test.player()
  local bag = alice.mobile:give("bag")
  for _ = 1, 6 do
    loot.spawn("magic_item_3", bag)
  end
  test.advance(0.2)
  assert(#bag.contents > 0)
  for _, thing in ipairs(bag.contents) do
    local best = 0
    for _, property in ipairs { "damage_level", "accuracy_level", "protection_level", "durability_level" } do
      best = math.max(best, magic_items.level(thing, property))
    end
    test.between(thing:param("spell") and 3 or best, 2, 3, thing.template.id)
    test.contains(thing.name, "magic ")
  end

  local axe = alice.mobile:give("axe")
  for name, value in pairs { damage_level = 5, accuracy_level = 1, durability_level = 1, slayer = "undead",
    unidentified = true } do
    axe:set_param(name, value)
  end
  axe.name = magic_items.name(axe)
  test.equal({ unpack(alice:tooltip(axe), 1, 2) }, { "a magic axe", "Unidentified" })
  test.contains(study(alice, "item_id", axe), "You cannot tell")
  skills.set(alice.mobile, "item_id", 100)
  test.contains(study(alice, "item_id", axe), "a durable accurate silver axe of vanquishing")
  test.contains(alice:tooltip(axe), "Durability: 132 of 132")
end)

test.case("arms lore judges gear, and anatomy bodies", function()
  local alice = test.player()
  local me = alice.mobile
  skills.set(me, "arms_lore", 100)
  skills.set(me, "anatomy", 100)
  local halberd = me:give("halberd")
  quality.wear(halberd, 55)
  test.contains(study(alice, "arms_lore", halberd), "It does 5 to 49 damage in both hands, and is badly worn.")
  test.contains(study(alice, "arms_lore", me:give("plate_arms")), "up to 40 points of a blow, and is as good as new")
  test.contains(study(alice, "arms_lore", me:give("bag")), "neither a weapon nor armour")
  me.stamina = 15
  test.contains(study(alice, "anatomy", me), "of ordinary strength and rather slow, with 50% of their stamina")
end)

test.case("a wand in the hand casts its spell with no skill or mana, while it has charges", function()
  local alice = test.player()
  local me, wand = alice.mobile, alice.mobile:give("magic_wand")
  magic_items.enchant(wand, 2)
  test.equal(wand.name, "a magic wand")
  wand:set_param("spell", "heal")
  wand:set_param("wand_charges", 1)
  magic_items.identify(wand)
  test.equal(wand.name, "a wand of heal")
  test.contains(alice:use(wand), "must hold")
  me:equip(wand)
  events.on("regenerate", function() return false end)
  me.hits, me.mana = 10, 0
  alice:use(wand)
  test.advance(2)
  alice:target(me)
  assert(me.hits > 10)
  test.contains(alice:tooltip(wand), "Charges: 0")
  test.contains(alice:use(wand), "spent")
end)
