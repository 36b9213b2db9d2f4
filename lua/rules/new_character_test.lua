test.case("a new character has the kit", function()
  local alice = test.player().mobile
  for template, count in pairs { healing_potion = 2, gold = 100, dagger = 1, bag = 1 } do
    test.equal(alice:count(template), count, template)
  end
end)

test.case("body and clothes follow the sex chosen", function()
  local she, he = test.player { female = true }.mobile, test.player().mobile
  test.equal({ she.body, he.body }, { 0x191, 0x190 })
  local worn = {}
  for _, piece in ipairs(she.equipment) do
    worn[piece.template.id] = true
  end
  test.equal(worn, { backpack = true, shirt = true, skirt = true, shoes = true })
end)

test.case("a skin hue that is not allowed is replaced", function()
  test.between(test.player().mobile.hue, 1002, 1058)
end)

test.case("the kit is given only once", function()
  local alice = test.player()
  alice:log_out()
  alice:log_in()
  test.equal(alice.mobile:count("gold"), 100)
end)
