-- A function that a pack assigns is the one that the rules call.

local combat = require("lib.combat")
local death = require("lib.combat.death")
local gear = require("lib.combat.gear")
local magic = require("lib.magic")
local regeneration = require("lib.combat.regeneration")
local skills = require("lib.skills")

test.case("both names of a function stay one function", function()
  local alice = test.player().mobile
  local shipped = combat.armor
  combat.armor = function(who) return shipped(who) + 20 end
  local first = gear.armor
  gear.armor = function(who) return first(who) + 30 end
  test.equal({ combat.armor(alice), gear.armor(alice) }, { 50, 50 })
  test.equal(combat.damage(alice, 10), 5)
end)

test.case("a fight follows replaced formulas", function()
  local alice = test.player().mobile
  local foe = test.player().mobile
  combat.hit_chance = function() return 1 end
  combat.roll_damage = function() return 2 end
  combat.soften = function(_, amount) return amount + 1 end
  combat.swing_delay = function() return 0.5 end
  regeneration.amounts = function() return 0, 0, 0 end
  combat.engage(alice, foe)
  test.advance(5)
  test.equal(foe.max_hits - foe.hits, 30)
  combat.hit_chance = function() return 0 end
  skills.set(alice, "wrestling", 100)
  test.advance(60)
  test.equal(foe.max_hits - foe.hits, 30)
end)

test.case("damage kills through a replaced rule", function()
  local alice = test.player().mobile
  local kill, deaths = combat.kill, 0
  combat.kill = function(...)
    deaths = deaths + 1
    return kill(...)
  end
  death.belongings = function() return {} end
  combat.damage(alice, 1000)
  test.equal({ deaths, alice.dead, alice:count("gold") }, { 1, true, 100 })
end)

test.case("gains and spells follow replaced formulas", function()
  local alice = test.player().mobile
  skills.gain = function() return 1, 7 end
  test.equal(skills.practice(alice, "magery"), 7)
  magic.power = function() return 3 end
  alice.hits = 1
  local heal = require("lib.magic.catalog").by_id.heal
  heal.run { caster = alice, target = alice, spell = heal, place = alice.place }
  test.equal(alice.hits, 4)
  require("lib.magic.effects").heal = function() return "No." end
  test.equal(heal.run { caster = alice, target = alice, spell = heal, place = alice.place }, "No.")
end)

test.case("a shop shows and charges a replaced price, rounded", function()
  require("lib.vendor").price = function(_, _, _, selling) return selling and 0 or 6.6 end
  local alice = test.player()
  mobile.spawn("shopkeeper", alice.mobile.place)
  alice:say("vendor buy")
  test.equal(alice.shop.wares[1].price, 7)
  test.equal(alice:deal { torch = 2 }, { "You pay 14 gold." })
  alice.mobile:give("hides")
  alice:say("vendor sell")
  test.equal(alice.shop.wares[1].price, 1)
end)
