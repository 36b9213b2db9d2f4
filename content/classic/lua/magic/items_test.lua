local books = require("lib.magic.books")
local catalog = require("lib.magic.catalog")
local combat = require("lib.combat")
local poison = require("lib.poison")
local runes = require("lib.spells.runes")
local skills = require("lib.skills")
local stage = require("lib.spells.stage")

local function drop(p, thing, onto)
  p:use(p.mobile.backpack)
  assert(p:lift(thing))
  p:drop(onto)
end

test.case("the isle's mage sells a book and all that fills it and feeds it", function()
  local p = test.player()
  local m, mage = p.mobile, mobile.each("isle_mage")()
  m:move_to(mage.place)
  m:take("spellbook")
  p:menu(mage, "Buy")
  local sold = {}
  for _, ware in ipairs(p.shop.wares) do
    sold[ware.template] = true
  end
  assert(sold.recall_rune and sold.runebook)
  p:deal { spellbook = 1 }
  local book = books.to_hand(m)[1]
  test.equal(books.contents(book), {})
  for _, spell in ipairs(catalog.all) do
    assert(sold[spell.id .. "_scroll"], spell.id)
    for _, id in ipairs(spell.reagents) do
      assert(sold[id], id)
    end
    drop(p, m:give(spell.id .. "_scroll", 2), book)
    test.equal(m:count(spell.id .. "_scroll"), 1, spell.id)
  end
  p:use(book)
  test.equal({ #p.spellbook, #p:panel("spells").spells }, { 64, 64 })
  test.contains(p:menu(m:give("heal_scroll"), "Copy into spellbook"), "has Heal already")
  test.equal(m:count("heal_scroll"), 2)
end)

test.case("a new book has the first spells, and one from before the pack keeps its own and its mark", function()
  local p = test.player()
  local m = p.mobile
  local book = books.to_hand(m)[1]
  test.equal(#books.contents(book), 12)
  book:set_param("written", nil)
  m.vars.recall_to = stage.at(m, 5)
  skills.set(m, "magery", 70)
  for _ = 1, 2 do
    p:log_out()
    p:log_in()
  end
  test.equal({ #books.contents(book), m:count("recall_rune"), m:count("garlic") }, { 19, 1, 0 })
  p:menu(m:give("harm_scroll"), "Copy into spellbook")
  test.equal({ #books.contents(book), m:count("harm_scroll") }, { 20, 0 })
  for _, thing in ipairs(m.backpack.contents) do
    if runes.is_rune(thing) then
      stage.cast(p, "recall", thing)
    end
  end
  test.equal({ m.x, m:count("garlic"), m:count("black_pearl") }, { terrain.start().x + 5, 30, 29 })
  m:take("garlic", 30)
  test.contains(p:command("cast heal"), "need more reagents")
end)

test.case("a scroll needs no book or reagents, is two circles easier, and is spent only if it works", function()
  local p = test.player()
  local m = p.mobile
  local foe, scroll = stage.foe(m), m:give("energy_bolt_scroll", 2)
  m:take("spellbook")
  test.contains(p:use(scroll), "takes 23 magery")
  skills.set(m, "magery", 63)
  p:use(scroll)
  test.advance(2)
  p:target(nil)
  p:use(scroll)
  test.advance(2)
  scroll:move_to(m.place)
  test.contains(p:target(foe), "must stay in your backpack")
  scroll:move_to(m.backpack)
  p:use(scroll)
  test.advance(2)
  p:target(foe)
  test.equal({ scroll.amount, foe.hits < 500, m.mana }, { 1, true, 0 })
end)

test.case("a runebook holds runes and charges, and gives the runes back", function()
  local p, m = stage.mage()
  local book, home, there = m:give("runebook"), m.place, stage.at(m, 0, 20)
  for name, place in pairs { Home = home, Street = there } do
    local rune = m:give("recall_rune")
    runes.mark(rune, place)
    p:use(rune)
    p:reply(name)
    drop(p, rune, book)
  end
  drop(p, m:give("recall_rune"), book)
  drop(p, m:give("recall_scroll", 8), book)
  test.equal({ m:count("recall_rune"), m:count("recall_scroll") }, { 1, 2 })
  local function press(button, name)
    test.advance(1)
    p:use(book)
    p:answer(button, { mark = name })
    test.advance(2.1)
  end
  press("Use a charge", "Street")
  test.equal({ m.place, m:count("black_pearl") }, { there, 30 })
  test.contains(p:tooltip(book), "Charges: 5")
  press("Recall", "Home")
  test.equal({ m.place, m:count("black_pearl") }, { home, 29 })
  press("Set default", "Street")
  stage.cast(p, "recall", book)
  test.equal(m.place, there)
  p:use(book)
  book:set_param("marks", { book:param("marks")[2], book:param("marks")[1] })
  test.contains(p:answer("Take rune", { mark = "Home" }), "has changed")
  press("Take rune", "Home")
  test.equal({ m:count("recall_rune"), #book:param("marks"), runes.destination(book).name }, { 2, 1, "Street" })
end)

test.case("travel takes pets along, and whatever refuses it does so at no cost", function()
  local p, m = stage.mage()
  local rune, home, there = m:give("recall_rune"), m.place, stage.at(m, 0, 20)
  runes.mark(rune, there)
  local wolf = require("lib.magic.summons").add(m, "summoned_wolf", 600)
  local bar = events.on("travel", function(e)
    e.reason = "Not today."
    return false
  end)
  for _, id in ipairs { "recall", "gate_travel", "mark" } do
    test.contains(stage.cast(p, id, rune), "Not today.", id)
  end
  bar:remove()
  local here = { x1 = m.x, y1 = m.y, x2 = m.x, y2 = m.y }
  region.add { id = "ward", map = 0, area = { here }, params = { no_travel = true } }
  test.contains(stage.cast(p, "recall", rune), "holds you in place")
  test.contains(stage.cast(p, "mark", rune), "holds you in place")
  test.contains(stage.cast(p, "gate_travel", rune), "No gate will open")
  region.remove("ward")
  local foreign = m:give("recall_rune")
  runes.inscribe(foreign, { name = "afar", place = there, world = "elsewhere" })
  test.contains(stage.cast(p, "recall", foreign), "another world")
  combat.crime(m, "theft")
  test.contains(stage.cast(p, "recall", rune), "criminal")
  require("lib.combat.notoriety").pardon(m)
  test.equal({ m.place, m.mana, m:count("black_pearl") }, { home, 200, 30 })
  stage.cast(p, "recall", rune)
  test.equal({ m.place, wolf:distance(there) <= 2 }, { there, true })
end)

test.case("potions heal, cure, poison, strengthen and explode, and leave their bottles", function()
  local p, m = stage.mage()
  local function drink(id)
    return p:use(m:give(id .. "_potion"))
  end
  m.hits, m.max_stamina = 100, 100
  m.stamina = 0
  drink("lesser_heal")
  test.between(m.hits, 103, 110)
  test.contains(drink("greater_heal"), "must wait 10 seconds")
  drink("refresh")
  test.equal(m.stamina, 25)
  drink("total_refresh")
  local strength, dexterity = m.strength, m.dexterity
  drink("greater_strength")
  drink("greater_agility")
  test.equal({ m.stamina, m.strength, m.dexterity }, { 100, strength + 20, dexterity + 20 })
  for level, id in ipairs { "lesser_poison", "poison", "greater_poison", "deadly_poison" } do
    drink(id)
    p:answer("Drink")
    test.equal(poison.level(m), level)
  end
  test.contains(drink("lesser_cure"), "too strong")
  poison.cure(m)
  poison.apply(m, 3)
  test.contains(drink("greater_cure"), "You are cured.")
  test.equal(m:count("bottle"), 11)
  local near, far, hits = stage.foe(m, 0, 5), stage.foe(m, 0, 8), m.hits
  drink("greater_explosion")
  p:target(near)
  test.advance(3)
  test.between(500 - near.hits, 15, 30)
  test.equal({ far.hits, m.hits, item.near(near, 0), m:count("bottle") }, { 500, hits, {}, 11 })
end)

test.case("the core's healing potions are no better than the era's, and only the draught has no wait", function()
  local alice = test.player()
  local me = alice.mobile
  me.max_hits = 500
  me.hits = 1
  alice:use(me:give("greater_healing_potion"))
  test.between(me.hits, 10, 31)
  for _, id in ipairs { "healing_potion", "greater_healing_potion", "greater_heal_potion" } do
    test.contains(alice:use(me:give(id)), "You must wait")
  end
  for _ = 1, 2 do
    test.contains(alice:use(me:give("wardens_draught")), "You drink")
  end
  test.contains(alice:use(me:give("heal_potion")), "You must wait")
end)
