local crafting = require("lib.crafting")

-- A player with an empty backpack and room for so many stones.
local function with_room(stones)
  local player = test.player()
  local me, worn = player.mobile, 0
  for _, thing in ipairs(me.backpack.contents) do
    thing:delete()
  end
  for _, thing in ipairs(me.equipment) do
    worn = worn + thing.weight
  end
  local ballast = item.spawn("key", me.backpack)
  ballast:set_param("weight", shard.rules().carry_weight - worn - stones)
  return player, me, ballast
end

test.case("too much weight is refused on every route, and stays where it was", function()
  local player, me = with_room(10)
  local bag, stack = me:give("bag"), me:give("hides")
  local heap, helm = item.spawn("hides", me.place, 60000), item.spawn("cloak", me.place)
  for _, target in ipairs { me.backpack, me, bag, stack } do
    assert(player:lift(heap))
    test.equal({ player:drop(target), heap.on_ground, heap.amount }, { false, true, 60000 })
  end
  helm:set_param("weight", 50)
  assert(player:lift(helm))
  test.equal({ player:equip(), helm.on_ground }, { false, true })
  assert(player:heard("That would be too much weight."))
  test.equal(bag:has_room_for { heap }, false)
end)

test.case("an overloaded player can still tidy up, and a refused drop goes back", function()
  local player, me, ballast = with_room(-50)
  local bag = item.spawn("bag", me.backpack)
  assert(player:lift(ballast) and player:drop(bag))
  assert(player:lift(ballast) and not player:drop { x = 10, y = 10 })
  test.equal(ballast.container, bag)
end)

test.case("a full backpack takes no new stack, but its stacks can grow", function()
  local player, me = with_room(300)
  local coins = me:give("gold", 10)
  me.backpack:set_param("max_items", 2)
  assert(player:lift(item.spawn("gold", me.place, 5)) and player:drop(me.backpack))
  assert(player:lift(item.spawn("apple", me.place)) and not player:drop(me.backpack))
  assert(player:lift(coins, 5) and not player:drop { x = 10, y = 10 })
  test.equal({ #me.backpack.contents, me:give("gold", 1).amount, me:give("apple").on_ground }, { 2, 16, true })
end)

test.case("what can go neither back nor in the backpack falls to the feet, as litter", function()
  local player, me = with_room(10)
  local heap = item.spawn("hides", me.place, 500)
  assert(player:lift(heap))
  test.equal(player:walk("east", 6), 0, "what is dragged weighs too")
  me:move_to { x = me.x + 6, y = me.y }
  player:drop { x = 10, y = 10 }
  test.equal({ heap.on_ground, heap:distance(me), heap.amount, heap.decays_at ~= nil }, { true, 0, 500, true })
  assert(player:heard("at your feet"))
end)

test.case("the cursor is no second backpack", function()
  local player, me, ballast = with_room(10)
  assert(player:lift(ballast))
  me:give("hides", 60)
  player:drop { x = 10, y = 10 }
  test.equal({ ballast.on_ground, me:count("hides") }, { true, 60 })
end)

test.case("a gift that does not fit waits at the feet, unless the script insists", function()
  local player, me = with_room(10)
  local heap = me:give("hides", 100)
  test.equal({ heap.on_ground, heap.amount, me:count("hides"), heap.decays_at }, { true, 100, 0 })
  test.equal(me:give("hides", 100, { overfill = true }).holder, me)
  player:log_out()
  test.advance(600)
  test.equal(me:give("hides", 100).holder, me)
end)

test.case("if_fits keeps an exchange that fits, and undoes one that does not", function()
  local _, me, ballast = with_room(0)
  local function exchange(hides)
    return { me.backpack:if_fits(function()
      me:give("hides", hides)
      ballast:delete()
    end) }
  end
  test.equal(exchange(1000), { false, "too_heavy" })
  test.equal({ ballast.deleted, me:count("hides"), #item.near(me, 0) }, { false, 0, 0 })
  test.equal({ exchange(20), ballast.deleted, me:count("hides") }, { { true }, true, 20 })
  test.equal({ me.backpack:if_fits(function() return not me:take("hides", 20) end), me:count("hides") }, { false, 20 })
  test.contains(select(2, pcall(me.backpack.if_fits, me.backpack, function() wait(1) end)), "may not wait")
end)

test.case("crafting with no room for the result costs nothing", function()
  local player, me = with_room(1)
  item.spawn("apple", me.backpack)
  local recipe = { id = "t", result = "hides", amount = 50, needs = { { template = "apple", count = 1 } }, near = {} }
  test.equal({ crafting.make(me, recipe) == nil, me:count("apple"), me:count("hides") }, { true, 1, 0 })
  test.advance(0.1)
  assert(player:heard("more weight than"))
end)

test.case("a trade is weighed by what each is left with", function()
  local ann, _, anns = with_room(5)
  local ben, _, bens = with_room(5)
  local function accept()
    test.advance(2)
    ann:accept_trade()
    ben:accept_trade()
  end
  assert(ann:lift(anns))
  ann:drop(ben.mobile)
  accept()
  test.equal(anns.holder, ann.mobile)
  assert(ben:lift(bens))
  ben:drop(ann.mobile)
  accept()
  test.equal({ anns.holder, bens.holder }, { ben.mobile, ann.mobile })
end)

test.case("taking a bag takes an empty one first, and never what is in one", function()
  local _, me = with_room(100)
  local full, empty = me:give("bag"), me:give("bag")
  item.spawn("gold", full, 500)
  assert(me:take("bag"))
  test.equal({ empty.deleted, full.deleted }, { true, false })
  test.equal({ me:take("bag", 2), #full.contents }, { false, 1 })
  item.spawn("apple", item.spawn("bag", full))
  assert(me:take("bag", 2))
  test.equal({ me:count("bag"), me:count("gold"), me:count("apple") }, { 0, 500, 1 })
end)

test.case("a locked chest is not taken, or counted, while it holds something", function()
  local _, me = with_room(100)
  local chest = me:give("chest")
  chest:set_param("lock", "mine")
  item.spawn("gold", chest, 5)
  test.equal({ me:count("chest"), me:take("chest"), #chest.contents }, { 0, false, 1 })
end)

test.case("a container's own limits are checked as they are set", function()
  local me = test.player().mobile
  local bag = me:give("bag")
  bag:set_param("max_items", "1")
  test.equal(bag:clone():has_room_for { me:give("cloak"), me:give("dagger") }, false)
  test.equal((pcall(bag.set_param, bag, "max_weight", "plenty")), false)
end)
