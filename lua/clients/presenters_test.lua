-- Panels, their actions and presenters, on windows made up for these tests.

local BF = 0xBF

panel.action({
  panel = "probe", name = "try",
  args = { n = "integer", line = "string?", lines = "text?", who = "mobile?", flags = "boolean[]?" },
  run = function(player, args, state)
    player:tell(json.encode({ args = args, was = state.n }))
  end,
})

uo.present({
  panel = "probe",
  show = function(player, state, previous)
    uo.packet(BF):u16(0x7001):u8(state and state.n or 0):u8(previous and previous.n or 0):send(player)
    if state and state.short then
      uo.packet(0x95):u32(1):send(player)
    elseif state and state.again then
      player:panel("probe", state)
    end
  end,
})

uo.claim({
  id = BF, sub = 0x7001,
  run = function(player, packet)
    player:tell("begun")
    panel.act(player, "probe", "try", { n = packet:i16(), line = packet:text(3) .. packet:utf8() .. packet:utf16() })
  end,
})

test.case("an action is taken only while its panel is open, and only with arguments that fit", function()
  local alice, bob = test.player(), test.player()
  test.equal(alice:act("probe", "try", { n = 1 }), {})
  alice.mobile:panel("probe", { n = 5 })
  test.equal(alice:act("probe", "try", { n = 1, extra = 2, line = "a\nb", lines = "a\r\nb\0", flags = { false } }),
    { '{"args":{"flags":[false],"line":"a b","lines":"a\\nb ","n":1},"was":5}' })
  test.contains(alice:act("probe", "try", { n = 1, who = bob.mobile }), '"who":' .. bob.mobile.id)
  bob.mobile.hidden = true
  for i, args in ipairs({
    {}, { 1 }, { n = 1.5 }, { n = "1" }, { n = 2 ^ 40 }, { n = 1, flags = { 1 } }, { n = 1, flags = true },
    { n = 1, who = bob.mobile }, { n = 1, who = alice.mobile:wearing("backpack") }, { n = 1, line = 3 },
  }) do
    test.equal(alice:act("probe", "try", args), {}, "arguments " .. i)
  end
  test.equal(alice:act("probe", "absent"), {})
  alice:act("probe", "close")
  test.equal({ alice:panel("probe"), panel.state(alice.mobile, "probe") }, {})
  test.equal({ panel.act(alice.mobile, "probe", "try", { n = 1 }) }, { false, "probe.try: the panel is not open" })
end)

test.case("a presenter gets the last state that it showed, and a fault costs only that call", function()
  local alice = test.player()
  alice:packets()
  alice.mobile:panel("probe", { n = 1 })
  test.equal(alice:packets(), { "BF 00 07 70 01 01 00" })
  test.expect_error("packet 0x95 takes 8 bytes after its id, but this has 4")
  alice.mobile:panel("probe", { n = 2, short = true })
  test.equal(alice:packets(), {})
  test.equal(alice:panel("probe").n, 2, "the rule's call stands")
  alice.mobile:panel("probe", { n = 3 })
  alice.mobile:panel("probe", nil)
  test.equal(alice:packets(), { "BF 00 07 70 01 03 01", "BF 00 07 70 01 00 03" })
  alice.mobile:panel("probe", { n = 4, again = true })
  test.advance(0.3)
  test.between(#alice:packets(BF), 2, 5, "one that sets its own panel runs once a tick")
end)

test.case("a claim reads a packet, and one that is too short is undone", function()
  local alice = test.player()
  alice.mobile:panel("probe", { n = 5 })
  local packet = uo.packet(BF):u16(0x7001):i16(-2):text("é☃xyz", 3):utf8("ü\0"):utf16("😀")
  test.equal(packet.hex, "BF 00 14 70 01 FF FE E9 3F 78 C3 BC 20 00 D8 3D DE 00 00 00")
  test.equal(alice:inject(packet.hex), { "begun", '{"args":{"line":"é?xü 😀","n":-2},"was":5}' })
  test.equal(alice:inject("BF 00 07 70 01 FF FE"), {})
  test.equal(uo.packet(0x71):utf8("éé", 3):utf16le("a").hex, "71 00 0A C3 A9 00 61 00 00 00")
end)

test.case("what could break a stream, or would never run, is refused", function()
  for want, attempt in pairs({
    ["cannot send packet 0x8C"] = function() uo.packet(0x8C) end,
    ["from 0 to 255"] = function() uo.packet(BF):u8(256) end,
    ["at most 65535 bytes"] = function() uo.packet(BF):zeros(65533) end,
    ["the host reads packet 0x02"] = function() uo.claim({ id = 0x02, run = print }) end,
    ["give one as sub"] = function() uo.claim({ id = BF, run = print }) end,
    ["already defined"] = function() uo.claim({ id = BF, sub = 0x7001, run = print }) end,
    ["no type"] = function() panel.action({ panel = "a", name = "b", args = { x = "int" }, run = print }) end,
  }) do
    test.contains(select(2, pcall(attempt)), want)
  end
end)

test.case("a panel with a title and no presenter is a dialog, which stays until the panel is cleared", function()
  panel.action({
    panel = "note", name = "save", args = { motto = "string", loud = "boolean", slot = "integer?" },
    run = function(player, args) player:tell(json.encode(args)) end,
  })
  local alice = test.player()
  local state = {
    title = "Note",
    rows = {
      "Hello", { text = "Ink", value = 3, max = 9 }, { field = "motto" }, { checkbox = "loud" },
      { text = "Slot 2", action = "save", args = { slot = 2 } },
    },
    buttons = { { label = "Save", action = "save" } },
  }
  alice.mobile:panel("note", state)
  test.advance(0.1)
  test.equal(alice.dialog.text, "Hello\nInk: 3 / 9\nmotto")
  test.equal(alice:answer("Save", { motto = "Hi", loud = true }), { '{"loud":true,"motto":"Hi"}' })
  test.equal(alice:answer("Slot 2"), { '{"loud":false,"motto":"","slot":2}' })
  alice.mobile:panel("note", { title = "Newer" })
  test.advance(0.3)
  test.equal({ alice.dialog.title, alice:panel("note").title }, { "Newer", "Newer" })
  alice:answer(nil)
  test.equal({ alice.dialog, alice:panel("note") }, {}, "cancelling closes the panel")
  for _, next_state in ipairs({ false, { untitled = true } }) do
    alice.mobile:panel("note", state)
    alice.mobile:panel("note", next_state or nil)
    test.advance(0.3)
    test.equal(alice.dialog, nil)
  end
end)

test.case("a form that is set again unchanged keeps its dialog, and so what was typed", function()
  local function form()
    return { title = "Note", rows = { { field = "motto" } }, buttons = { { label = "Save", action = "save" } } }
  end
  panel.action({ panel = "note", name = "save", run = function(player) player:panel("note", form()) end })
  local alice = test.player()
  for _, name in ipairs({ "note", "other", "note" }) do
    alice.mobile:panel(name, name == "note" and form() or { title = "Other" })
    test.advance(0.3)
  end
  test.equal(alice.dialog.title, "Other", "the newest dialog")
  alice:answer(nil)
  alice:answer("Save")
  test.equal(alice.dialog.title, "Note", "a press closes it in the client, so it is sent again")
  alice.mobile:panel("note", form())
  test.advance(0.3)
  alice:answer(nil)
  test.equal({ alice.dialog, alice:panel("note") }, {})
end)
