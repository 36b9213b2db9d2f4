-- Books, boards, maps and profiles, as bytes in both directions.

local board = require("lib.board")
local book = require("lib.book")
local chart = require("lib.chart")
local lines = require("lib.lines")
local mute = require("lib.mute")

local function serial(thing)
  return (("%08X"):format(thing.id):gsub("..", "%0 "))
end

local function page(thing, number, ...)
  local packet = uo.packet(0x66):u32(thing.id):u16(1):u16(number):u16(8)
  for i = 1, 8 do
    packet:utf8(select(i, ...) or "")
  end
  return packet:u8(0).hex
end

local function post(thing, reply_to, subject, text)
  return uo.packet(0x71):u8(5):u32(thing.id):u32(reply_to):u8(lines.length(subject) + 1):utf8(subject)
    :u8(1):u8((#text + 1) % 256):utf8(text).hex
end

test.case("text is measured, cut and wrapped by characters", function()
  test.equal({ lines.length("héé"), lines.cut("héé!", 2), lines.cut("abc", 0) }, { 3, "hé", "" })
  test.equal(lines.wrap("one two three\n\néééééééé x", 7), { "one two", "three", "", "ééééééé", "é x" })
end)

test.case("a book is written in by its carrier, from either client", function()
  local alice, bob = test.player(), test.player()
  local diary = alice.mobile:give("book")
  diary:set_param("pages", 2)
  alice:use(diary)
  test.equal(alice:packets(), {
    "D4 00 11 " .. serial(diary) .. "01 01 00 02 00 01 00 00 01 00",
    "66 00 11 " .. serial(diary) .. "00 02 00 01 00 00 00 02 00 00",
  })
  alice:inject(uo.packet(0xD4):u32(diary.id):zeros(4):u16(5):utf8("Café", 5):u16(2):utf8("Al", 2).hex)
  alice:inject(page(diary, 2, "a line that only ClassicUO fits", "", "é"))
  alice:inject("66 00 0D " .. serial(diary) .. "00 01 00 01 FF FF")
  test.contains(alice:inject(page(diary, 3, "x")), "no such page")
  local written = { title = "Café", author = "Al", pages = { {}, { "a line that only ClassicUO fits", "", "é" } } }
  test.equal(book.read(diary), written)
  test.contains(alice:tooltip(diary), '"Café" by Al')

  local whole = { book = diary, title = "T", author = "A", paragraphs = { ("word "):rep(99) } }
  test.contains(alice:act("book", "write", whole), "too long for the book's 2 pages")
  test.equal(book.read(diary), written)
  whole.paragraphs = { "a line that only ClassicUO fits", "and a new one that is wrapped" }
  alice:act("book", "write", whole)
  local kept = { "a line that only ClassicUO fits", "and a new one that is", "wrapped" }
  test.equal(alice:panel("book").pages[1], kept)

  diary:move_to(bob.mobile.place)
  bob:use(diary)
  test.contains(bob:packets(0xD4)[1], "01 00 00 02 00 02 54 00 00 02 41 00")
  test.contains(bob:inject(page(diary, 1, "mine")), "cannot write")
  test.contains(bob:inject(page(bob.mobile:wearing("shirt"), 1, "mine")), "cannot write")
  test.equal(book.read(diary).pages[1], kept)
end)

test.case("the fullest book fits in packets", function()
  local alice = test.player()
  local tome, pages = alice.mobile:give("book"), {}
  tome:set_param("pages", 500)
  for i = 1, 64 do
    pages[i] = lines.split((("語"):rep(80) .. "\n"):rep(7) .. ("語"):rep(80))
  end
  book.write(tome, { title = "", author = "", pages = pages })
  alice:use(tome)
  test.equal(#alice:packets(0x66), 4)
end)

test.case("a board takes posts and replies, and gives them up to their posters and staff", function()
  test.set_time("2026-03-01T19:59:00Z")
  local alice, bob, gm = test.player { name = "Zoé" }, test.player(), test.player { role = "gm" }
  local wall = item.spawn("bulletin_board", alice.mobile.place)
  wall.name = "News"
  local opened = "71 00 26 00 " .. serial(wall) .. "4E 65 77 73" .. (" 00"):rep(26)
  alice:use(wall)
  test.equal(alice:packets(), { opened })
  alice:inject(post(wall, 0, "Thé", "Hi"))
  local time = "11 32 30 32 36 2D 30 33 2D 30 31 20 31 39 3A 35 39 00"
  test.equal(alice:packets(), {
    opened, "71 00 2E 01 " .. serial(wall) .. "00 00 00 01 00 00 00 00 05 5A 6F C3 A9 00 05 54 68 C3 A9 00 " .. time,
  })
  bob:inject("71 00 0C 03 " .. serial(wall) .. "00 00 00 01")
  test.equal(bob:packets(), {
    "71 00 33 02 " .. serial(wall) .. "00 00 00 01 04 5A 6F E9 00 05 54 68 C3 A9 00 " .. time
      .. " 00 00 00 00 00 01 03 48 69 00",
  })
  bob:inject(post(wall, 0, "Other", ("long "):rep(99)))
  bob:act("board", "post", { board = wall, subject = "RE: Thé", text = "Yes", reply_to = 1 })
  local posts = board.posts(wall)
  test.equal({ posts[2].subject, #posts[3].text }, { "RE: Thé", 495 })
  test.contains(bob:inject(post(wall, 0, "Third", "x")), "Remove one first")
  test.contains(alice:inject(post(wall, 0, " ", "x")), "needs a subject")
  test.contains(bob:inject("71 00 0C 06 " .. serial(wall) .. "00 00 00 01"), "not your post")
  alice:inject("71 00 0C 06 " .. serial(wall) .. "00 00 00 01")
  test.contains(bob:act("board", "read", { board = wall, id = 1 }), "taken down")
  gm:menu(wall, "Remove a post")
  gm:choose("Other")
  test.equal(#board.posts(wall), 1)
  for i = 1, 3 do
    board.post(wall, { poster = "Crier", subject = "Notice " .. i, text = "" })
  end
  test.equal({ #board.posts(wall), board.posts(wall)[1].subject }, { 3, "Notice 1" })
  mute.set(alice.mobile.account, 60)
  test.contains(alice:inject(post(wall, 0, "Hey", "x")), "muted")
  bob:walk("south", 5)
  test.contains(bob:inject(post(wall, 0, "Far", "x")), "cannot reach")
end, { settings = { ["boards.posts_each"] = 2, ["boards.max_posts"] = 3 } })

test.case("a map keeps its pins in tiles, and leads to the first", function()
  local alice = test.player()
  local map = alice.mobile:give("map")
  chart.set_area(map, { map = 0, left = -50, top = 100, right = 100, bottom = 200 })
  local clear = "56 " .. serial(map) .. "05 00 00 00 00 00"
  alice:use(map)
  local opened = "F5 " .. serial(map) .. "13 9D 00 00 00 64 00 64 00 C8 01 2C 01 2C 00 00"
  test.equal(alice:packets(), { opened, clear })
  test.contains(alice:panel("map").sketch, "~")
  test.contains(alice:panel("map").sketch, ".")
  local pin = "56 " .. serial(map) .. "01 00 00 96 00 1E"
  alice:inject(pin)
  test.equal({ chart.pins(map), alice:packets() }, { { { x = 50, y = 110 } }, { clear, pin } })
  alice:menu(map, "Head for")
  test.equal(alice:packets(), { "BA 01 00 32 00 6E 00 00 00 01" })
  map:set_param("read_only", true)
  test.contains(alice:inject(clear), "cannot change")
  test.equal(alice:packets(), { clear, pin })
  map:set_param("read_only", nil)
  alice:inject(clear)
  test.equal(chart.pins(map), {})

  local blank = alice.mobile:give("map")
  alice:use(blank)
  test.equal(chart.area(blank).left, alice.mobile.x - 100)
end)

test.case("a profile is written by its owner and read by others", function()
  local alice, bob = test.player { name = "Al" }, test.player()
  local function write(text)
    return uo.packet(0xB8):u8(1):u32(alice.mobile.id):u16(1):u16(lines.length(text)):utf16(text).hex
  end
  test.contains(alice:inject(write("é<b>!")), "cut off")
  bob:inject(write("fake"))
  bob:inject("B8 00 08 00 " .. serial(alice.mobile))
  test.equal(bob:packets(), {
    "B8 00 24 " .. serial(alice.mobile) .. "41 6C 00 00 4C 00 65 00 76 00 65 00 6C 00 20 00 31 00 00"
      .. " 00 E9 00 3C 00 62 00 3E 00 00",
  })
  test.equal(bob.mobile.vars.profile, nil)
  alice.mobile.hidden = true
  bob:inject("B8 00 08 00 " .. serial(alice.mobile))
  test.equal(bob:packets(), {})
end, { settings = { ["profiles.max_length"] = 4 } })

test.case("the isle has a board by the bank and a book in the inn", function()
  local alice = test.player { at = { x = 146, y = 175 } }
  alice:use(item.each("bulletin_board")())
  test.equal(alice:panel("board").name, "the town's board")
  alice.mobile:move_to { x = 122, y = 170 }
  alice:use(item.each("book")())
  test.equal({ alice:panel("book").pages[1][1], alice:panel("book").writable }, { "Welcome to the isle.", false })
end)
