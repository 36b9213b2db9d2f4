-- What the tests of boats share. They run off the end of the isle's long pier.
-- luacheck: read globals test

local boats = require("lib.boats")

local scene = {
  PIER = { x = 141, y = 258, z = 1, map = 0 },
  SITE = { x = 141, y = 265, z = 0, map = 0 },
}

---Someone at the end of the pier.
---@param name string
---@return TestPlayer
function scene.visitor(name)
  return test.player { name = name, at = scene.PIER }
end

---Alice launches a skiff, which faces the pier with two tiles of water between them.
---@return TestPlayer alice, Item boat
function scene.afloat()
  local alice = scene.visitor("Alice")
  alice:use(alice.mobile:give("skiff_deed"))
  test.contains(alice:target(scene.SITE), "The boat is afloat")
  return alice, assert(boats.at(scene.SITE))
end

---The same, with Alice aboard and the anchor up.
---@return TestPlayer alice, Item boat
function scene.aboard()
  local alice, boat = scene.afloat()
  test.contains(alice:use(boat.vars.planks[1]), "You are aboard.")
  alice:say("raise anchor")
  return alice, boat
end

---A place on a skiff's deck, by its offset from the middle.
---@param boat Item
---@param dx integer
---@param dy integer
---@return Place
function scene.deck(boat, dx, dy)
  return { x = boat.x + dx, y = boat.y + dy, z = 1, map = 0 }
end

---The items of a template in the whole world.
---@param template string
---@return Item[]
function scene.all(template)
  local found = {}
  for each in item.each(template) do
    found[#found + 1] = each
  end
  return found
end

return scene
