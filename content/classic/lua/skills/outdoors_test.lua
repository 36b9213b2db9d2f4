local skills = require("lib.skills")

local QUICK = { settings = { ["classic.skill_delay"] = 0, ["classic.camp_seconds"] = 2 } }

local function ranger(id)
  local player = test.player { at = region.location("arena").place }
  skills.set(player.mobile, id, 100)
  return player, player.mobile
end

test.case("tracking keeps the arrow on its quarry until the trail is lost", function()
  local alice, me = ranger("tracking")
  local bob = test.player { name = "Bob", at = { x = me.x, y = me.y + 30 } }
  alice:use_skill(skills.info("tracking").number)
  alice:choose("Players")
  test.equal(alice.dialog.options, { "Bob, 30 tiles" })
  alice:choose("Bob")
  bob.mobile:move_to { x = me.x + 1, y = me.y + 20 }
  test.advance(1)
  test.equal({ alice:panel("arrow").x, alice:panel("arrow").y }, { me.x + 1, me.y + 20 })
  bob:log_out()
  test.advance(1)
  test.equal(alice:panel("arrow"), nil)
  assert(alice:heard("lost the trail"))
end, QUICK)

test.case("a crook sends a wild animal to a place", function()
  local alice, me = ranger("herding")
  local hind, crook = mobile.spawn("hind", me.place), me:give("shepherds_crook")
  alice:use(crook)
  test.contains(alice:target(me), "Only wild animals")
  alice:use(crook)
  alice:target(hind)
  local pen = terrain.standing { x = me.x + 5, y = me.y }
  test.contains(alice:target(pen), "goes where you point")
  test.advance(6)
  assert(hind:distance(pen) <= 1)
end, QUICK)

test.case("kindling makes a camp, where a bedroll speeds recovery until one moves", function()
  local alice, me = ranger("camping")
  local bedroll = me:give("bedroll")
  events.on("regenerate", function() return false end)
  test.contains(alice:use(bedroll), "need a campfire")
  test.contains(alice:use(me:give("kindling")), "light a fire")
  test.contains(alice:use(bedroll), "not yet secure")
  test.advance(2)
  me.hits = 10
  alice:use(bedroll)
  test.advance(4.1)
  test.equal(me.hits, 14)
  alice:walk("north")
  test.advance(4)
  test.equal(me.hits, 14)
end, QUICK)
