-- Guild wars among pets, spells, guards and murder counts. They are fought in the town.
local combat = require("lib.combat")
local diplomacy = require("guilds:lib.diplomacy")
local guilds = require("guilds:lib.guilds")
local mounts = require("pets:lib.mounts")
local notoriety = require("lib.combat.notoriety")
local pets = require("pets:lib.pets")
local stage = require("classic:lib.spells.stage")

local function pet_of(owner, template)
  local pet = mobile.spawn(template, owner.place)
  pets.adopt(owner, pet)
  return pet
end

local function war()
  local ann, bob = stage.mage { name = "Ann" }, test.player { name = "Bob" }
  local oak, ash = guilds.found(ann.mobile, "Oak", "OAK"), guilds.found(bob.mobile, "Ash", "ASH")
  diplomacy.propose(oak, ash, "war")
  diplomacy.propose(ash, oak, "war")
  return ann, bob, oak, ash
end

test.case("a pet's kill of a mounted enemy is lawful and counted, and so is killing and looting their pets", function()
  local ann, bob, oak, ash = war()
  local wolf, horse, mule = pet_of(ann.mobile, "timber_wolf"), pet_of(bob.mobile, "horse"), pet_of(bob.mobile, "pack_horse")
  local sword = item.spawn("longsword", mule.backpack)
  assert(mounts.mount(bob.mobile, horse))
  test.equal({ mule:notoriety_to(ann.mobile), wolf:notoriety_to(bob.mobile) }, { "enemy", "enemy" })
  combat.damage(mule, 10000, ann.mobile)
  assert(sword.container.corpse_body)
  test.equal(notoriety.robbed(sword.container, ann.mobile), nil)
  bob.mobile.hits = 1
  ann:say("all kill")
  ann:target(bob.mobile)
  test.advance(20)
  test.equal({ bob.mobile.dead, horse.stowed, ai.master(horse), bob.dialog }, { true, false, bob.mobile })
  test.equal({ ann.mobile.notoriety, ann.mobile.dead, wolf.deleted, oak.wars[ash.id] }, { "innocent", false, false, 1 })
end, stage.OPTIONS)

test.case("a field burns an enemy and their pet, and not a comrade, a comrade's pet or a stranger", function()
  local ann, bob, oak = war()
  local comrade, stranger, me = test.player().mobile, test.player().mobile, ann.mobile
  guilds.add(oak, comrade)
  local row, hurt = { bob.mobile, pet_of(bob.mobile, "horse"), comrade, pet_of(comrade, "horse"), stranger }, {}
  for i, who in ipairs(row) do
    who:move_to(stage.at(me, i - 3, 2), "arena")
    if not who.is_player then
      ai.order(who, { kind = "stay" })
    end
  end
  stage.cast(ann, "fire_field", stage.at(me, 0, 2))
  test.advance(3)
  for i, who in ipairs(row) do
    hurt[i] = who.hits < who.max_hits
  end
  test.equal({ hurt, me.notoriety }, { { true, true, false, false, false }, "innocent" })
end, stage.OPTIONS)

test.case("comrades who may spar may do so with their pets too", function()
  local ann, _, oak = war()
  local comrade = test.player().mobile
  guilds.add(oak, comrade)
  local ours, theirs = pet_of(ann.mobile, "timber_wolf"), pet_of(comrade, "timber_wolf")
  combat.damage(comrade, 1, ours)
  combat.damage(theirs, 1, ann.mobile)
  test.equal({ comrade.max_hits - comrade.hits, theirs.max_hits - theirs.hits, ann.mobile.notoriety }, { 1, 1, "innocent" })
end)
