local combat = require("lib.combat")
local diplomacy = require("guilds:lib.diplomacy")
local guilds = require("guilds:lib.guilds")
local notoriety = require("lib.combat.notoriety")

local WILDS = { x = 210, y = 202 }

local function leader(name)
  local p = test.player { name = name, at = WILDS }
  local guild = guilds.found(p.mobile, name .. "'s", name:upper())
  p:say(".guild")
  return p, guild
end

local function agree(what, a, b)
  test.equal({ diplomacy.propose(a, b, what) or "", diplomacy.propose(b, a, what) or "" }, { "", "" })
end

local function corpse_of(victim, killer)
  local corpse
  events.on("died", function(e) corpse = e.corpse end)
  combat.damage(victim.mobile, 10000, killer.mobile)
  return corpse
end

test.case("a war needs both guilds, through the window", function()
  local ann = leader("Ann")
  local bob = leader("Bob")
  local stranger = test.player()
  for _, label in ipairs { "Other guilds", "Bob's", "Propose war" } do
    ann:answer(label)
  end
  test.equal(bob.mobile:notoriety_to(ann.mobile), "innocent")
  test.contains(bob.dialog.text, "awaits your answer")
  for _, label in ipairs { "Other guilds", "they propose war", "Accept war" } do
    bob:answer(label)
  end
  test.equal({ bob.mobile:notoriety_to(ann.mobile), bob.mobile:notoriety_to(stranger.mobile) }, { "enemy", "innocent" })
end)

test.case("killing and looting an enemy is lawful and is counted, but a stranger may do neither", function()
  local ann, oak = leader("Ann")
  local bob, ash = leader("Bob")
  local comrade, stranger = test.player(), test.player()
  guilds.add(oak, comrade.mobile)
  agree("war", oak, ash)
  local corpse = corpse_of(bob, ann)
  test.equal({ ann.mobile.notoriety, ann.mobile.vars.murders, oak.wars[ash.id] }, { "innocent", nil, 1 })
  test.equal({ notoriety.robbed(corpse, comrade.mobile), notoriety.robbed(corpse, stranger.mobile) },
    { nil, bob.mobile })
end)

test.case("leaving or surrendering in a fight does not make the enemy's next blow a crime", function()
  local ann, oak = leader("Ann")
  local bob, ash = leader("Bob")
  local deserter, far = test.player { at = WILDS }, test.player()
  guilds.add(ash, deserter.mobile)
  guilds.add(ash, far.mobile)
  agree("war", oak, ash)
  guilds.remove(ash, deserter.mobile.id)
  test.contains(bob:act("guild", "surrender", { id = oak.id }), "surrenders")
  local function colours()
    return { deserter.mobile:notoriety_to(ann.mobile), bob.mobile:notoriety_to(ann.mobile),
      far.mobile:notoriety_to(ann.mobile) }
  end
  test.equal(colours(), { "enemy", "enemy", "innocent" })
  test.advance(6)
  test.equal(colours(), { "innocent", "innocent", "innocent" })
end, { settings = { ["guilds.last_blows_seconds"] = 5 } })

test.case("peace is agreed, an offer can be turned down, and only a warlord speaks for a guild", function()
  local _, oak = leader("Ann")
  local bob, ash = leader("Bob")
  local member = test.player()
  guilds.add(ash, member.mobile, guilds.EMISSARY)
  member:say(".guild")
  diplomacy.propose(oak, ash, "war")
  test.contains(member:act("guild", "propose", { id = oak.id, what = "war" }), "takes the rank of Warlord")
  bob:act("guild", "decline", { id = oak.id })
  bob:act("guild", "propose", { id = oak.id, what = "war" })
  test.equal(diplomacy.between(oak, ash), "peace")
  diplomacy.propose(oak, ash, "war")
  agree("peace", oak, ash)
  test.equal({ team.relation(oak.team, ash.team), next(oak.offers), next(ash.offers) }, { "neutral" })
end)

test.case("allies share a colour and a chat, and an alliance of one ends", function()
  local ann, oak = leader("Ann")
  local bob, ash = leader("Bob")
  local cat, elm = leader("Cat")
  agree("alliance", oak, ash)
  agree("alliance", elm, ash)
  ann:say(".a To arms")
  assert(cat:heard("[Alliance] Ann: To arms"))
  test.equal({ cat.mobile:notoriety_to(ann.mobile), diplomacy.propose(oak, elm, "war") },
    { "ally", "They are your allies." })
  bob:act("guild", "leave_alliance")
  test.equal({ bob.mobile:notoriety_to(ann.mobile), cat.mobile:notoriety_to(ann.mobile) }, { "innocent", "ally" })
  guilds.disband(elm)
  test.equal({ oak.alliance, next(guilds.book("alliances")) }, {})
end)

test.case("enemies cannot end up in one alliance, even by an offer made before the war", function()
  local _, oak = leader("Ann")
  local _, ash = leader("Bob")
  local _, elm = leader("Cat")
  agree("alliance", oak, ash)
  diplomacy.propose(ash, elm, "alliance")
  agree("war", oak, elm)
  test.contains(diplomacy.propose(elm, ash, "alliance"), "are at war")
end)

test.case("a guild that ends takes its wars and offers along, and windows on it go back to the roster", function()
  local ann, oak = leader("Ann")
  local _, ash = leader("Bob")
  local _, elm = leader("Cat")
  local id, team_name = ash.id, ash.team
  agree("war", oak, ash)
  diplomacy.propose(ash, elm, "war")
  ann:act("guild", "show", { page = "other", id = id })
  guilds.disband(ash)
  test.equal({ team.related(team_name), next(oak.wars), next(elm.offers) }, { {} })
  test.contains(ann:act("guild", "surrender", { id = id }), "no more")
  test.equal(ann:panel("guild").page, "roster")
end)

for _, allowed in ipairs { true, false } do
  test.case("a blow between members is a crime only if they may not fight: " .. tostring(allowed), function()
    local ann, oak = leader("Ann")
    local bob = test.player { at = WILDS }
    guilds.add(oak, bob.mobile)
    local corpse = corpse_of(bob, ann)
    test.equal({ ann.mobile.notoriety == "innocent", notoriety.robbed(corpse, ann.mobile) == nil },
      { allowed, allowed })
  end, { settings = { ["guilds.members_may_fight"] = allowed } })
end
