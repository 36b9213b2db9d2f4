local combat = require("lib.combat")
local skills = require("lib.skills")

local function players(count)
  local all = {}
  for i = 1, count do
    all[i] = test.player().mobile
  end
  return unpack(all)
end

local function cast(caster, spell, target)
  skills.set(caster.mobile, "magery", 100)
  caster.mobile.max_mana = 100
  caster.mobile.mana = 100
  caster:say(".cast " .. spell)
  test.advance(5)
  caster:target(target)
end

local function pet_of(master, template)
  local pet = mobile.spawn(template or "rat", master.place)
  ai.set_temperament(pet, "still")
  ai.set_master(pet, master)
  test.advance(0.1)
  return pet
end

local function robs(looter, place)
  for _, corpse in ipairs(item.near(place, 0)) do
    if corpse.corpse_body then
      local coin = item.spawn("dagger", corpse)
      looter:use(corpse)
      assert(looter:lift(coin))
    end
  end
  return looter.mobile.notoriety == "criminal"
end

for _, spell in ipairs { "heal", "cure", "resurrection" } do
  test.case(("casting %s on a criminal is a crime, and on the innocent is none"):format(spell), function()
    local medic, patient = test.player(), players(1)
    for _, becomes in ipairs { "innocent", "criminal" } do
      patient.hits = 10
      if spell == "cure" then
        require("lib.poison").apply(patient)
        patient.hits = patient.max_hits
      elseif spell == "resurrection" then
        combat.kill(patient)
      end
      cast(medic, spell, patient)
      test.equal(medic.mobile.notoriety, becomes)
      combat.crime(patient, "theft")
    end
  end)
end

test.case("bandaging a murderer is a crime", function()
  local medic, red = test.player(), players(1)
  red.notoriety, red.hits = "murderer", 1
  medic:use(medic.mobile:give("bandage"))
  medic:target(red)
  test.advance(15)
  test.equal(medic.mobile.notoriety, "criminal")
end)

test.case("a murderer may help themselves and their pet, and a handler may excuse help", function()
  local red, medic = players(2)
  red.notoriety = "murderer"
  combat.aid(red, red)
  combat.aid(red, pet_of(red))
  events.on("aid", function(e) e.criminal = false end)
  combat.aid(medic, red)
  test.equal({ timer.find("combat.pardon", red), medic.notoriety }, { nil, "innocent" })
end)

test.case("killing five who struck first is no murder, even for a criminal", function()
  local thief = players(1)
  for _ = 1, 5 do
    local hunter = players(1)
    combat.crime(thief, "theft")
    assert(combat.damage(thief, 1, hunter) > 0)
    test.equal({ hunter:notoriety_to(thief), hunter:notoriety_to(nil) }, { "attackable", "innocent" })
    combat.damage(hunter, 999, thief)
    assert(hunter.dead)
  end
  test.equal({ thief.notoriety, thief.vars.murders }, { "criminal" })
end)

test.case("a lawful fight stays lawful while both fight on, and not after", function()
  local thief, hunter = players(2)
  combat.crime(thief, "theft")
  for _ = 1, 3 do
    combat.damage(thief, 1, hunter)
    combat.damage(hunter, 1, thief)
    test.advance(70)
  end
  test.equal({ thief.notoriety, hunter.notoriety }, { "innocent", "innocent" })
  test.advance(60)
  combat.damage(hunter, 1, thief)
  test.equal(thief.notoriety, "criminal")
end)

test.case("fighting back, for oneself or for a pet, gives an assailant no right to kill", function()
  for _, strike_pet in ipairs { false, true } do
    local thug, victim = players(2)
    combat.damage(strike_pet and pet_of(victim) or victim, 1, thug, "fire")
    combat.damage(thug, 1, victim)
    combat.damage(victim, 999, thug)
    test.equal({ thug.vars.murders, victim.notoriety }, { 1, "innocent" })
  end
end)

test.case("one whose pet is set on a criminal is an aggressor too", function()
  local thief, hunter = players(2)
  combat.crime(thief, "theft")
  combat.damage(thief, 1, pet_of(hunter))
  test.equal({ combat.can_harm(thief, hunter) }, { true, false, false })
end)

test.case("an innocent creature that strikes first may be fought, and one that was struck first may not", function()
  local alice, bob = players(2)
  local monk = mobile.spawn("orc", alice.place)
  monk.notoriety = "innocent"
  combat.damage(alice, 1, monk)
  combat.damage(monk, 1, alice)
  combat.damage(monk, 1, bob)
  combat.damage(bob, 1, monk)
  test.equal({ alice.notoriety, bob.notoriety, monk:notoriety_to(bob) }, { "innocent", "criminal", "innocent" })
end)

test.case("every assailant answers for a death, though a monster lands the last blow", function()
  local thug, crony, kicker, victim = players(4)
  combat.damage(victim, 10, thug, "fire")
  combat.damage(victim, 10, pet_of(crony), "fire")
  combat.damage(pet_of(victim), 1, kicker, "fire")
  combat.damage(victim, 999, mobile.spawn("rat", victim.place), "fire")
  combat.resurrect(victim)
  combat.kill(victim)
  test.equal({ thug.vars.murders, crony.vars.murders, kicker.vars.murders }, { 1, 1 })
end)

test.case("an assault long ago is no part of a death", function()
  local thug, victim = players(2)
  combat.damage(victim, 10, thug, "fire")
  test.advance(121)
  combat.kill(victim)
  test.equal(thug.vars.murders, nil)
end)

test.case("a fight that a handler excused gives no right to go on elsewhere", function()
  local alice, bob = players(2)
  local duel = events.on("harm", function(e) e.criminal = false end)
  combat.damage(bob, 1, alice)
  combat.damage(alice, 1, bob)
  duel:remove()
  combat.damage(alice, 1, bob)
  test.equal({ alice.notoriety, bob.notoriety }, { "innocent", "criminal" })
end)

test.case("enemies at war may kill and loot each other, and allies may not", function()
  local oak, ash, friend = test.player(), test.player(), test.player()
  oak.mobile.teams, friend.mobile.teams, ash.mobile.teams = { "oak" }, { "oak" }, { "ash" }
  team.relate("oak", "ash", "enemy")
  test.equal(select(2, combat.can_harm(friend.mobile, oak.mobile)), true)
  combat.kill(oak.mobile)
  test.equal({ robs(ash, oak.mobile), robs(friend, oak.mobile) }, { false, true })
  combat.resurrect(oak.mobile)
  combat.damage(oak.mobile, 999, ash.mobile)
  test.equal({ ash.mobile.notoriety, ash.mobile.vars.murders }, { "innocent" })
end)

test.case("one who kills in self-defence may loot, for as long as the corpse lasts", function()
  local thief, hunter = test.player(), players(1)
  combat.crime(thief.mobile, "theft")
  combat.damage(thief.mobile, 1, hunter)
  combat.damage(hunter, 999, thief.mobile)
  test.advance(130)
  test.equal({ robs(thief, hunter), robs(test.player(), hunter) }, { false, true })
end)

test.case("the corpse of an innocent player's pet is theirs", function()
  local owner = players(1)
  combat.kill(pet_of(owner))
  assert(robs(test.player(), owner))
end)

test.case("guards leave a tamed outlaw and a concealed thief alone", function()
  local alice, thief = test.player(), players(1)
  local orc = pet_of(alice.mobile, "orc")
  orc.notoriety, thief.concealed = "murderer", true
  combat.crime(thief, "theft")
  local guard = mobile.spawn("guard", thief.place)
  alice:say("guards")
  test.advance(3)
  test.equal({ alice:heard("Stand, in the name"), ai.target(guard) }, { false })
  thief.concealed = false
  test.advance(1.1)
  test.equal(ai.target(guard), thief)
end)
