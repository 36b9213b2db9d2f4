local combat = require("lib.combat")

local function wake()
  local alice = test.player { at = region.location("champion_altar").place }
  events.on("attack", function() return false end)
  local altar = item.near(alice.mobile, 2)[1]
  alice:use(altar)
  alice:answer("Wake it")
  return alice, altar
end

local function horde(altar)
  local found = {}
  for _, who in ipairs(mobile.near(altar, 20)) do
    found[#found + 1] = who.vars.altar and who or nil
  end
  return found
end

test.case("kills bring each wave and then the champion, whose fall pays and lets the altar sleep", function()
  local alice, altar = wake()
  local me, run = alice.mobile, pack.vars().champions[tostring(altar.id)]
  for number, wave in ipairs(data.get("champion", "vermin").fields.waves) do
    test.advance(3)
    local creature = horde(altar)[1]
    test.contains(wave.creatures, creature.template.id)
    test.contains(alice:use(altar), ("Wave %d of 4: 0 of %d"):format(number, wave.kills))
    run.kills = wave.kills - 1
    combat.kill(creature, me)
  end
  test.advance(3)
  local king = horde(altar)[1]
  test.equal(king.template.id, "champion_of_vermin")
  combat.damage(king, 60000, me, "fire")
  local gold = 0
  for _, pile in ipairs(item.near(altar, 8)) do
    gold = gold + (pile.template.id == "gold" and pile.amount or 0)
  end
  test.equal({ gold, me:count("treasure_map_3") }, { 8000, 1 })
  test.contains(alice:use(altar), "sleeps for 30 minutes")
end)

test.case("a spawn that is left alone clears itself away, and can be woken again", function()
  local alice, altar = wake()
  test.advance(6)
  test.equal(#horde(altar), 2)
  alice.mobile:move_to(terrain.start())
  test.advance(6)
  test.equal(#horde(altar), 0)
  alice.mobile:move_to(region.location("champion_altar").place)
  alice:use(altar)
  test.contains(alice:answer("Wake it"), "wakes the altar")
end, { settings = { ["classic.champion_idle_seconds"] = 5 } })
