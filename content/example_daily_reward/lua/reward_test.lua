local HOOKED = { settings = { ["example_daily_reward.webhook"] = "https://hooks.example.com/rewards" } }

local function visit(player, time)
  player:log_out()
  test.set_time(time)
  local before = player.mobile:count("gold")
  player:log_in()
  return player.mobile:count("gold") - before
end

test.case("each day pays once, a streak pays more, and a missed day ends it", function()
  local alice = test.player()
  test.equal(visit(alice, "2026-02-28T12:00:00Z"), 50)
  test.equal(visit(alice, "2026-02-28T12:30:00Z"), 0)
  test.equal(visit(alice, "2026-03-01T12:00:00Z"), 100)
  test.equal(visit(alice, "2026-03-03T12:00:00Z"), 50)
  test.equal(test.http_requests(), {})
end)

test.case("the webhook is told", function()
  test.http_reply("hooks.example.com", { status = 204 })
  test.player { name = "Alice" }
  test.advance(1)
  test.equal(json.decode(test.http_requests()[1].body), { content = "Alice is on day 1." })
end, HOOKED)

test.case("a broken webhook is logged, and costs the player nothing", function()
  test.http_reply("hooks.example.com", { status = 500 })
  local alice = test.player()
  test.advance(1)
  assert(alice:heard("you receive 50 gold"))
  test.contains(test.logged(), "webhook failed")
end, HOOKED)
