local function beside(who, east)
  return { x = who.x + east, y = who.y, map = who.map }
end

local function apart(a, b)
  return math.max(math.abs(a.x - b.x), math.abs(a.y - b.y))
end

local function monster(temperament, place)
  local made = mobile.spawn("orc", place)
  ai.set_temperament(made, temperament)
  return made
end

-- Lists the attacks that are made, and keeps the rules of combat out of it.
local function attacks()
  local names = {}
  events.on("attack", function(e)
    names[#names + 1] = e.name
    return false
  end, 1000)
  return names
end

local function keep_hurt(who, percent)
  timer.every(0.1, function() who.hits = math.floor(who.max_hits * percent / 100) end)
end

test.case("an orc wanders about one step in 8 seconds", function()
  local alice = test.player()
  local orc, steps = mobile.spawn("orc", alice.mobile.place), 0
  alice:log_out()
  local last = orc.place
  timer.every(1, function()
    steps, last = steps + apart(orc, last), orc.place
  end)
  test.advance(4000)
  test.between(steps, 400, 570)
end)

test.case("aggressive hunts, at the pace of its attack", function()
  local alice, made = test.player().mobile, attacks()
  local orc = monster("aggressive", beside(alice, 3))
  test.advance(11)
  test.equal(ai.target(orc), alice)
  test.between(#made, 4, 6)
  ai.calm(orc)
  test.advance(0.1)
  test.equal(ai.target(orc), nil)
end)

test.case("passive fights only when provoked, and still not even then", function()
  local alice, made = test.player().mobile, attacks()
  local cow, statue = monster("passive", beside(alice, 2)), monster("still", beside(alice, 1))
  test.advance(10)
  ai.provoke(statue, alice)
  test.advance(10)
  test.equal(#made, 0)
  ai.provoke(cow, alice)
  test.advance(5)
  test.equal(made[1], "melee")
end)

test.case("a boss swaps its cleave for a nova at half health", function()
  local alice, made, phases = test.player().mobile, attacks(), {}
  events.on("phase", function(e) phases[#phases + 1] = e.number .. " " .. e.name end)
  local boss = monster("boss", beside(alice, 1))
  test.advance(4)
  test.equal(made[#made], "cleave")
  keep_hurt(boss, 50)
  test.advance(4)
  test.equal(made[#made], "nova")
  test.equal(phases, { "2 enraged" })
end)

test.case("a coward runs when hurt", function()
  local alice, made = test.player().mobile, attacks()
  local coward = monster("coward", beside(alice, 1))
  test.advance(3)
  local blows = #made
  assert(blows > 0)
  keep_hurt(coward, 20)
  test.advance(2)
  assert(apart(coward, alice) > 2)
  test.equal(#made, blows)
end)

test.case("ranged keeps its distance", function()
  local alice, made = test.player().mobile, attacks()
  local archer = monster("ranged", beside(alice, 1))
  test.advance(8)
  test.equal(made[2], "shot")
  test.between(apart(archer, alice), 3, 7)
end)

test.case("a guard goes for outlaws alone", function()
  local alice = test.player().mobile
  attacks()
  local guard = monster("guard", beside(alice, 1))
  test.advance(3)
  test.equal(ai.target(guard), nil)
  local outlaw = monster("still", beside(alice, 2))
  test.advance(2)
  test.equal(ai.target(guard), outlaw)
end)

test.case("pack hunters share a fight", function()
  local alice = test.player()
  attacks()
  local one, two = monster("pack_hunter", beside(alice.mobile, 1)), monster("pack_hunter", beside(alice.mobile, 2))
  local prey = monster("still", alice.mobile.place)
  alice:log_out()
  ai.provoke(one, prey)
  test.advance(2)
  test.equal(ai.target(two), prey)
end)

test.case("a pet follows and defends its master", function()
  local alice = test.player().mobile
  attacks()
  local pet = monster("pet", beside(alice, 5))
  ai.set_master(pet, alice)
  test.advance(3)
  test.between(apart(pet, alice), 0, 2)
  local foe = monster("still", beside(alice, -1))
  ai.provoke(alice, foe)
  test.advance(2)
  test.equal(ai.target(pet), foe)
end)

for _, id in ipairs { "rabbit", "hind", "rat", "giant_rat", "boar", "road_warden" } do
  test.case("it never attacks an innocent first: " .. id, function()
    local me, names = test.player().mobile, attacks()
    local creature = mobile.spawn(id, beside(me, 1))
    test.advance(30)
    test.equal(names, {})
    ai.provoke(creature, me)
    test.advance(5)
    assert(#names > 0, "it does not fight back")
  end)
end

test.case("a newcomer who stands in the orchard is left alone", function()
  test.player { at = { x = 169, y = 139 } }
  local names = attacks()
  test.advance(120)
  test.equal(names, {})
end)
