local answer

command.register {
  name = "tailor", role = "player",
  run = function(ctx)
    answer = ctx.player:gump {
      id = "tailor", title = "Tailor",
      { background = 9200, width = 300, height = 260 },
      { button = "buy", x = 20, y = 220 }, { text = "Buy it", x = 55, y = 222 },
      { button = 7, x = 150, y = 220 },
      { text = "and dyer", x = 120, y = 18 }, { text = "Tailor", x = 20, y = 20 },
      { page = 2 },
      { radio = "cloth", value = "silk", label = "Silk", x = 20, y = 60 },
      { text = "Yards", x = 20, y = 90 }, { integer = "yards", min = 1, max = 9, x = 90, y = 90, width = 40 },
      { page = 1 },
      { item = 0x1515, x = 200, y = 60 },
      false,
      { text = "Choose.", x = 20, y = 45 },
      { radio = "cloth", value = "wool", x = 20, y = 70, checked = true },
      { checkbox = "hood", x = 20, y = 100 }, { text = "With a hood", x = 50, y = 100 },
      { field = "motto", max = 4, x = 20, y = 130, width = 200 },
      { turn_to = 2, x = 20, y = 160 }, { text = "Next", x = 55, y = 160 },
    }
  end,
}

test.case("a gump reads as a form, page by page, and answers as a dialog does", function()
  local alice = test.player()
  alice:say(".tailor")
  local shown = alice.dialog
  test.equal({ shown.title, shown.text }, { "Tailor", "Tailor and dyer\nChoose.\nmotto\nYards" })
  test.equal({ shown.options, shown.buttons }, { { "wool", "Silk", "With a hood" }, { "Buy it", "7" } })
  test.equal(shown.art, { 9200, 0x1515 })
  alice:answer("Buy it", { cloth = "Silk", hood = true, motto = "Onward", yards = 3 })
  test.equal(answer, { button = "buy", cloth = "silk", hood = true, motto = "Onwa", yards = 3 })
  alice:say(".tailor")
  alice:answer("7", { yards = 10 })
  test.equal(answer, { button = 7, cloth = "wool", hood = false, motto = "" })
  alice:say(".tailor")
  alice:answer("7", { cloth = { "wool", "Silk" } })
  test.equal(answer, nil, "two of one group is a cancel")
  alice:say(".tailor")
  alice.mobile:close_dialog("tailor")
  test.advance(0.1)
  test.equal(alice.dialog, nil)
end)

test.case("a mistake in a gump names its element", function()
  local alice, gump = test.player(), nil
  command.register { name = "try", role = "player", run = function(ctx) ctx.player:gump(gump) end }
  for want, elements in pairs {
    ["element 1: it must have one of the keys page, background"] = { { x = 1 } },
    ['element 2 has the unknown key "colour"'] = { { page = 1 }, { text = "a", colour = 1 } },
    ["element 1: it needs a width and a height"] = { { background = 9200, width = 10 } },
    ["element 1: it needs a width of 20"] = { { field = "a" } },
    ["element 1: x must be a whole number"] = { { text = "a", x = "1 } { noclose" } },
    ["element 1: there is nothing on page 3"] = { { turn_to = 3 } },
    ["element 1: a radio button needs a value"] = { { radio = "a" } },
    ['element 2: the name "a" is taken'] = { { checkbox = "a" }, { checkbox = "a", y = 30 } },
    ["20000 bytes of text"] = { { text = ("x"):rep(20001) } },
  } do
    gump = { elements = elements }
    test.expect_error(want)
    alice:say(".try")
    test.equal(alice.dialog, nil, want)
  end
end)
