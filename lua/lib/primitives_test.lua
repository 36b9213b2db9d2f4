local cooldown = require("lib.cooldown")
local keywords = require("lib.keywords")

test.case("a cooldown refuses until it has run out", function()
  local alice = test.player().mobile
  test.advance(0.7)
  test.equal(cooldown.take(alice, "horn", 1.5), true)
  test.equal(cooldown.take(alice, "bell", 60), true)
  test.advance(1.4)
  test.equal({ cooldown.take(alice, "horn", 1.5) }, { false, 0.1 })
  test.advance(0.1)
  test.equal(cooldown.take(alice, "horn", 1.5), true)
  test.equal(cooldown.remaining(alice, "bell"), 58.5)
  cooldown.clear(alice, "bell")
  test.equal(cooldown.remaining(alice, "bell"), 0)
end)

test.case("only a real cooldown runs while the shard is down", function()
  local account = test.player().mobile.account
  cooldown.take(account, "real", 86400, "real")
  cooldown.take(account, "world", 86400)
  test.set_time("2000-01-03T00:00:00Z")
  test.equal({ cooldown.remaining(account, "real"), cooldown.remaining(account, "world") }, { 0, 86400 })
  test.equal(cooldown.describe(3700), "62 minutes")
end)

local heard = {}
keywords.on({ "carrot", "good boy" }, { template = "rabbit", range = 3 }, function(e)
  heard[#heard + 1] = e.listener
end)
keywords.on("open sesame", { exact = true }, function()
  return false
end)

test.case("the nearest listener in range hears whole words", function()
  local alice = test.player()
  local me = alice.mobile
  local far = mobile.spawn("rabbit", { x = me.x + 4, y = me.y })
  alice:say("carrot")
  test.equal(#heard, 0)
  far:move_to { x = me.x + 3, y = me.y }
  local near = mobile.spawn("rabbit", { x = me.x + 1, y = me.y })
  alice:say("carrots")
  alice:say("What a GOOD  boy!")
  test.equal(heard, { near })
end)

test.case("an exact keyword can swallow the line", function()
  local alice, bob = test.player(), test.player()
  alice:say("Open sesame!")
  test.equal(bob:heard("sesame"), false)
  alice:say("Try open sesame")
  test.equal(bob:heard("sesame"), true)
end)

test.case("JSON goes both ways", function()
  local text = '{"a":[1,2.5,"<\\"\\n"],"b":{"7":true},"c":[],"id":1073741900}'
  test.equal(json.encode { a = { 1, 2.5, '<"\n' }, b = { [7] = true }, c = {}, id = 1073741900 }, text)
  test.equal(json.encode(json.decode(text)), text)
  test.equal(json.decode('{"a":null,"b":[null,2]}'), { b = { [2] = 2 } })
  test.equal({ json.encode(nil), json.decode("false") }, { "null", false })
end)

test.case("JSON refuses what it cannot hold", function()
  local loop, long = {}, ("x"):rep(600000)
  loop.self = loop
  for _, bad in ipairs { loop, print, 0 / 0, { long, long }, { [1] = 1, ["1"] = 2 } } do
    test.equal((pcall(json.encode, bad)), false)
  end
  for _, bad in ipairs { "", "{", "1 2", ("["):rep(50000) } do
    test.contains(select(2, pcall(json.decode, bad)), "bad JSON")
  end
end)

local runs = {}
schedule.add {
  name = "test.market", at = "20:00", weekdays = { "sat" }, zone = "Europe/Rome", catch_up = 3600,
  run = function(e)
    runs[#runs + 1] = os.date("!%F %R", e.due)
  end,
}

test.case("a schedule runs once, on time or within its catch-up", function()
  test.set_time("2026-03-21T18:59:50Z")
  test.advance(8)
  test.equal(runs, {})
  test.advance(120)
  test.set_time("2026-03-21T18:59:59Z")
  test.advance(5)
  test.equal(runs, { "2026-03-21 19:00" })
  test.set_time("2026-03-28T20:01:00Z")
  test.advance(2)
  test.equal(#runs, 1)
  test.equal(os.date("!%F %R", schedule.next("test.market")), "2026-04-04 18:00")
  test.set_time("2026-04-11T18:59:00Z")
  test.advance(2)
  test.equal(runs, { "2026-03-21 19:00", "2026-04-11 18:00" })
end)

test.case("a test fakes HTTP", function()
  test.contains(http.request { url = "https://hooks.invalid/a" }.error, "no network")
  test.http_reply("/a", { status = 429, body = "slow down" })
  local reply = http.request { url = "https://hooks.invalid/a", json = { n = 1 } }
  test.equal({ reply.ok, reply.status, reply.body }, { false, 429, "slow down" })
  local sent = test.http_requests()[2]
  test.equal({ sent.method, sent.body, sent.headers["content-type"] }, { "POST", '{"n":1}', "application/json" })
end)
