-- The conventions that docs/modding.md promises.

local book = require("lib.quests.book")
local locks = require("lib.locks")
local quests = require("lib.quests")

test.case("count and take leave what is locked away", function()
  local me = test.player().mobile
  local chest = me:give("chest")
  item.spawn("apple", item.spawn("bag", chest), 5)
  me:give("apple", 2)
  locks.fit(chest, me:give("key"))
  locks.set(chest, true)
  test.equal({ me:count("apple"), me:take("apple", 3), me:take("apple", 2) }, { 2, false, true })
  locks.set(chest, false)
  test.equal({ me:count("apple"), me:take("apple", 5) }, { 5, true })
end)

test.case("a timeout withdraws a question, and an answer ends the timeout", function()
  local alice = test.player()
  local me = alice.mobile
  for _, ask in ipairs {
    function(seconds) return me:ask { text = "Pull!", timeout = seconds } end,
    function(seconds) return me:choose { options = { "OK" }, timeout = seconds } end,
    function(seconds) return me:target { timeout = seconds } end,
  } do
    local began = timer.now()
    test.equal(ask(2), nil)
    test.between(timer.now() - began, 1.99, 2.11)
    test.advance(0.1) -- for the client to hear of it
    assert(not alice.dialog and not alice.targeting)
  end
  timer.after(0, function()
    me:target { timeout = 2 }
    me:target()
  end)
  test.advance(1)
  alice:target(me)
  test.advance(5)
  assert(alice.targeting)
end)

test.case("an integer row gives a whole number within its bounds, or nil", function()
  local alice = test.player()
  local got = {}
  for _, typed in ipairs { " 20 ", "100", "101", "0", "-5", "1.5", "nan", "" } do
    timer.after(0, function()
      local answer = assert(alice.mobile:ask { { integer = "gold", min = 1, max = 100 } })
      got[#got + 1] = answer.gold or false
    end)
    test.advance(0.1)
    alice:answer("OK", { gold = typed })
  end
  test.equal(got, { 20, 100, false, false, false, false, false, false })
end)

test.case("a menu of nothing can be closed", function()
  local alice = test.player()
  local got = "waiting"
  timer.after(0, function() got = alice.mobile:choose { text = "No bounties.", options = {} } end)
  test.advance(0.1)
  alice:answer("OK")
  test.equal(got, nil)
end)

test.case("a result that is ok has no error", function()
  test.http_reply("hooks.example")
  test.equal(http.request { url = "https://hooks.example/" }.error, nil)
end)

test.case("notoriety goes by name", function()
  local me = test.player().mobile
  me.notoriety = "enemy"
  test.equal(me.notoriety, "enemy")
  test.contains(select(2, pcall(function() me.notoriety = "red" end)), "choose from innocent, ally")
end)

test.case("a named location is a place, and a mobile has params", function()
  local me, graveyard = test.player().mobile, assert(region.location("graveyard"))
  me:move_to(graveyard)
  test.equal(me.place, graveyard.place)
  local banker = mobile.spawn("banker", me)
  local name, value = next(banker.template.params)
  test.equal({ banker:param(assert(name)), banker:param("unknown") == nil }, { value, true })
end)

test.case("quests go by id too", function()
  local me = test.player().mobile
  quests.complete(me, "rats")
  assert(quests.done(me, "rats"))
  test.contains(select(2, pcall(quests.accept, me, "rast")), 'there is no quest "rast"')
end)

test.case("a quest's numbers may be quoted, and its texts stay texts", function()
  test.equal(book.unquote {
    rewards = { gold = "50" },
    stages = { { text = "1", objectives = { { count = "0x10", keep = "false" } } } },
    nodes = { give = { text = "2", when = { level = "3" } } },
  }, {
    rewards = { gold = 50 },
    stages = { { text = "1", objectives = { { count = 16, keep = false } } } },
    nodes = { give = { text = "2", when = { level = 3 } } },
  })
end)
