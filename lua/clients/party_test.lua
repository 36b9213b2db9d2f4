local party = require("lib.party")

local function packet(kind)
  return uo.packet(0xBF):u16(0x06):u8(kind)
end

local function party_packets(player)
  local found = {}
  for _, hex in ipairs(player:packets(0xBF)) do
    found[#found + 1] = hex:sub(10, 14) == "00 06" and hex or nil
  end
  return found
end

local function ended(player)
  return packet(2):u8(0):u32(player.mobile.id).hex
end

test.case("the Add button, /accept, chat and the kick button agree with .party", function()
  local alice, bob, carol = test.player { name = "Alice" }, test.player { name = "Bob" }, test.player { name = "Carol" }
  local a, b, c = alice.mobile.id, bob.mobile.id, carol.mobile.id
  alice:inject(packet(1):u32(0).hex)
  alice:target(bob.mobile)
  test.equal(party_packets(bob), { packet(7):u32(a).hex })
  bob:inject(packet(8):u32(a).hex)
  test.equal(bob.dialog, nil, "the question is withdrawn")
  test.equal(party_packets(bob), { packet(1):u8(2):u32(a):u32(b).hex })
  alice:command("party invite Carol")
  carol:answer("Accept")
  test.equal(party_packets(bob), { packet(1):u8(3):u32(a):u32(b):u32(c).hex })
  test.equal(bob:inject(packet(4):utf16("hello").hex), { "[Party] Bob: hello" })
  bob:inject(packet(3):u32(a):utf16("1 a secret").hex)
  assert(carol:heard("Bob: hello") and alice:heard("Bob whispers: a secret") and not carol:heard("secret"))
  test.contains(bob:inject(packet(2):u32(c).hex), "Only a party's leader")
  party_packets(carol)
  alice:inject(packet(2):u32(c).hex)
  test.equal(party_packets(bob), { packet(2):u8(2):u32(c):u32(a):u32(b).hex })
  test.equal(party_packets(carol), { ended(carol) })
  test.contains(bob:inject(packet(3):u32(c):utf16("psst").hex), "not in your party")
  test.contains(bob:inject(packet(2):u32(b).hex), "You leave the party.")
  test.equal(party_packets(bob), { ended(bob) })
end)

test.case("a client that accepts too late, or declines, is left in no party", function()
  local alice, bob = test.player { name = "Alice" }, test.player { name = "Bob" }
  alice:command("party invite Bob")
  bob:inject(packet(9):u32(alice.mobile.id).hex)
  assert(alice:heard("Bob declines"))
  party_packets(bob)
  test.contains(bob:inject(packet(8):u32(alice.mobile.id).hex), "no invitation")
  test.equal(party_packets(bob), { ended(bob) })
end)

test.case("mana and stamina are sent when they change, and when a member comes back into view", function()
  local alice, bob = test.player(), test.player()
  local function mana(percent) return { uo.packet(0xA2):u32(alice.mobile.id):u16(100):u16(percent).hex } end
  party.add(alice.mobile, bob.mobile)
  test.equal({ bob:packets(0xA2), #bob:packets(0xA3) }, { mana(100), 1 })
  alice.mobile:move_to { x = 206, y = 178 }
  test.advance(1)
  test.equal(bob:packets(0xA2), {})
  bob:inject("F0 00 04 00")
  test.equal(bob:packets(0xF0), { uo.packet(0xF0):u8(1):u32(alice.mobile.id):u16(206):u16(178):u8(0):u32(0).hex })
  alice.mobile:move_to(bob.mobile.place)
  test.advance(1)
  test.equal(bob:packets(0xA2), mana(100))
  alice.mobile.max_mana = 1000
  alice.mobile.mana = 495
  test.advance(1)
  test.equal(bob:packets(0xA2), mana(50))
end)

test.case("a client lists ten members at most, its own player among them", function()
  local alice, members = test.player(), {}
  for id = 1, 12 do
    members[id] = { id = id == 12 and alice.mobile.id or 1000 + id }
  end
  alice.mobile:panel("party", { members = members })
  local want = packet(1):u8(10)
  for id = 1, 9 do
    want:u32(1000 + id)
  end
  test.equal(party_packets(alice), { want:u32(alice.mobile.id).hex })
end)
