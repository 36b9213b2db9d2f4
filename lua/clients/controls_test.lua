-- The buttons, bars, arrows and macros, as bytes in both directions.

local arrow = require("lib.arrow")
local buff_bar = require("lib.buff_bar")
local buffs = require("lib.buffs")
local buttons = require("lib.buttons")
local death = require("lib.combat.death")
local poison = require("lib.poison")
local skills = require("lib.skills")

local function serial(thing)
  return (("%08X"):format(thing.id):gsub("..", "%0 "))
end

test.case("each button says so until something answers it", function()
  local alice = test.player()
  local me = serial(alice.mobile)
  for _, case in ipairs {
    { "help", "9B" .. (" 00"):rep(257), "takes no calls" },
    { "guild", "D7 00 0A " .. me .. "00 28 0A", "no guilds" },
    { "store", "FA", "no store" },
    { "virtues", "B1 00 1B " .. me .. "00 00 01 CD 00 00 00 01 00 00 00 01 " .. me .. "00 00 00 00", "no virtues" },
  } do
    test.contains(alice:inject(case[2]), case[3])
    buttons.answer(case[1], function(player) player:tell("Answered " .. case[1]) end)
    test.equal(alice:inject(case[2]), { "Answered " .. case[1] })
  end
  test.equal(alice:inject("12 00 06 F4 31 00"), { "Answered virtues" })
  test.equal(alice:act("buttons", "press", { name = "none" }), {})
  require("lib.quests").accept(alice.mobile, data.ids("quest")[1])
  alice:inject("D7 00 0A " .. me .. "00 32 00")
  test.contains(alice.dialog.text, "1 under way")
end)

test.case("the dye picker gives one hue, within its palette, to the tub that it was opened for", function()
  local alice = test.player()
  local tub, other, dyes = alice.mobile:give("dye_tub"), alice.mobile:give("dye_tub"), alice.mobile:give("dyes")
  alice:use(dyes)
  alice:target(tub)
  test.equal(alice:packets(), { "95 " .. serial(tub) .. "00 00 0F AB" })
  alice:inject("95 " .. serial(other) .. "00 00 00 21")
  alice:inject("95 " .. serial(tub) .. "00 00 04 80")
  alice:inject("95 " .. serial(tub) .. "00 00 00 21")
  test.equal({ tub.hue, other.hue }, { 1001, 0 })
  alice:use(dyes)
  alice:target(tub)
  dyes:move_to(alice.mobile.place)
  test.contains(alice:act("dye", "pick", { item = tub, hue = 33 }), "backpack first")
  test.equal(tub.hue, 1001)
end)

test.case("the buff bar follows buffs and other states, over a login too", function()
  local alice = test.player()
  local me = alice.mobile
  local function added(icon, seconds, text)
    return ("DF 00 %02X "):format(52 + 2 * #text) .. serial(me) .. icon .. " 00 01 00 00 00 00 " .. icon
      .. (" 00 01 00 00 00 00 00 %02X 00 00 00 00 0F EA 1B"):format(seconds) .. (" 00"):rep(8) .. " 00 01 00 00 09 00 "
      .. text:gsub(".", function(c) return ("%02X 00 "):format(c:byte()) end) .. "00 00 00 01 00 00"
  end
  buffs.apply(me, "night_sight", 30)
  test.equal(alice:packets(), { added("03 ED", 30, "Night sight") })
  alice:log_out()
  alice:log_in()
  test.equal(alice:panel("buffs").buffs[1].name, "night_sight")
  alice:packets()
  buffs.remove(me, "night_sight")
  test.equal(alice:packets(), { "DF 00 0F " .. serial(me) .. "03 ED 00 00 00 00 00 00" })

  buff_bar.describe("secret", { hidden = true })
  buffs.apply(me, "secret", 9)
  buffs.apply(me, "hex", 2, { strength = -1 })
  alice:packets()
  buff_bar.show(me, "curse", 5)
  test.equal(alice:packets(), { added("04 13", 5, "Curse\nHex") })
  test.advance(6)
  test.equal(alice:panel("buffs"), nil)

  alice:packets()
  poison.apply(me)
  test.equal(alice:packets(), { added("04 0E", 0, "Poisoned") })
  poison.cure(me)
  test.equal(alice:packets(), { "DF 00 0F " .. serial(me) .. "04 0E 00 00 00 00 00 00" })
end)

test.case("bandaging and a criminal's time are on the buff bar", function()
  local alice, notoriety = test.player(), require("lib.combat.notoriety")
  require("lib.bandages").begin(alice.mobile, 3)
  test.equal(alice:panel("buffs").buffs[1].name, "bandaging")
  notoriety.crime(alice.mobile, "theft")
  test.advance(4)
  alice:log_out()
  alice:log_in()
  local shown = alice:panel("buffs").buffs
  test.equal({ #shown, shown[1].name, shown[1].seconds }, { 1, "criminal", settings.get("crime.criminal_seconds") - 4 })
  notoriety.pardon(alice.mobile)
  test.equal(alice:panel("buffs"), nil)
end)

test.case("stats rise and fall as their locks say", function()
  local alice = test.player()
  local me = alice.mobile
  me.strength, me.dexterity, me.intelligence = 50, 11, 39
  alice:inject("BF 00 07 00 1A 02 02")
  alice:inject("BF 00 07 00 1A 09 09")
  skills.raise_stat(me, "strength")
  test.equal(me.strength, 50, "at the cap")
  alice:inject("BF 00 07 00 1A 01 01")
  for _, stat in ipairs { "intelligence", "dexterity", "strength", "strength" } do
    skills.raise_stat(me, stat)
  end
  test.equal({ me.strength, me.dexterity, me.intelligence, me.stat_cap }, { 51, 10, 39, 100 })
  me.stat_cap = 101
  alice:log_out()
  alice:packets()
  alice:log_in()
  skills.raise_stat(me, "strength")
  test.equal({ me.strength, me.stat_cap }, { 52, 101 }, "a cap of their own lasts, and counts")
  test.equal(alice:packets(0xBF), { "BF 00 0C 00 19 02 " .. serial(me) .. "00 06" })
end, { settings = { ["stats.total_cap"] = 100 } })

test.case("only its master renames a creature", function()
  local alice, bob = test.player(), test.player()
  local pet = mobile.spawn("dire_wolf", alice.mobile.place)
  ai.set_master(pet, alice.mobile)
  local function rename(player, name)
    return player:inject(uo.packet(0x75):u32(pet.id):text(name, 30).hex)
  end
  rename(alice, " Zoé ")
  test.contains(rename(alice, "<b>x"), "A name is")
  test.contains(rename(bob, "Mine"), "cannot rename")
  local named = "98 00 25 " .. serial(pet) .. "5A 6F E9" .. (" 00"):rep(27)
  test.equal({ pet.name, alice:packets(), bob:packets() }, { "Zoé", { named, named }, { named } })
  alice:menu(pet, "Rename")
  alice:reply("Old Tom")
  test.equal(pet.name, "Old Tom")
end)

test.case("the arrow lasts until a right click, and shows only on its map", function()
  local alice = test.player()
  local shown, gone, dismissed = "BA 01 01 02 00 03 00 00 00 01", "BA 00 00 00 00 00 00 00 00 01", 0
  events.on("arrow_dismissed", function() dismissed = dismissed + 1 end)
  arrow.point(alice.mobile, { x = 1, y = 1, map = 3 })
  test.equal(alice:panel("arrow"), nil)
  alice:packets()
  arrow.point(alice.mobile, { x = 258, y = 3 })
  alice:inject("BF 00 06 00 07 00")
  test.equal(alice:packets(), { shown })
  alice:log_out()
  alice:log_in()
  alice:inject("BF 00 06 00 07 01")
  test.equal({ alice:packets(0xBA), dismissed }, { { shown, gone }, 1 })
end)

test.case("a region has a season of its own, which a ghost sees when it lives again", function()
  local alice = test.player()
  local me, home = alice.mobile, alice.mobile.place
  test.advance(0.2)
  local area = { { x1 = 130, y1 = 180, x2 = 132, y2 = 182 } }
  region.add { id = "frost", map = 0, area = area, params = { season = "winter" } }
  local function go(place)
    me:move_to(place)
    test.advance(0.2)
    return alice:packets(0xBC)
  end
  test.equal(go { x = 131, y = 181 }, { "BC 03 FF" })
  test.equal(go(home), { "BC 01 FF" })
  me.dead = true
  test.equal(go { x = 131, y = 181 }, {})
  death.resurrect(me)
  test.advance(0.2)
  test.equal(alice:packets(0xBC), { "BC 03 FF" })
end)

test.case("the trade window's gold field moves coins, and takes back acceptance", function()
  local alice, bob = test.player(), test.player()
  alice:lift(alice.mobile:give("apple"))
  alice:drop(bob.mobile)
  test.advance(1.5)
  local box, theirs = alice.mobile:wearing("trade"), bob.mobile:wearing("trade")
  local function offer(amount)
    local said = alice:inject(uo.packet(0x6F):u8(3):u32(box.id):u32(amount):u32(0).hex)
    test.advance(0.2)
    return said
  end
  bob:accept_trade()
  bob:packets()
  offer(80)
  test.equal(bob:packets(), {
    "6F 00 10 04 " .. serial(theirs) .. "00 00 00 64 00 00 00 00",
    "6F 00 10 03 " .. serial(theirs) .. "00 00 00 50 00 00 00 00",
  })
  test.equal(bob.mobile.trade_accepted, false)
  test.contains(offer(4000000000), "not have that much")
  offer(30)
  test.equal(alice:panel("trade_gold"), { box = box.id, own = 30, other = 0, balance = 100 })
  test.advance(1.5)
  alice:accept_trade()
  bob:accept_trade()
  offer(5)
  test.equal({ alice.mobile:count("gold"), bob.mobile:count("gold") }, { 70, 130 })
end)

test.case("the macros open a spellbook, bow, salute and bandage", function()
  local alice = test.player()
  local me = alice.mobile
  test.contains(alice:inject("12 00 05 43 01"), "no such school")
  alice:inject("12 00 05 43 00")
  test.advance(0.2)
  test.between(#alice.spellbook, 1, 64)
  alice:inject("12 00 08 C7 62 6F 77 00")
  alice:act("macros", "salute")
  test.equal({ alice:saw(me.name .. " bow"), alice:saw(me.name .. " salute") }, { true, true })

  test.contains(alice:act("macros", "bandage_self"), "no bandages")
  local bandages = me:give("bandage", 3)
  me.hits = 1
  alice:inject("BF 00 0D 00 2C " .. serial(bandages) .. serial(me))
  test.advance(0.2)
  test.equal({ alice:heard("begin to bind"), alice:heard("Bandage whom"), alice.targeting }, { true, false, false })
  test.advance(10)
  me.hits = 1
  alice:act("macros", "bandage_self")
  test.advance(10)
  test.equal(me:count("bandage"), 1)
  events.on("item_use", function() return false end)
  me.hits = 1
  alice:act("macros", "bandage_self")
  test.advance(10)
  test.equal(me:count("bandage"), 1, "a rule against using it holds")
end)
