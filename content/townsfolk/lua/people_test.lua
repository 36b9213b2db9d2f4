local combat = require("lib.combat")
local npc = require("lib.npc")
local skills = require("lib.skills")

local FIELD = { x = 80, y = 178 }

local function meet(template)
  local alice = test.player { at = FIELD }
  return alice, mobile.spawn(template, { x = FIELD.x + 1, y = FIELD.y })
end

test.case("everybody spawns dressed, and guards or has a job; every shop has stock", function()
  local alice, people, shops = test.player { at = FIELD }, 0, {}
  for _, id in ipairs(mobile.templates()) do
    if not id:find("^any_") and mobile.template(id).pack == "townsfolk" then
      local who = mobile.spawn(id, FIELD)
      assert(who.body > 0 and #who.equipment > 0, id)
      assert(who.template.ai == "guard" or #npc.jobs(who, alice.mobile) > 0, id .. " has no job")
      for _, skill in ipairs(who:param("teaches") or {}) do
        assert(skills.info(skill), skill)
      end
      local shop = who:param("vendor")
      if shop and not shops[shop] then
        shops[shop] = true
        alice:menu(who, "Buy")
        assert(#alice.shop.wares > 0, id .. " has nothing to sell")
        alice:deal()
      end
      who:delete()
      people = people + 1
      test.advance(people % 20 == 0 and 0.1 or 0)
    end
  end
  assert(people > 200)
end)

test.case("a barkeeper has a name of their own, and sells ale that can be drunk", function()
  local alice, keeper = meet("barkeeper")
  test.advance(1)
  local name = assert(keeper.name:match("^%u%l+ the barkeeper$"))
  assert(keeper:wearing("shirt").hue > 0)
  local elf = mobile.spawn("abbein", FIELD)
  alice:menu(keeper, "Buy")
  test.contains(alice:deal { ale = 1 }, "You pay 7 gold")
  alice.mobile.stamina = 1
  for _, it in ipairs(alice.mobile.backpack.contents) do
    if it.template.id == "ale" then
      test.contains(alice:use(it), "You drink")
    end
  end
  assert(alice.mobile.stamina >= 6 and alice.mobile:count("ale") == 0)
  shard.reload()
  test.advance(1)
  test.equal({ keeper.name, elf.name, elf.female }, { name, "Abbein the wise", true })
end)

test.case("a guildmaster trains, a minter banks, a trainer stables and a crier cries", function()
  local alice, master = meet("warrior_guildmaster")
  alice:menu(master, "Train")
  test.contains(alice:choose("Parr"), "You pay")
  test.contains(alice:menu(mobile.spawn("minter", FIELD)), "Open my bank box")
  test.contains(alice:menu(mobile.spawn("animal_trainer", FIELD)), "Stable")
  mobile.spawn("town_crier", FIELD)
  alice:say("What news?")
  assert(alice:heard("Dragons at the gate!"))
end, { settings = { ["townsfolk.news"] = "Dragons at the gate!" } })

test.case("a wandering healer raises the innocent, and an evil one a murderer too", function()
  local alice, healer = meet("wandering_healer")
  combat.kill(alice.mobile)
  alice:menu(healer, "Heal me")
  test.equal(alice.mobile.dead, false)
  combat.kill(alice.mobile)
  alice.mobile.notoriety = "murderer"
  alice:menu(healer, "Heal me")
  test.equal(alice.mobile.dead, true)
  alice:menu(mobile.spawn("evil_healer", FIELD), "Raise me")
  test.equal(alice.mobile.dead, false)
end)

test.case("a hairstylist cuts and dyes, for gold", function()
  local alice, stylist = meet("hair_stylist")
  local me = alice.mobile
  me:take("gold", me:count("gold"))
  me:give("gold", 250)
  for _, wish in ipairs { "Ponytail", "Dye it red", "Curls" } do
    alice:menu(stylist, "A new look")
    alice:choose(wish)
  end
  test.equal({ me:wearing("hair").graphic, me:wearing("hair").hue, me:count("gold") }, { 0x203D, 1134, 50 })
end)

test.case("a spawner's crop is picked once, from beside it", function()
  spawner.add { id = "field", location = FIELD, homeRange = 0, entries = { "FarmableCarrot" } }
  local alice = test.player { at = { x = FIELD.x + 5, y = FIELD.y } }
  test.advance(1)
  local plant = spawner.members("field")[1]
  alice:use(plant)
  test.equal(plant.deleted, false)
  alice.mobile:move_to(FIELD)
  alice:use(plant)
  local left = item.near(FIELD, 0)
  test.equal({ #left, left[1].template.id }, { 1, "carrot" })
  test.contains(alice:use(item.spawn("farmable_carrot", FIELD)), "not ripe")
end)

test.case("a hired archer shoots for its master, a noble wants an escort, and a guard goes for an orc", function()
  local alice, archer = meet("hire_ranger_archer")
  alice.mobile:give("gold", 100)
  alice:menu(archer, "Hire")
  alice:answer("Hire")
  test.contains(alice:menu(mobile.spawn("noble", FIELD)), "Where are you going?")
  local reach = {}
  events.on("attack", function(e)
    reach[e.mobile] = e.attack.range
    return false
  end)
  local guard = mobile.spawn("order_guard", FIELD)
  ai.set_target(mobile.spawn("orc", { x = FIELD.x - 4, y = FIELD.y }), alice.mobile)
  alice:attack(mobile.spawn("rat", { x = FIELD.x, y = FIELD.y + 5 }))
  test.advance(5)
  test.equal({ reach[archer], reach[guard] }, { 7, 1 })
end)
