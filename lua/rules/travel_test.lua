local summons = require("lib.magic.summons")

local FAR = { x = 140, y = 257, z = 0, map = 0 }

local function beside(who, dx)
  return { x = who.x + dx, y = who.y, z = who.z, map = who.map }
end

local function pet_of(master, dx)
  local pet = mobile.spawn("summoned_wolf", beside(master, dx or -1))
  ai.set_master(pet, master)
  test.advance(0.1)
  return pet
end

local function recall(player)
  player.mobile.vars.recall_to = FAR
  return require("lib.magic.effects").recall { caster = player.mobile }
end

local WAYS = {
  gate = function(player)
    item.spawn("moongate", beside(player.mobile, 1)).vars.to = FAR
    player:walk("east")
  end,
  teleporter = function(player)
    item.spawn("placed_teleporter", beside(player.mobile, 1)).vars.to = FAR
    player:walk("east")
  end,
  recall = recall,
  staff = function(player) player:command("tp 140 257") end,
  script = function(player) player.mobile:move_to(FAR) end,
}

for cause, go in pairs(WAYS) do
  test.case("a summon comes along, and a stranger's pet does not: " .. cause, function()
    local alice, bob = test.player { role = "admin" }, test.player()
    summons.call(alice.mobile, "summoned_wolf", 600)
    local theirs, causes = pet_of(bob.mobile), {}
    events.on("travel", function(e) causes[#causes + 1] = e.cause end)
    go(alice)
    test.equal(alice.mobile.y, FAR.y)
    test.equal(causes, { cause, "follow" })
    test.advance(20)
    test.between(summons.of(alice.mobile)[1]:distance(alice.mobile), 0, 6)
    test.between(theirs:distance(bob.mobile), 0, 6)
  end)

  test.case("a handler can refuse, and say why: " .. cause, function()
    local alice = test.player { role = "admin" }
    local y = alice.mobile.y
    events.on("travel", function(e)
      test.equal({ e.mobile, e.from.y, e.to.y }, { alice.mobile, y, FAR.y })
      e.reason = "The way is shut."
      return false
    end)
    local refusal = go(alice)
    test.equal(alice.mobile.y, y)
    test.equal(cause == "script" or refusal == "The way is shut." or alice:heard("The way is shut."), true)
  end)
end

test.case("move_to says whether it went, and a handler can send it elsewhere", function()
  local me = test.player().mobile
  local handler = events.on("travel", function() return false end)
  test.equal({ me:move_to(FAR) }, { false, "You cannot go there." })
  handler:remove()
  events.on("travel", function(e) e.to = { x = 141, y = 257 } end)
  test.equal(me:move_to(FAR), true)
  test.equal(me.x, 141)
end)

test.case("a follower that is far off, frozen, refused or unable to land stays", function()
  local me = test.player().mobile
  local far, frozen, refused, fish = pet_of(me), pet_of(me), pet_of(me), pet_of(me)
  far:move_to(beside(me, -13))
  frozen.frozen, fish.moves = true, { "swim" }
  events.on("travel", function(e) return e.mobile ~= refused end)
  me:move_to(FAR)
  for _, pet in ipairs { far, frozen, refused, fish } do
    test.between(pet:distance(me), 50, 100)
  end
end)

test.case("only an order that keeps a follower with its master brings it along", function()
  local me, bob = test.player().mobile, test.player().mobile
  local orders = {
    [{ kind = "follow" }] = true,
    [{ kind = "guard" }] = true,
    [{ kind = "stay" }] = false,
    [{ kind = "guard", place = me.place }] = false,
    [{ kind = "follow", target = bob }] = false,
  }
  local comes = {}
  for order, want in pairs(orders) do
    local pet = pet_of(me)
    ai.order(pet, order)
    comes[pet] = want
  end
  test.advance(0.1)
  me:move_to(FAR)
  for pet, want in pairs(comes) do
    test.equal(pet:distance(me) == 0, want, ai.order_of(pet).kind)
  end
end)

test.case("a pet logs out and in with its master, and a stabled one stays stabled", function()
  local alice = test.player()
  local me = alice.mobile
  local pet, stabled = pet_of(me), pet_of(me)
  stabled:stow()
  alice:log_out()
  test.equal(pet.stowed, true)
  me:move_to(FAR)
  alice:log_in()
  test.equal({ pet.stowed, pet:distance(me), stabled.stowed }, { false, 0, true })
end)
