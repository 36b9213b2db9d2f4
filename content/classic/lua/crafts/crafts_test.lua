local chart = require("lib.chart")
local crafting = require("lib.crafting")
local economy = require("lib.economy")
local formulas = require("lib.crafts.formulas")
local quality = require("lib.fighting.quality")
local recipes = require("lib.crafting.recipes")
local skill = require("lib.crafting.skill")
local skills = require("lib.skills")

local SMITHY = { x = 162, y = 179 }

local function crafter(craft, points, at)
  local alice = test.player { name = "Alice", at = at }
  alice.mobile.strength = 100
  skills.set(alice.mobile, craft, points)
  return alice, alice.mobile
end

local function find(me, template)
  for _, thing in ipairs(me.backpack.contents) do
    if thing.template.id == template and thing.vars.handmade then
      return thing
    end
  end
end

local function make(who, tool, group, label)
  who:use(tool)
  if group then
    who:answer("Categories")
    who:choose(group)
  end
  who:choose(label)
  test.advance(2)
end

local function near(got, want)
  test.between(got, want - 1e-9, want + 1e-9)
end

test.case("the formulas match worked cases", function()
  local _, me = crafter("blacksmithy", 100)
  skills.set(me, "tailoring", 53.9)
  near(skill.chance(me, recipes.get("plate_chest")), 0.5) -- (100 - 75) / 50
  near(skill.chance(me, recipes.get("robe")), 0.5) -- a tailor has an even chance from the start
  near(skill.chance(me, recipes.get("leather_tunic")), 0)
  near(formulas.exceptional(0.9, 80), 0.3)
  near(formulas.exceptional(0.5, 100), 0.05)
  near(formulas.repair_difficulty(40, 100), 50)
  near(formulas.weaken_chance(40, 50, 100), 0.4)
  test.equal(formulas.order_points({ count = 20, exceptional = true, lines = { {} } }, 8), 800)
  test.equal({ formulas.order_gold(100, 250, 0), formulas.order_gold(100, 550, 0), formulas.order_gold(100, 800, 8) },
    { 75, 100, 900 })
  test.equal({ formulas.order_wait(50), formulas.order_wait(60), formulas.order_wait(71) }, { 3600, 7200, 21600 })
end)

test.case("there are 300 sound recipes, whose materials can be had, and none makes gold from nothing", function()
  assert(#data.ids("recipe") >= 300)
  local mistakes, faults = economy.audit()
  test.equal(mistakes[1] or faults[1], nil)
end)

test.case("each craft makes its wares in the one window, at the isle's stations", function()
  local alice, me = crafter("magery", 0)
  me:give("full_spellbook")
  me.max_mana = 100
  me.mana = 100
  for _, case in ipairs {
    { "blacksmithy", "tongs", "Shields", "buckler", { iron_ingot = 10 }, SMITHY },
    { "tailoring", "sewing_kit", "Footwear", "sandals", { leather = 4 } },
    { "carpentry", "froe", "Containers", "small_crate", { board = 8 } },
    { "tinkering", "tinker_tools", "Household", "clock", { clock_frame = 1, clock_parts = 1 } },
    { "fletching", "fletcher_tools", false, "arrow", { shaft = 5, feather = 5 } },
    { "alchemy", "mortar_pestle", "Tonics", "night_sight_potion", { spiders_silk = 1, bottle = 1 } },
    { "inscription", "scribes_pen", false, "clumsy_scroll", { blank_scroll = 1, bloodmoss = 1, nightshade = 1 } },
    { "cooking", "rolling_pin", "Baking", "muffins", { sweet_dough = 1 }, { x = 121, y = 172 } },
    { "cartography", "mapmakers_pen", false, "local_map", { blank_map = 1 } },
  } do
    local craft, tool, group, result, needs, at = unpack(case)
    skills.set(me, craft, 100)
    me:move_to(at or terrain.start())
    for id, count in pairs(needs) do
      me:give(id, count)
    end
    make(alice, me:give(tool), group, item.template(result).name)
    test.equal(me:count(result), result == "arrow" and 5 or 1, result)
    for id in pairs(needs) do
      test.equal(me:count(id), 0, id)
    end
    alice:answer("Close")
    skills.set(me, craft, 0)
  end
  test.equal(chart.area(find(me, "local_map")).left, 0)
  test.contains(alice:use(find(me, "clock")), "It is ")
end)

test.case("fleece becomes cloth, and wheat becomes flour", function()
  local alice, me = crafter("tailoring", 0)
  test.advance(1)
  local wool = me:give("wool", 2)
  test.contains(alice:use(wool), "You must stand near a spinning wheel.")
  me:move_to { x = 166, y = 212 }
  for _, thing in ipairs { "wool", "dark_yarn" } do
    alice:use(me:give(thing))
    test.advance(2)
  end
  make(alice, me:give("scissors"), nil, "cloth (1 bolts")
  test.equal({ me:count("dark_yarn"), me:count("cloth") }, { 0, 100 })
  me:move_to(terrain.start())
  local stone = item.spawn("placed_decoration", me.place)
  stone:set_param("station", "mill")
  alice:use(me:give("wheat_sheaf", 5))
  test.advance(2)
  test.equal({ me:count("wheat_sheaf"), me:count("sack_flour") }, { 1, 2 })
end)

test.case("a master signs exceptional work in a rare metal, and wears out the hammer", function()
  local alice, me = crafter("blacksmithy", 98, SMITHY)
  local hammer = me:give("smith_hammer")
  hammer:set_param("uses", 2)
  me:give("valorite_ingot", 6)
  alice:use(hammer)
  alice:answer("Material")
  alice:choose("valorite")
  test.contains(alice:choose("a dagger (3 valorite ingots), beyond your skill"), "You need 99 in blacksmithy")
  skills.set(me, "blacksmithy", 100)
  alice:answer("Make last")
  test.advance(2)
  local lines = alice:tooltip(find(me, "dagger"))
  for _, line in ipairs { "Exceptional", "Material: valorite", "Crafted by Alice" } do
    test.contains(lines, line)
  end
  alice:answer("Make last")
  test.advance(2)
  test.equal({ hammer.deleted, alice.dialog == nil, me:count("valorite_ingot") }, { true, true, 0 })
end)

test.case("a scribe needs the spell and the mana, and a failed potion keeps its bottle", function()
  local alice, me = crafter("inscription", 100)
  local scroll = recipes.get("gate_travel_scroll")
  for _, need in ipairs(scroll.needs) do
    me:give(need.template)
  end
  skills.set(me, "alchemy", 0)
  me.max_mana, me.mana = 100, 39
  crafting.make(me, scroll)
  me:give("full_spellbook")
  crafting.make(me, scroll)
  me.mana = 41
  skills.check = function(_, id) return id == "inscription" end
  crafting.make(me, scroll)
  test.equal({ me:count("gate_travel_scroll"), me.mana }, { 1, 1 })
  me:give("bottle")
  me:give("ginseng")
  crafting.make(me, recipes.get("lesser_heal_potion"))
  test.equal({ me:count("bottle"), me:count("ginseng"), me:count("lesser_heal_potion") }, { 1, 0, 0 })
  assert(alice:heard("You need Gate Travel in your spellbook.") and alice:heard("You need 40 mana."))
end)

test.case("a smith repairs metal but not leather, and a novice only weakens it", function()
  local alice, me = crafter("blacksmithy", 0, SMITHY)
  local sword, cap = me:give("katana"), me:give("leather_cap")
  local whole = quality.durability(sword)
  quality.wear(sword, whole - 5)
  quality.wear(cap, 5)
  alice:use(me:give("smith_hammer"))
  local function repair(thing)
    test.advance(2)
    alice:answer("Repair")
    return alice:target(thing)
  end
  test.contains(repair(cap), "It takes tailoring")
  test.contains(repair(sword), "You fail to repair it. It is a little weaker.")
  test.equal({ quality.durability(sword) }, { 4, whole - 1 })
  sword:set_param("wear", 20)
  skills.set(me, "blacksmithy", 100)
  test.contains(repair(sword), "You repair it.")
  test.contains(repair(sword), "needs no repair")
end)

test.case("a tinker's box has a lock as good as its maker, and takes a trap", function()
  local alice, me = crafter("tinkering", 100)
  me:give("iron_ingot", 9)
  me:give("hinge", 2)
  local box, kit = crafting.make(me, recipes.get("metal_box")), me:give("tinker_tools")
  test.equal(box:param("lock_difficulty"), 100)
  alice:use(kit)
  local function trap()
    test.advance(2)
    alice:answer("Trap")
    alice:choose("dart")
    return alice:target(box)
  end
  test.contains(trap(), "You need 1 iron ingots")
  me:give("bolt")
  test.contains(trap(), "You set the trap")
  test.contains(trap(), "already")
  test.equal({ box:param("trap"), box:param("trap_difficulty"), me:count("bolt") }, { "dart", 70, 0 })
  alice:use(box)
  assert(me.hits < me.max_hits)
end)

test.case("a skill's button opens its window with a tool from the backpack", function()
  local alice, me = crafter("inscription", 50)
  local number = skills.info("inscription").number
  test.contains(alice:use_skill(number), "You need a scribe's pen")
  me:give("scribes_pen")
  test.advance(2)
  alice:use_skill(number)
  test.advance(0.2)
  test.equal(alice.dialog.title, "Inscription: First circle")
end)
