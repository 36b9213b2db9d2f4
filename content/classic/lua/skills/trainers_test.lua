local skills = require("lib.skills")

test.case("the isle has a trainer for every skill, where a player can stand", function()
  test.advance(1)
  local taught = {}
  for who in mobile.each() do
    for _, id in ipairs(who:param("teaches") or {}) do
      taught[skills.info(id).id] = assert(terrain.standing(who.place), who.name)
    end
  end
  for _, id in ipairs(skills.names()) do
    assert(taught[id], id)
  end
end)

test.case("a trainer teaches what is paid for, up to its limit and the cap", function()
  local alice = test.player()
  local me, thief = alice.mobile, mobile.spawn("thief_trainer", alice.mobile.place)
  alice:say("train")
  test.contains(alice:choose("Hiding: 33.3 points for 333 gold"), "You pay 100 gold, and your Hiding rises by 10.")
  alice:say("train")
  test.contains(alice:choose("Hiding"), "no gold")
  me:give("gold", 1000)
  alice:say("train")
  alice:choose("Hiding")
  test.equal({ skills.get(me, "hiding"), me:count("gold") }, { 33.3, 767 })
  alice:say("train")
  alice:choose("Stealth: 6.7 points")
  test.equal(skills.total(me), 160)
  test.contains(alice:menu(thief, "Train"), "can teach you nothing")
end, { settings = { ["skills.total_cap"] = 160 } })
