---@param name string
---@return table[]
local function listen(name)
  local got = {}
  cluster.subscribe(name, function(data, from)
    got[#got + 1] = { data = data, from = from }
  end)
  return got
end

---@param ... any the arguments of cluster.publish
---@return any
local function refusal(...)
  return select(2, pcall(cluster.publish, ...))
end

test.case("a message reaches its own world later, in order, as a copy", function()
  local got = listen("news")
  local sent = { list = { 1, 2.5, "three" }, [7] = true, bytes = "\255\0", far = math.huge }
  cluster.publish("news", sent)
  cluster.publish("news", "second", cluster.world())
  cluster.publish("news", "not for this world", "elsewhere")
  cluster.publish("news")
  sent.list[1] = "changed"
  test.equal(#got, 0)
  test.advance(0.1)
  test.equal(#got, 3)
  test.equal(got[1].data, { list = { 1, 2.5, "three" }, [7] = true, bytes = "\255\0", far = math.huge })
  test.equal(got[2], { data = "second", from = cluster.world() })
  test.equal(got[3].data, nil)
end)

test.case("a call that fails publishes nothing", function()
  local got = listen("news")
  test.expect_error("after publishing")
  timer.after(0.1, function()
    cluster.publish("news", 1)
    error("after publishing")
  end)
  test.advance(1)
  test.equal({ #got, #test.published("news") }, { 0, 0 })
end)

test.case("one subscriber's changes and errors do not reach the next", function()
  test.expect_error("spoilt")
  cluster.subscribe("news", function(data)
    data.text = "changed"
  end)
  cluster.subscribe("news", function()
    error("spoilt")
  end)
  local got = listen("news")
  test.publish_from("north", "news", { text = "as sent" })
  test.advance(0.1)
  test.equal(got, { { data = { text = "as sent" }, from = "north" } })
end)

test.case("a subscription ends with remove or a reload", function()
  local got = listen("news")
  cluster.subscribe("news", error):remove()
  cluster.publish("news", 1)
  test.advance(0.1)
  shard.reload()
  cluster.publish("news", 2)
  test.advance(0.1)
  test.equal(#got, 1)
end)

test.case("what cannot be sent is refused", function()
  test.contains(refusal("two words", 1), "a topic is 1 to 64")
  test.contains(refusal("news", 1, "North Isle"), "is not a world's id")
  test.contains(refusal("news", { print }), "must be plain data")
  test.contains(refusal("news", { who = test.player().mobile }), "means nothing on another world")
  test.contains(refusal("news", ("x"):rep(65535)), "more than 64 KiB")
  cluster.publish("news", ("x"):rep(65534))
  test.advance(0.1)
  for _ = 1, 1000 do
    cluster.publish("news", 1)
  end
  test.contains(refusal("news", 1), "1000 messages")
  test.advance(0.1)
  cluster.publish("news", 1)
end)

test.case("a lone shard is a cluster of one", function()
  test.player()
  local only = cluster.worlds()[1]
  test.equal({ #cluster.worlds(), only.id, only.name }, { 1, cluster.world(), shard.name() })
  test.equal({ only.players, only.live, cluster.linked() }, { 1, true, true })
end)

test.case("a subscriber is replaced and removed by its id", function()
  local heard = {}
  cluster.subscribe("news", function() heard[#heard + 1] = "old" end, { id = "crier" })
  cluster.subscribe("news", function() heard[#heard + 1] = "new" end, { id = "crier", override = true })
  cluster.publish("news", 1)
  test.advance(1)
  test.equal({ events.off("crier"), events.off("chat.global") }, { true, true })
  cluster.publish("news", 2)
  test.advance(1)
  test.equal(heard, { "new" })
end)
