local HOUR = 3600

local function drop(player, thing, place, amount)
  assert(player:lift(thing, amount) and player:drop(place or player.mobile.place))
  return thing
end

test.case("litter goes, with what is in it, and what a script has placed stays", function()
  local player = test.player()
  local bag = player.mobile:give("bag")
  local coins, statue = item.spawn("gold", bag, 5), item.spawn("cloak", player.mobile.place)
  drop(player, bag)
  test.between(bag.decays_at - timer.now(), HOUR - 1, HOUR)
  player:log_out()
  test.advance(HOUR - 10)
  test.equal(bag.deleted, false)
  test.advance(20)
  test.equal({ bag.deleted, coins.deleted, statue.deleted }, { true, true, false })
end)

test.case("picking up stops decay, and a refused drop neither starts nor restarts it", function()
  local player = test.player()
  local me = player.mobile
  local cloak, statue = drop(player, me:give("cloak")), item.spawn("dagger", me.place)
  local due = cloak.decays_at
  test.advance(5)
  for _, thing in ipairs { cloak, statue } do
    assert(player:lift(thing) and not player:drop { x = 10, y = 10 })
  end
  test.equal({ cloak.on_ground, cloak.decays_at, statue.decays_at }, { true, due })
  drop(player, cloak, me.backpack)
  test.equal(cloak.decays_at, nil)
end)

test.case("what is left of a stack still decays, and adding to one puts that off but starts none", function()
  local player = test.player()
  local me = player.mobile
  local heap = drop(player, me:give("arrow", 50))
  local due = heap.decays_at
  drop(player, heap, me.backpack, 10)
  local rest = item.near(me, 0)[1]
  test.equal({ heap.decays_at == nil, rest.decays_at }, { true, due })
  test.advance(5)
  drop(player, heap, rest)
  assert(rest.decays_at >= due + 5)
  local hoard, chest = item.spawn("gold", me.place, 1000), item.spawn("chest", me.place)
  drop(player, me:give("gold", 1), hoard, 1)
  drop(player, me:give("cloak"), chest)
  test.equal({ hoard.amount, hoard.decays_at, chest.decays_at }, { 1001 })
end)

test.case("the setting can switch decay off, and a param comes before it", function()
  local player = test.player()
  local cloak, apple = player.mobile:give("cloak"), player.mobile:give("apple")
  apple:set_param("decay_seconds", 5)
  drop(player, cloak)
  drop(player, apple)
  test.advance(6)
  test.equal({ apple.deleted, cloak.decays_at }, { true })
end, { settings = { ["decay.seconds"] = 0 } })

test.case("items decay in order, wherever they are, unless a handler keeps them", function()
  local me = test.player().mobile
  local late, early, kept, spared = me:give("cloak"), me:give("dagger"), me:give("bag"), me:give("key")
  local now = timer.now()
  late.decays_at, early.decays_at, kept.decays_at, spared.decays_at = now + 9, 0, now + 2, now + 2
  spared.decays_at = nil
  events.on("item_decay", function(e) return e.item ~= kept end)
  test.advance(3)
  test.equal({ early.deleted, late.deleted, kept.deleted, kept.decays_at }, { true, false, false })
  test.advance(7)
  test.equal({ late.deleted, kept.deleted, spared.deleted }, { true, false, false })
end)
