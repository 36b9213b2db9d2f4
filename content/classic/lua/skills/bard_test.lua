local bard = require("lib.skills.bard")
local combat = require("lib.combat")
local fighter = require("lib.fighting.fighter")
local skills = require("lib.skills")

local QUICK = { settings = { ["classic.skill_delay"] = 0 } }

local function minstrel(id)
  local player = test.player { at = region.location("arena").place }
  skills.set(player.mobile, "musicianship", 100)
  skills.set(player.mobile, id, 100)
  player.mobile.max_hits = 1000
  player.mobile.hits = 1000
  return player, player.mobile, player.mobile:give("lute")
end

local function play(player, id, ...)
  local lines = player:use_skill(skills.info(id).number)
  for _, what in ipairs { ... } do
    lines = player:target(what)
  end
  return lines
end

test.case("an instrument sounds as it is played, and wears out", function()
  local alice, me, lute = minstrel("peacemaking")
  test.contains(alice:use(lute), "fine tune")
  assert(alice:saw("sound 0x4C"))
  skills.set(me, "musicianship", 0)
  test.contains(play(alice, "musicianship"), "badly")
  assert(skills.get(me, "musicianship") > 0)
  lute:set_param("tunes", 1)
  test.contains(play(alice, "peacemaking", me), "last tune")
  test.contains(play(alice, "peacemaking"), "need an instrument")
end, QUICK)

test.case("a creature's difficulty comes of its pools, skills and powers", function()
  local beast = mobile.spawn("rat", terrain.start())
  beast.max_hits, beast.max_stamina, beast.max_mana = 100, 60, 30
  local learned = skills.total(beast) / 10
  test.equal(bard.difficulty(beast), 25 + learned)
  beast:set_param("breath", "fire")
  beast:set_param("venom", 2)
  test.equal(bard.difficulty(beast), 39 + learned)
end)

test.case("peacemaking holds a creature until it is hurt, or lulls all", function()
  local alice, me = minstrel("peacemaking")
  local orc = mobile.spawn("orc", me.place)
  test.advance(2)
  test.equal(ai.target(orc), me)
  test.contains(play(alice, "peacemaking", orc), "calms")
  test.advance(5)
  test.equal(ai.target(orc), nil)
  combat.damage(orc, 10, me, "fire")
  test.advance(0.3)
  test.equal(ai.target(orc), me)
  for _ = 1, 20 do
    play(alice, "peacemaking", me)
    if alice:heard("stops the fighting") then break end
  end
  test.advance(0.3)
  test.equal(ai.target(orc), nil)
  test.advance(5)
  test.equal(ai.target(orc), me)
  orc:set_param("bard_immune", true)
  test.contains(play(alice, "peacemaking", orc), "no hold")
end, QUICK)

test.case("provocation starts a fight, but not with the innocent, and a failure draws it on the bard", function()
  local alice, me = minstrel("provocation")
  local a, b = mobile.spawn("boar", me.place), mobile.spawn("boar", me.place)
  test.contains(play(alice, "provocation", a, mobile.spawn("road_warden", me.place)), "no hold")
  test.contains(play(alice, "provocation", a, b), "starts a fight")
  test.advance(0.3)
  test.equal({ ai.target(a), ai.target(b) }, { b, a })
  skills.set(me, "provocation", 0)
  local bear = mobile.spawn("boar", me.place)
  bear.max_hits = 900
  test.contains(play(alice, "provocation", bear, a), "beyond your music")
  test.advance(0.3)
  test.equal(ai.target(bear), me)
end, QUICK)

test.case("discordance takes a fifth of a creature's prowess while the bard stays", function()
  local alice, me = minstrel("discordance")
  local boar = mobile.spawn("boar", me.place)
  local attack, scale = fighter.of(boar).attack, fighter.of(boar).scale
  play(alice, "discordance", boar)
  test.advance(20)
  test.equal({ fighter.of(boar).attack, fighter.of(boar).scale }, { attack * 0.8, scale * 0.8 })
  me:move_to(terrain.start())
  test.advance(16)
  test.equal({ fighter.of(boar).attack, fighter.of(boar).scale }, { attack, scale })
end, QUICK)
