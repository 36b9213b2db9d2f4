-- buttons_test.lua has the rogue's, the bard's and the ranger's skills, and the pack pets has its own three.

local combat = require("lib.combat")
local crafting = require("lib.crafting")
local recipes = require("lib.crafting.recipes")
local skills = require("lib.skills")

local FIELD, SMITHY = { x = 98, y = 178 }, { x = 162, y = 179 }

---Repeats a deed until a skill has risen from some points.
local function rises(me, id, points, deed)
  skills.set(me, id, points)
  for _ = 1, 40 do
    me.hits, me.mana, me.stamina = me.max_hits, me.max_mana, me.max_stamina
    deed()
    if skills.get(me, id) > points then
      return
    end
  end
  error(id .. " does not rise")
end

local function empty_hands(me)
  for _, layer in ipairs { "one_handed", "two_handed" } do
    if me:wearing(layer) then me:wearing(layer):delete() end
  end
end

test.case("each weapon hits by its own skill and raises it, as blows do Tactics, Anatomy and Parrying", function()
  local me, foe = test.player { at = FIELD }.mobile, mobile.spawn("ettin", FIELD)
  local function strike()
    foe.hits = foe.max_hits
    combat.strike(me, foe)
  end
  me:give("arrow", 100)
  for id, weapon in pairs { swords = "katana", macing = "mace", fencing = "kryss", archery = "bow", wrestling = "" } do
    empty_hands(me)
    if weapon ~= "" then me:wear(weapon) end
    skills.set(me, id, 100)
    local best = combat.hit_chance(me, foe, combat.weapon(me))
    rises(me, id, 5, strike)
    assert(combat.hit_chance(me, foe, combat.weapon(me)) < best, id)
  end
  rises(me, "tactics", 5, strike)
  rises(me, "anatomy", 5, strike)
  empty_hands(me)
  me:wear("buckler")
  me.max_hits = 500
  rises(me, "parry", 5, function() combat.strike(foe, me) end)
end)

test.case("the lores and the skills of magic rise with use", function()
  local alice = test.player { at = FIELD }
  local me, sword = alice.mobile, alice.mobile:give("katana")
  empty_hands(me)
  for id, at in pairs { item_id = sword, arms_lore = sword, eval_int = me, spirit_speak = false, meditation = false } do
    rises(me, id, 5, function()
      me.mana = 0
      alice:command("useskill " .. id)
      if at and alice.targeting then alice:target(at) end
      test.advance(1)
    end)
  end
  local foe, mage = mobile.spawn("hind", FIELD), test.player { at = FIELD }.mobile
  skills.set(mage, "magery", 100)
  local function cast()
    alice:command("cast magic_arrow")
    test.advance(1)
    if alice.targeting then alice:target(foe) end
    test.advance(1)
  end
  rises(me, "magery", 5, cast)
  rises(me, "magic_resist", 5, function()
    require("lib.magic").cast(mage, "magic_arrow", { at = me })
  end)
  local lute = me:give("lute")
  rises(me, "musicianship", 5, function() alice:use(lute) end)
end)

test.case("each craft rises with its easiest recipe", function()
  local me = test.player { at = SMITHY }.mobile
  me:give("full_spellbook")
  local risen = 0
  for _, craft in pairs(recipes.crafts) do
    local easiest
    for _, recipe in ipairs(crafting.recipes_of(craft.tool)) do
      local here = craft.id == "blacksmithy" or not recipe.near[1]
      easiest = here and recipe.max > 10 and (not easiest or recipe.min < easiest.min) and recipe or easiest
    end
    rises(me, craft.skill, math.max(5, easiest.min), function()
      for _, need in ipairs(easiest.needs) do
        me:give(need.template, need.count)
      end
      crafting.make(me, easiest)
    end)
    risen = risen + 1
  end
  test.equal(risen, 9)
end)

test.case("gathering and picking locks raise their skills", function()
  local alice = test.player { at = FIELD }
  local me, beside = alice.mobile, { x = FIELD.x + 1, y = FIELD.y }
  local function work(id, tool, template, graphic)
    local thing = item.spawn(template, beside)
    thing.graphic = graphic or thing.graphic
    rises(me, id, 5, function()
      alice:use(me:give(tool))
      alice:target(thing)
      test.advance(9)
    end)
    thing:delete()
  end
  work("mining", "shovel", "ore_rock")
  work("lumberjacking", "hatchet", "ore_rock", 0x0CDA)
  work("fishing", "fishing_pole", "ore_rock", 0x1797)
  local box = me:give("chest")
  box:set_param("lock", "practice")
  box:set_param("lock_difficulty", 25)
  require("lib.locks").set(box, true)
  rises(me, "lockpicking", 5, function()
    alice:use(me:give("lockpick"))
    alice:target(box)
    test.advance(4)
  end)
end)
