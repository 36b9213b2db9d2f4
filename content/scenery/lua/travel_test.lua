local combat = require("lib.combat")
local moongates = require("lib.scenery.moongates")
local skills = require("lib.skills")

local function beside(who, dx, dy)
  return { x = who.x + dx, y = who.y + dy, z = who.z, map = who.map }
end

local function made(id, place, params)
  local thing = item.spawn(id, place)
  for name, value in pairs(params) do
    thing:set_param(name, value)
  end
  return thing
end

test.case("a keyword teleporter is unseen, and takes who says its words within range", function()
  local alice = test.player()
  local me = alice.mobile
  local home, far = me.place, beside(me, 4, 0)
  local pad = made("keyword_teleporter", beside(me, 0, -2), {
    to = far, substring = "om om om", range = 1, delay = "0:0:1", sound_id = "0x1FE", dest_effect = "true",
  })
  assert(pad.hidden)
  alice:say("om om om")
  test.advance(2)
  test.equal(me.place, home, "out of range")
  alice:walk("north", 2)
  alice:say("om om omelette")
  test.advance(2)
  test.equal(me.place, pad.place, "neither a step nor other words work")
  alice:say("Om, om, OM!")
  test.advance(0.5)
  test.equal(me.place, pad.place)
  test.advance(1)
  test.equal(me.place, far)
  assert(alice:saw("sound 0x1FE") and alice:saw("effect 0x3728"))
  pad.hidden = false -- as an edit of its decoration leaves it
  test.advance(6)
  assert(pad.hidden)
end)

test.case("skill teleporters, ropes and secret walls each have their condition", function()
  local alice = test.player()
  local me = alice.mobile
  local home, far = me.place, beside(me, 4, 0)
  local pad = made("skill_teleporter", beside(me, 0, -1), { to = far, skill = "Magery", required_fixed_point = 715 })
  skills.set(me, "magery", 71.4)
  alice:walk("north")
  assert(pad.hidden and alice:heard("more skill in magery") and me:distance(pad) == 0)
  alice:walk("south")
  skills.set(me, "magery", 71.5)
  alice:walk("north")
  test.equal(me.place, far)

  local rope = made("interaction_teleporter", beside(me, 1, 0), { to = { x = 1, y = 1, map = 4 } })
  test.contains(alice:use(rope), "leads nowhere")
  rope:set_param("to", home)
  alice:use(rope)
  test.equal(me.place, home)

  local wall = made("secret_wall", beside(me, 1, 0), { to = far, id = "1" })
  test.contains(alice:use(wall), "something holds it")
  alice:use(made("secret_switch", beside(me, -1, 0), { secret_wall = "1" }))
  alice:use(wall)
  test.equal(me.place, far)

  made("placed_teleporter", beside(me, -1, 0), { to = home, sound_id = 0x1FE })
  alice:walk("west")
  assert(me:distance(home) == 0 and alice:saw("sound 0x1FE"))
end)

test.case("public moongates stand at their stops, with a page for each facet", function()
  local alice = test.player()
  local me = alice.mobile
  local stops = {
    { id = "a", name = "Here", facet = "Old", at = beside(me, 0, -1), murderers = true },
    { id = "b", name = "Harbour", facet = "Old", at = beside(me, 4, 0), murderers = true },
    { id = "c", name = "Meadow", facet = "New", at = beside(me, 0, 3) },
  }
  moongates.stops = function() return stops end
  moongates.place()
  moongates.place()
  local function gates(stop) return item.near(stop.at, 0) end
  test.equal({ #gates(stops[1]), #gates(stops[2]), #gates(stops[3]) }, { 1, 1, 1 })
  alice:walk("north")
  test.equal({ alice.dialog.title, alice.dialog.options }, { "Where in Old?", { "Harbour", "New" } })
  alice:choose("New")
  alice:choose("Meadow")
  test.equal(me.place, stops[3].at)

  alice:use(gates(stops[3])[1])
  alice:walk("north", 2)
  test.contains(alice:choose("Here"), "too far")
  me:move_to(stops[1].at)
  me.notoriety = "murderer"
  alice:use(gates(stops[1])[1])
  test.equal(alice.dialog.options, { "Harbour" })
  alice:answer()
  combat.crime(me, "theft")
  me.notoriety = "criminal"
  test.contains(alice:use(gates(stops[1])[1]), "criminal")

  local gone = table.remove(stops)
  moongates.place()
  test.equal(#gates(gone), 0)
end)

test.case("a pouch marks a rune with the place that its decoration names", function()
  local alice = test.player()
  local me = alice.mobile
  local key = ("%d %d %d"):format(me.x + 1, me.y, me.z)
  local pouch = made("mark_container", beside(me, 1, 0), { extra_columns = { [key] = "(100, 99, -70)" } })
  local rune = me:give("recall_rune")
  alice:use(pouch)
  assert(alice:lift(rune) and alice:drop(pouch))
  test.equal(rune:param("mark").place, { x = 100, y = 99, z = -70, map = me.map })
end)

test.case("a serpent pillar carries a boat and its crew to other waters", function()
  local alice = test.player()
  local me, sea = alice.mobile, { x = 141, y = 275, z = 0, map = 0 }
  local boat = require("boats:lib.boats.launching").build("skiff", sea, me)
  made("serpent_pillar", beside(sea, 6, 0), { word = "doracron", dest_start = "(160, 277)", dest_end = "(162, 277)" })
  me:move_to(assert(require("boats:lib.boats.planks").deck(boat, boat.vars.planks[1])))
  alice:say("sueacron")
  test.equal(boat.x, 141)
  test.contains(alice:say("Doracron!"), "other waters")
  test.between(boat.x, 160, 162)
  test.equal(multi.at(me), boat)
end)
