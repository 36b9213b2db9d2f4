-- The items that are part of a boat: its tiller man, hold and planks. They sail and turn with it.

local boats = require("lib.boats")
local compass = require("lib.boats.compass")
local locks = require("lib.locks")

local HAIL = 18 -- the tiller man hears whoever has him in view

local fittings = {}

-- Graphics by the way that the boat faces, and for a plank by the side that it is on.
local TILLER_MAN = { [0] = 0x3E4E, [2] = 0x3E55, [4] = 0x3E4B, [6] = 0x3E50 }
local HOLD = { [0] = 0x3EAE, [2] = 0x3E65, [4] = 0x3EB9, [6] = 0x3E93 }
local SHUT = { [0] = 0x3E8A, [2] = 0x3EB2, [4] = 0x3E85, [6] = 0x3EB1 }
local OPEN = { [0] = 0x3E89, [2] = 0x3ED4, [4] = 0x3E84, [6] = 0x3ED5 }

data.declare_params("item", {
  hold_stones = "integer: how much a boat's hold takes",
  fittings = { { template = "item", x = "integer", y = "integer", north_x = "integer?" } },
})

---Where the fittings belong now: where a design marks them, or for a client's multi where its params say.
---@param boat Item
---@return { template: string, x: integer, y: integer, z: integer, map: integer }[]
local function places(boat)
  local found, facing = {}, boat.vars.facing
  for _, place in ipairs(assert(boat.footprint).fixtures) do
    found[#found + 1] = place.template ~= "" and place or nil
  end
  for _, at in ipairs(boat:param("fittings") or {}) do
    local x = facing == 0 and at.north_x or at.x
    local place = compass.step(compass.step(boat, facing, -at.y), facing + 2, x)
    found[#found + 1] = { template = at.template, x = place.x, y = place.y, z = place.z, map = place.map }
  end
  return found
end

---The direction in which a plank leads off its boat.
---@param boat Item
---@param plank Item
---@return integer
function fittings.outward(boat, plank)
  return (boat.vars.facing + plank.vars.side) % 8
end

---Runs a plank out, or draws it in.
---@param boat Item
---@param plank Item
---@param open boolean
function fittings.set_open(boat, plank, open)
  plank.vars.open = open or nil
  plank.graphic = (open and OPEN or SHUT)[fittings.outward(boat, plank)]
end

---Gives the fittings the graphics and the places for the way that the boat now faces.
---@param boat Item
function fittings.arrange(boat)
  local vars = boat.vars
  vars.facing = compass.NUMBERS[assert(boat.footprint).facing]
  vars.tiller_man.graphic, vars.hold.graphic = TILLER_MAN[vars.facing], HOLD[vars.facing]
  for _, plank in ipairs(vars.planks) do
    fittings.set_open(boat, plank, plank.vars.open == true)
  end
  for i, place in ipairs(places(boat)) do
    local thing = vars.fittings[i]
    if thing and not thing.deleted and thing.template.id == place.template and thing:distance(place) > 0 then
      thing:move_to { x = place.x, y = place.y, z = place.z, map = place.map }
    end
  end
end

---Makes the fittings of a new boat, which faces north.
---@param boat Item
function fittings.make(boat)
  local vars, all, planks = boat.vars, {}, {}
  vars.facing = 0
  for i, place in ipairs(places(boat)) do
    local thing = assert(item.spawn(place.template, { x = place.x, y = place.y, z = place.z, map = place.map }))
    local script = thing.template.script_id
    all[i], thing.vars.kept_by = thing, boat
    if script == "boats.tiller_man" then
      vars.tiller_man = thing
    elseif script == "boats.hold" then
      vars.hold = thing
      thing:set_param("max_weight", boat:param("hold_stones") or 400)
    elseif script == "boats.plank" then
      planks[#planks + 1], thing.vars.side = thing, thing.x < boat.x and 6 or 2
    end
  end
  assert(vars.tiller_man and vars.hold and planks[1], boat.template.id
    .. " needs a tiller_man, a boat_hold and a plank: draw them as fixtures, or give it the param fittings")
  vars.fittings, vars.planks = all, planks
  fittings.arrange(boat)
end

---Locks or unlocks every plank.
---@param boat Item
---@param locked boolean
function fittings.lock_planks(boat, locked)
  for _, plank in ipairs(boat.vars.planks) do
    locks.set(plank, locked)
  end
end

---Makes every old key useless, and gives a player a new one. The planks are then locked, and the hold is not.
---@param boat Item
---@param player Mobile
function fittings.change_locks(boat, player)
  local key = player:give("boat_key")
  local name = locks.cut(boat, key)
  key.name = "a key to " .. boats.name(boat)
  boat.vars.hold.vars.lock = name
  for _, plank in ipairs(boat.vars.planks) do
    plank.vars.lock = name
  end
  locks.set(boat.vars.hold, false)
  fittings.lock_planks(boat, true)
end

---The boat in this world that a key, or a copy of it, opens.
---@param key Item
---@return Item?
function fittings.boat_of_key(key)
  local name = locks.opened_by(key)
  local id = name and tonumber(name:match(":(%d+):%d+$"))
  local boat = id and item.get(id --[[@as integer]]) or nil
  return boat and boats.is(boat) and locks.name(boat.vars.hold) == name and boat or nil
end

---@param e ItemAccessEvent
events.on("item_access", function(e)
  local boat = e.outermost.vars.kept_by and boats.of(e.outermost)
  if not boat then
    return
  end
  local player, thing, aboard = e.player, e.item, boats.at(e.player) == boat
  if e.outermost == boat.vars.hold then
    if e.allowed and not aboard then
      if e.action ~= "touch" then
        player:tell("You must be aboard to use the hold.")
      end
      return false
    end
  elseif e.action == "use" or e.action == "touch" then
    local above = { x = thing.x, y = thing.y, z = thing.z + 10, map = thing.map }
    local range = thing == boat.vars.tiller_man and HAIL or pack.setting("plank_range")
    e.allowed = e.allowed or aboard or player:distance(thing) <= range and player:sees(above)
  end
end, { id = "boats.access" })

return fittings
