local combat = require("lib.combat")

local function beside(who, east, south)
  return { x = who.x + east, y = who.y + (south or 0), z = who.z, map = who.map }
end

local function monster(temperament, place, backend)
  local made = mobile.spawn("orc", place)
  ai.set_temperament(made, temperament)
  ai.set_backend(made, backend, backend == "lua" and "passive" or nil)
  return made
end

-- Lists whom a monster attacks, and keeps the rules of combat out of it.
local function victims(of)
  local hit = {}
  events.on("attack", function(e)
    if e.mobile == of and hit[#hit] ~= e.target then
      hit[#hit + 1] = e.target
    end
    return false
  end, 1000)
  return hit
end

for _, backend in ipairs { "ecs", "tree", "lua" } do
  test.case("an order to attack outlasts a provocation, and ends with its target: " .. backend, function()
    local me = test.player().mobile
    local orc, dummy = monster("passive", me.place, backend), monster("still", beside(me, 4))
    local hit = victims(orc)
    ai.set_target(orc, dummy)
    test.advance(1)
    ai.provoke(orc, me)
    test.advance(10)
    test.equal(hit, { dummy })
    test.equal(ai.order_of(orc), { kind = "attack", target = dummy })
    dummy:stow()
    test.advance(1)
    test.equal({ ai.order_of(orc), ai.target(orc) }, {})
  end)

  test.case("it goes, arrives once and stays, whatever is done to it: " .. backend, function()
    local me = test.player().mobile
    local orc, there, arrivals = monster("aggressive", me.place, backend), beside(me, 4), {}
    local hit = victims(orc)
    events.on("arrived", function(e)
      arrivals[#arrivals + 1] = e.place
      ai.order(e.mobile, { kind = "stay" })
    end)
    ai.order(orc, { kind = "go", place = there })
    test.advance(5)
    ai.provoke(orc, me)
    test.advance(60)
    test.equal({ arrivals, orc.place, orc.home, hit }, { { there }, there, there, {} })
  end)

  test.case("it follows until its leader is deleted: " .. backend, function()
    local me = test.player().mobile
    local orc, leader = monster("aggressive", me.place, backend), monster("still", me.place)
    ai.order(orc, { kind = "follow", target = leader })
    ai.order(leader, { kind = "go", place = beside(me, 6) })
    test.advance(10)
    test.equal({ leader:distance(me), orc:distance(leader) }, { 6, 2 })
    leader:delete()
    test.advance(1)
    test.equal(ai.order_of(orc), nil)
  end)

  test.case("a guard fights for its ward, and never with them: " .. backend, function()
    local me = test.player().mobile
    local orc, thug = monster("aggressive", me.place, backend), monster("still", beside(me, 5))
    local hit = victims(orc)
    ai.order(orc, { kind = "guard", target = me })
    ai.provoke(orc, me)
    test.advance(5)
    ai.provoke(me, thug)
    test.advance(5)
    thug:delete()
    test.advance(5)
    test.equal(#hit, 1)
    test.equal(hit[1].id, thug.id)
    test.between(orc:distance(me), 0, 2)
  end)

  test.case("a guard drives a foe from its post, and goes back: " .. backend, function()
    local me = test.player().mobile
    local orc, foe, post = monster("passive", me.place, backend), monster("still", beside(me, 5)), beside(me, 1)
    local hit = victims(orc)
    ai.order(orc, { kind = "guard", place = post })
    orc.teams, foe.teams = { "oak" }, { "ash" }
    team.relate("oak", "ash", "enemy")
    test.advance(8)
    test.equal(hit, { foe })
    foe:delete()
    test.advance(60)
    test.equal(orc.place, post)
  end)

  test.case("a stowed monster is out of everything until it is moved: " .. backend, function()
    local me = test.player().mobile
    local orc = monster("passive", beside(me, 1), backend)
    local hit = victims(orc)
    orc:stow()
    ai.provoke(orc, me)
    test.advance(30)
    test.equal({ orc.stowed, orc.place, hit, mobile.near(me, 1) }, { true, beside(me, 1), {}, { me } })
    test.equal({ combat.damage(orc, 5), me:reaches(orc, 2) or false }, { 0, false })
    orc:move_to(beside(me, 2))
    ai.provoke(orc, me)
    test.advance(3)
    test.equal({ orc.stowed, hit }, { false, { me } })
  end)
end

test.case("only a pet whose order is about its master travels with them", function()
  local me, came = test.player().mobile, {}
  local orders = {
    follow = { kind = "follow" }, guard = { kind = "guard" }, stay = { kind = "stay" },
    post = { kind = "guard", place = me.place }, go = { kind = "go", place = beside(me, 3) },
  }
  local pets = {}
  for name, order in pairs(orders) do
    pets[name] = monster("pet", me.place)
    ai.set_master(pets[name], me)
    ai.order(pets[name], order)
  end
  me:move_to { x = 140, y = 257 }
  test.advance(5)
  for name, pet in pairs(pets) do
    came[name] = pet:distance(me) <= 2 or nil
  end
  test.equal(came, { follow = true, guard = true })
end)

test.case("a new master ends the orders about the old one", function()
  local alice, bob = test.player().mobile, test.player().mobile
  local pet = monster("pet", alice.place)
  ai.set_master(pet, alice)
  ai.order(pet, { kind = "follow" })
  ai.set_master(pet, bob)
  test.equal(ai.order_of(pet), nil)
end)

test.case("an order that makes no sense says why", function()
  local me = test.player().mobile
  local orc = monster("still", me.place)
  for want, order in pairs {
    ['"follow"?'] = { kind = "folow" },
    ["takes a place"] = { kind = "go" },
    ["unless the monster has a master"] = { kind = "follow" },
    ["not both"] = { kind = "guard", target = me, place = me.place },
    ["its own order"] = { kind = "attack", target = orc },
  } do
    local _, why = pcall(ai.order, orc, order)
    assert(tostring(why):find(want, 1, true), tostring(why))
  end
  assert(not pcall(ai.order, me, { kind = "stay" }), "a player takes orders")
  assert(not pcall(ai.set_flag, orc, "two words", true), "a flag has a name that no tree can ask about")
  assert(not pcall(me.stow, me), "a player is stowed")
end)
