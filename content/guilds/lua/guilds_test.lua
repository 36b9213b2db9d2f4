local guilds = require("guilds:lib.guilds")
local members = require("guilds:lib.members")

local function at_registrar(name, gold)
  local p = test.player { name = name }
  p.mobile:take("gold", p.mobile:count("gold"))
  item.spawn("gold", p.mobile:wear("bank_box"), gold)
  return p, mobile.spawn("guild_registrar", p.mobile.place)
end

local function guild_of(...)
  local players = { test.player { name = "Ann" } }
  local guild = guilds.found(players[1].mobile, "Oak Wardens", "OAK")
  for i, rank in ipairs { ... } do
    players[i + 1] = test.player()
    guilds.add(guild, players[i + 1].mobile, rank)
  end
  for _, p in ipairs(players) do
    p:say(".guild")
  end
  return guild, unpack(players)
end

local function gold(p)
  return p.mobile:count("gold") + require("lib.bank").balance(p.mobile:wearing("bank"))
end

test.case("the isle's registrar founds a guild, for gold from the backpack and the bank", function()
  local ann, registrar = at_registrar("Ann", 12400)
  ann.mobile:give("gold", 60)
  ann:use(registrar)
  test.advance(0.1)
  test.contains(ann:answer("Found", { name = " Oak   Wardens ", tag = "OAK" }), "You have founded Oak Wardens.")
  test.equal({ gold(ann), ann.mobile.suffix, ann:panel("guild").title }, { 10, "[OAK]", "Oak Wardens [OAK]" })
  test.advance(1)
  assert(mobile.each("isle_registrar")(), "the isle has no registrar")
end)

test.case("a founding that is refused costs nothing, and asks again", function()
  guilds.found(test.player().mobile, "Les Élus", "ÉLU")
  local ann, registrar = at_registrar("Ann", 12449)
  ann:menu(registrar, "Found a guild")
  for _, case in ipairs {
    { "les élus", "NEW", "Another guild has that name" }, { "New", "élu", "Another guild has that tag" },
    { "...", "NEW", "needs a name" }, { "New", "A]", "brackets" }, { "New", "NEW", "You do not have 12450 gold" },
  } do
    ann:answer("Found", { name = case[1], tag = case[2] })
    test.contains(ann.dialog.text, case[3])
  end
  test.equal({ gold(ann), #guilds.all() }, { 12449, 1 })
end)

test.case("of two who want one name at once, one pays", function()
  local ann, bob = at_registrar("Ann", 20000), at_registrar("Bob", 20000)
  ann:say("guild")
  bob:say("I want a guild.")
  ann:answer("Found", { name = "Oak", tag = "OAK" })
  bob:answer("Found", { name = "Oak", tag = "ASH" })
  test.equal({ gold(ann), gold(bob), #guilds.all() }, { 7550, 20000, 1 })
end)

test.case("an invited player joins, and the two see each other in green", function()
  local _, ann = guild_of()
  local bob, stranger = test.player { name = "Bob" }, test.player()
  ann:act("guild", "invite")
  ann:target(bob.mobile)
  test.contains(bob.dialog.text, "may fight and loot each other")
  test.contains(ann:menu(bob.mobile, "Invite to Guild"), "has an invitation to answer")
  bob:answer("Join")
  test.equal({ bob.mobile:notoriety_to(ann.mobile), bob.mobile:notoriety_to(stranger.mobile) }, { "ally", "innocent" })
  test.equal(ann:panel("guild").rows[2].text, "Bob, Recruit (online)")
end)

test.case("an invitation lapses with time, with the host's rank, and when the guild is full", function()
  local guild, ann, emissary = guild_of(guilds.EMISSARY)
  local bob, cat = test.player(), test.player()
  ann:menu(bob.mobile, "Invite to Guild")
  test.advance(11)
  test.equal(bob.dialog, nil)
  emissary:menu(bob.mobile, "Invite to Guild")
  members.set_rank(ann.mobile, emissary.mobile.id, guilds.MEMBER)
  test.contains(bob:answer("Join"), "no longer open")
  ann:menu(bob.mobile, "Invite to Guild")
  ann:menu(cat.mobile, "Invite to Guild")
  cat:answer("Join")
  test.contains(bob:answer("Join"), "no longer open")
  test.equal(#guilds.roster(guild), 3)
end, { settings = { ["guilds.invitation_seconds"] = 10, ["guilds.most_members"] = 3 } })

test.case("a rank has power only over those below it", function()
  local guild, ann, emissary, recruit = guild_of(guilds.EMISSARY, guilds.RECRUIT)
  local id = recruit.mobile.id
  test.contains(recruit:act("guild", "dismiss", { id = emissary.mobile.id }), "takes the rank of Emissary")
  test.contains(emissary:act("guild", "dismiss", { id = ann.mobile.id }), "lower rank")
  test.contains(emissary:act("guild", "rank", { id = id, rank = guilds.EMISSARY }), "below your own")
  test.contains(ann:act("guild", "rank", { id = id, rank = 9 }), "below your own")
  test.contains(emissary:act("guild", "edit", { name = "Mine", tag = "ME", charter = "" }), "takes the rank of Leader")
  emissary:act("guild", "rank", { id = id, rank = guilds.MEMBER })
  test.equal(guild.members[id].rank, guilds.MEMBER)
  emissary:act("guild", "dismiss", { id = id })
  test.equal({ recruit.mobile.suffix, recruit.mobile.teams, recruit:panel("guild") }, { "", {} })
  assert(recruit:heard("has dismissed you"))
end)

test.case("titles and a new tag show after the names of all members, online or not", function()
  local _, ann, bob = guild_of(guilds.MEMBER)
  bob:log_out()
  test.contains(ann:act("guild", "title", { id = bob.mobile.id, title = "x] [ASH" }), "brackets")
  ann:act("guild", "title", { id = bob.mobile.id, title = "Cook" })
  ann:act("guild", "edit", { name = "Oak Wardens", tag = "ДУБЫ", charter = "We guard trees." })
  test.equal({ ann.mobile.suffix, bob.mobile.suffix }, { "[ДУБЫ]", "[Cook, ДУБЫ]" })
  test.equal(ann:panel("guild").rows[1], "We guard trees.")
end)

test.case("the lead is given away, inherited, or taken from one who stays away", function()
  local guild, ann, bob, cat = guild_of(guilds.MEMBER, guilds.MEMBER)
  ann:act("guild", "rank", { id = bob.mobile.id, rank = guilds.LEADER })
  ann:answer("Give it up")
  bob:act("guild", "resign")
  bob:answer("Leave")
  test.equal(guilds.roster(guild)[1].name, "Ann")
  ann:log_out()
  test.contains(cat:act("guild", "take_lead"), "cannot take")
  test.set_time("2000-03-01T00:00:00Z")
  cat:act("guild", "take_lead")
  test.equal({ guild.members[cat.mobile.id].rank, guild.members[ann.mobile.id].rank }, { guilds.LEADER, guilds.MEMBER })
end)

test.case("a guild ends with its last member, by its leader's word or by staff's, and frees its name", function()
  local _, ann, bob = guild_of(guilds.MEMBER)
  ann:act("guild", "disband")
  ann:answer("Disband")
  test.equal({ guilds.of(bob.mobile), bob.mobile.suffix, guilds.find("oak") }, { nil, "" })
  guilds.found(bob.mobile, "Oak Wardens", "OAK")
  test.contains(test.player { role = "gm" }:say(".disband oak"), "is no more")
  guilds.remove(guilds.found(bob.mobile, "Ash", "ASH"), bob.mobile.id)
  test.equal(guilds.all(), {})
end)

test.case("guild chat reaches members alone, by command and from a client's own channel", function()
  local _, ann, bob = guild_of(guilds.MEMBER)
  local stranger = test.player()
  ann:say(".g Meet at the bank")
  ann:inject(uo.packet(0xAD):u8(13):zeros(8):utf16("Bring arrows").hex)
  assert(bob:heard("[Guild] Ann: Meet at the bank") and bob:heard("[Guild] Ann: Bring arrows"))
  assert(not stranger:heard("Ann"))
  test.contains(ann:say(".a Hello"), "no alliance")
  test.contains(stranger:say(".g Hello"), "not in a guild")
end)

test.case("the world map shows members, but not hidden ones", function()
  local _, ann, bob, cat = guild_of(guilds.MEMBER, guilds.MEMBER)
  cat.mobile.concealed = true
  ann:inject(uo.packet(0xF0):u8(1):u8(1).hex)
  local b = bob.mobile
  test.equal(ann:packets(0xF0), { uo.packet(0xF0):u8(2):u8(1):u32(b.id):u16(b.x):u16(b.y):u8(0):u8(100):u32(0).hex })
end)

test.case("a member who is dismissed while in another world loses the tag on their return", function()
  local guild, ann, bob = guild_of(guilds.MEMBER)
  local get, id = mobile.get, bob.mobile.id
  bob:log_out()
  mobile.get = function(wanted) return wanted ~= id and get(wanted) or nil end -- luacheck: ignore
  ann:act("guild", "dismiss", { id = id })
  mobile.get = get -- luacheck: ignore
  test.equal({ #guilds.roster(guild), bob.mobile.suffix }, { 1, "[OAK]" })
  bob:log_in()
  test.equal({ bob.mobile.teams, bob.mobile.suffix }, { {}, "" })
end)
