local houses = require("lib.houses")
local placement = require("lib.houses.placement")
local scene = require("lib.houses.scene")

test.case("an architect sells a deed for gold in the backpack and the bank, or takes none", function()
  local alice = test.player { at = region.location("architect") }
  test.advance(1)
  local bank = alice.mobile:wearing("bank") or alice.mobile:wear("bank_box")
  local savings = item.spawn("gold", bank, 11999 - alice.mobile:count("gold"))
  alice:say("deeds")
  test.equal(#alice.shop.wares, 8)
  test.contains(alice:deal { reed_cottage_deed = 1 }, "you have 11999")
  savings.amount = savings.amount + 6
  alice:say("deeds")
  test.contains(alice:deal { reed_cottage_deed = 1 }, "You pay 12000 gold.")
  test.equal({ alice.mobile:count("reed_cottage_deed"), alice.mobile:count("gold"), savings.amount }, { 1, 0, 5 })
end)

test.case("a refused site says why, changes nothing and asks again", function()
  local alice = scene.visitor("Alice")
  local deed = alice.mobile:give("reed_cottage_deed")
  item.spawn("dagger", { x = 103, y = 212 })
  item.spawn("placed_teleporter", { x = 96, y = 211 }).hidden = true
  alice:use(deed)
  for _, case in ipairs {
    { 99, 204, 98, 206, "A tree, a rock or a building is in the way, at 97, 206." },
    { 99, 199, 99, 199, "You are standing in the way." },
    { 99, 204, 103, 212, "Something lies in the way" },
    { 99, 204, 96, 211, "No house may be built there." },
    { 99, 199, 99, 191, "a road" },
    { 99, 199, 106, 200, "No house may be built in the town." },
    { 193, 190, 194, 196, "water" },
  } do
    alice.mobile:move_to { x = case[1], y = case[2] }
    local why = select(2, placement.place(alice.mobile, deed, { x = case[3], y = case[4], z = 0, map = 0 }))
    test.contains(why, case[5])
  end
  alice.mobile:move_to(scene.at(0, 0))
  test.contains(alice:target(scene.at(0, 0)), "You are standing in the way. Try another place.")
  assert(alice.targeting and not deed.deleted)
  test.equal({ scene.total("reed_cottage"), scene.total("house_key"), scene.total("house_door") }, { 0, 0, 0 })
  test.equal(houses.owned_by(alice.mobile.account), {})
end)

test.case("one deed builds one house, an account has one, and two builders cannot share a site", function()
  local alice, bob = scene.visitor("Alice"), scene.visitor("Bob")
  local hers, his = alice.mobile:give("reed_cottage_deed"), bob.mobile:give("reed_cottage_deed")
  alice:use(hers)
  bob:use(his)
  alice:target(scene.at(0, 0))
  test.contains(bob:target(scene.at(0, 0)), "too close to another house")
  test.equal({ hers.deleted, his.deleted, alice.mobile:count("house_key") }, { true, false, 1 })
  his:move_to(alice.mobile.backpack)
  bob:target(scene.at(3, 13))
  test.contains(alice:use(his), "as many houses as it may")
  test.equal(scene.total("reed_cottage"), 1)
end)

test.case("someone who hides on the site is neither given away nor walled in", function()
  local thief, sleeper = test.player { at = scene.at(1, 1) }, test.player { at = scene.at(-1, 1) }
  thief.mobile.concealed = true
  sleeper:log_out()
  test.advance(1)
  assert(multi.fits("reed_cottage", scene.at(0, 0)))
  scene.cottage()
  sleeper:log_in()
  assert(thief.mobile.concealed and not houses.at(thief.mobile) and not houses.at(sleeper.mobile))
end)

test.case("every design can be entered, and climbed to its top floor", function()
  local alice = test.player()
  for id, case in pairs {
    reed_cottage = { 0 }, timber_lodge = { 0 }, fieldstone_croft = { 0 }, merchants_shop = { 0 },
    townhouse = { 20, { "west", 3 }, { "north", 6 } },
    manor = { 20, { "west", 5 }, { "north", 5 } },
    watchtower = { 40, { "west", 2 }, { "north", 5 }, { "east", 2 }, { "south", 5 }, { "east", 2 }, { "north", 5 } },
  } do
    local house = placement.build(id, { x = 100, y = 212, z = 0, map = 0 }, alice.mobile)
    alice.mobile:move_to(assert(houses.street(house), id))
    alice:walk("north", 1)
    for _, door in ipairs(house.vars.fittings) do
      if door:param("front_door") then
        alice:use(door)
      end
    end
    test.equal(alice:walk("north", 2), 2, id)
    for i = 2, #case do
      test.equal(alice:walk(case[i][1], case[i][2]), case[i][2], id .. ", leg " .. i)
    end
    test.equal({ alice.mobile.z, houses.at(alice.mobile) }, { case[1], house }, id)
    house:delete()
    test.equal({ alice.mobile.z, scene.total("house_door"), scene.total("house_sign") }, { 0, 0, 0 }, id)
  end
end)
