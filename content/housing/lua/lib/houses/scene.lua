-- What the tests of houses share. They run on the isle's building land.
-- luacheck: read globals test

local houses = require("lib.houses")

local scene = {}

---A place, by its offset from the middle of the site. A cottage there has its door at 0, 3 and its porch at 0, 4.
---@param dx integer
---@param dy integer
---@param z integer?
---@return Place
function scene.at(dx, dy, z)
  return { x = 99 + dx, y = 199 + dy, z = z or 0, map = 0 }
end

---Someone in the street in front of the cottage.
---@param name string
---@return TestPlayer
function scene.visitor(name)
  return test.player { name = name, at = scene.at(0, 5) }
end

---Alice builds a cottage, and steps inside.
---@return TestPlayer alice, Item house
function scene.cottage()
  local alice = scene.visitor("Alice")
  alice:use(alice.mobile:give("reed_cottage_deed"))
  test.contains(alice:target(scene.at(0, 0)), "The house is yours.")
  alice.mobile:move_to(scene.at(0, 0))
  return alice, assert(houses.at(alice.mobile))
end

---Picks an entry of the sign's menu, and then whom or what it is for.
---@param player TestPlayer
---@param house Item
---@param label string
---@param target Place?
---@return string[]
function scene.sign(player, house, label, target)
  player:use(house.vars.sign)
  local lines = player:choose(label)
  return target and player:target(target) or lines
end

---A chest of 500 gold that is locked down.
---@param owner TestPlayer
---@return Item chest, Item gold
function scene.treasure(owner)
  local chest = item.spawn("chest", scene.at(-1, -1))
  test.contains(owner:menu(chest, "Lock down"), "It is secure.")
  return chest, item.spawn("gold", chest, 500)
end

---@param container Item
function scene.fill(container)
  local filler = item.spawn("key", container)
  while container:has_room_for { filler } and #container.contents < 125 do
    item.spawn("key", container):set_param("weight", 0)
  end
end

---How many of a template there are in the whole world.
---@param template string
---@return integer
function scene.total(template)
  local sum = 0
  for each in item.each(template) do
    sum = sum + each.amount
  end
  return sum
end

return scene
