local combat = require("lib.combat")
local locks = require("lib.locks")

---@param player TestPlayer
---@param thing Item
---@param onto Entity
---@param amount integer?
local function drag(player, thing, onto, amount)
  assert(player:lift(thing, amount))
  player:drop(onto)
end

---Alice offers an apple, and Bob a bag.
local function trading()
  local alice, bob = test.player { name = "Alice" }, test.player { name = "Bob" }
  local apple, bag = alice.mobile:give("apple"), bob.mobile:give("bag")
  drag(alice, apple, bob.mobile)
  drag(bob, bag, bob.mobile:wearing("trade") --[[@as Item]])
  test.advance(2)
  return alice, bob, apple, bag
end

---@param player TestPlayer
---@param thing Item
local function ends_with(player, thing)
  test.equal(thing.container, player.mobile.backpack)
  assert(not player.mobile.trade_partner and not player.mobile:wearing("trade"))
  assert(not state.get("trade.open")[player.mobile.id])
end

---@param container Item
local function fill(container)
  local dagger = item.spawn("dagger", container)
  while container:has_room_for { dagger } do
    item.spawn("dagger", container)
  end
end

test.case("two marks swap the offers, and one that is withdrawn does not count", function()
  local alice, bob, apple, bag = trading()
  alice:accept_trade()
  alice:accept_trade(false)
  bob:accept_trade()
  test.equal(apple.holder, alice.mobile)
  test.contains(alice:accept_trade(), "The trade is done.")
  ends_with(alice, bag)
  ends_with(bob, apple)
end)

test.case("any change clears the marks, and cannot be accepted unseen", function()
  local alice, bob, _, bag = trading()
  local coins = bob.mobile:give("gold")
  for _, change in ipairs {
    function() drag(bob, coins, bag, 10) end,
    function() coins.amount = 5 end,
    function() coins.vars.forged = true end,
    function() assert(bob:lift(coins, 1)) end,
    function() bob:drop(alice.mobile) end,
    function() coins:delete() end,
  } do
    alice:accept_trade()
    assert(alice.mobile.trade_accepted)
    change()
    bob:accept_trade()
    assert(not alice.mobile.trade_accepted and bob.mobile.trade_accepted)
    test.contains(alice:accept_trade(), "has just changed")
    bob:accept_trade(false)
    test.advance(2)
  end
end)

for name, interrupt in pairs {
  ["a cancel"] = function(bob) bob:cancel_trade() end,
  ["a logout"] = function(bob) bob:log_out() end,
  ["distance"] = function(bob) bob:walk("south", 5) end,
  ["hiding"] = function(bob) bob.mobile.hidden = true end,
} do
  test.case(name .. " returns both offers, even to full backpacks", function()
    local alice, bob, apple, bag = trading()
    fill(alice.mobile.backpack)
    fill(bob.mobile.backpack)
    alice:accept_trade()
    interrupt(bob)
    test.advance(1)
    assert(alice:heard("The trade is cancelled."))
    ends_with(alice, apple)
    ends_with(bob, bag)
  end)
end

test.case("an offer is no shelter from death, and ghosts do not trade", function()
  local alice, bob, apple, bag = trading()
  combat.kill(bob.mobile)
  ends_with(alice, apple)
  assert(bag.container.corpse_body)
  drag(alice, apple, bob.mobile)
  assert(alice:heard("cannot trade"))
  ends_with(alice, apple)
end)

test.case("a full backpack holds the swap up until there is room", function()
  local alice, bob, apple, bag = trading()
  fill(bob.mobile.backpack)
  bob:accept_trade()
  test.contains(alice:accept_trade(), "Bob has no room")
  assert(apple.holder == alice.mobile and bag.holder == bob.mobile and not bob.mobile.trade_accepted)
  assert(bob.mobile:take("dagger", 2))
  bob:accept_trade()
  alice:accept_trade()
  ends_with(bob, apple)
end)

test.case("an offer can be looked into, but not taken, used or added to", function()
  local alice, bob, apple, bag = trading()
  local carol, coins = test.player { name = "Carol" }, item.spawn("gold", bag, 7)
  test.contains(alice:use(apple), "on offer")
  test.contains(bob:use(apple), "does not belong")
  locks.fit(bag, bob.mobile:give("key"))
  locks.set(bag, true)
  test.contains(alice:use(bag), "locked")
  test.equal(#alice:click(coins), 0)
  locks.set(bag, false)
  alice:use(bag)
  test.contains(alice:click(coins), "(7)")
  assert(not alice:lift(coins) and not alice:lift(bag) and not carol:lift(apple))
  assert(not alice:lift(alice.mobile:wearing("trade") --[[@as Item]]))
  test.equal(#carol:click(apple), 0)
  local dagger = alice.mobile:give("dagger")
  drag(alice, dagger, bag)
  test.equal(dagger.container, alice.mobile.backpack)
  drag(carol, carol.mobile:give("apple"), bob.mobile)
  assert(carol:heard("Bob is busy"))
  drag(alice, dagger, carol.mobile)
  assert(alice:heard("Finish your other trade"))
end)

test.case("an item that is lifted out of an offer stays out of the swap", function()
  local alice, bob, apple, bag = trading()
  assert(alice:lift(apple))
  test.advance(2)
  alice:accept_trade()
  bob:accept_trade()
  alice:log_out()
  ends_with(alice, apple)
  ends_with(alice, bag)
end)

test.case("deleting a box ends the trade", function()
  local alice, bob, apple = trading()
  bob.mobile:wearing("trade"):delete()
  test.advance(1)
  ends_with(alice, apple)
end)

test.case("a stack that is received or returned joins a like one", function()
  local alice, bob = test.player(), test.player()
  local hers, his = alice.mobile:give("hides", 10), bob.mobile:give("hides", 1)
  drag(alice, hers, bob.mobile, 4)
  test.advance(2)
  alice:accept_trade()
  bob:accept_trade()
  test.equal({ alice.mobile:count("hides"), his.amount }, { 6, 5 })
  local things = #bob.mobile.backpack.contents
  drag(bob, his, alice.mobile, 2)
  bob:cancel_trade()
  test.equal({ #bob.mobile.backpack.contents, bob.mobile:count("hides") }, { things, 5 })
end)

test.case("a backpack that a cancelled trade has overfilled starts no other", function()
  local alice, bob, apple = trading()
  fill(alice.mobile.backpack)
  alice:cancel_trade()
  drag(bob, bob.mobile:give("apple"), alice.mobile)
  assert(bob:heard("Alice's backpack is overfull."))
  drag(alice, item.spawn("dagger", alice.mobile), bob.mobile)
  assert(alice:heard("Your backpack is overfull."))
  test.equal(alice.mobile.trade_partner, nil)
  drag(alice, apple, bob.mobile)
  test.equal(alice.mobile.trade_partner, bob.mobile)
end)
