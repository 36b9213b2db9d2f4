local combat = require("lib.combat")
local poison = require("lib.poison")

local FIELD = { x = 80, y = 178 }

local function scene(template, tiles)
  local alice = test.player { at = FIELD }
  alice.mobile.max_hits = 5000
  alice.mobile.hits = 5000
  local foe = mobile.spawn(template, { x = FIELD.x + tiles, y = FIELD.y })
  ai.set_target(foe, alice.mobile)
  return alice, foe
end

test.case("a creature breathes from afar while it fights, by its hits", function()
  local breaths = {}
  events.on("damaged", function(e) breaths[#breaths + 1] = e.kind == "fire" and e.amount or nil end)
  local _, dragon = scene("dragon", 4)
  test.advance(5)
  dragon.hits = 300
  events.on("regenerate", function() return false end)
  test.advance(12)
  test.equal(breaths, { 18, 9 })
  dragon:delete()
  test.advance(2)
  test.equal(timer.list("classic.abilities"), {})
end)

test.case("creatures poison, heal and cast", function()
  local alice, spider = scene("giant_spider", 1)
  spider:set_param("venom_chance", 1)
  test.advance(8)
  test.equal(poison.level(alice.mobile), 2)
  spider:delete()

  events.on("regenerate", function() return false end)
  local _, troll = scene("troll", 1)
  combat.damage(troll, 70, nil, "fire")
  test.advance(12)
  test.equal(troll.hits, 62)
  troll:delete()

  local bob, mage = scene("orcish_mage", 3)
  mage:set_param("casts", { "magic_arrow" })
  test.advance(12)
  assert(bob:heard("In Por Ylem") and mage.mana < mage.max_mana)
end)
