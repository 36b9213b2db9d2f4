-- A house's doors, sign and keys.

local houses = require("lib.houses")
local locks = require("lib.locks")

local doors = {}

-- The first graphic of each way to hang a wooden door.
local GRAPHICS = { westcw = 0x06A5, eastccw = 0x06A7, southcw = 0x06AD, northccw = 0x06AF }

data.declare_params("item", {
  front_door = "boolean: a house's door that has its lock",
  sign = { x = "integer", y = "integer", z = "integer" },
  doors = { { x = "integer", y = "integer", z = "integer", facing = "string", front = "boolean?" } },
})

---Makes the doors and the sign: where a design marks them, or for a client's multi where its params say.
---@param house Item
function doors.hang(house)
  local made = {}
  ---@param template string
  ---@param at { x: integer, y: integer, z: integer }
  ---@return Item
  local function add(template, at)
    made[#made + 1] = item.spawn(template, { x = at.x, y = at.y, z = at.z, map = house.map })
    return made[#made]
  end
  local function from_centre(at)
    return { x = house.x + at.x, y = house.y + at.y, z = house.z + at.z }
  end
  for _, place in ipairs(assert(house.footprint).fixtures) do
    if place.template ~= "" then
      add(place.template, place)
    end
  end
  for _, at in ipairs(house:param("doors") or {}) do
    local door = add(at.front and "house_door" or "house_inner_door", from_centre(at))
    door.graphic = GRAPHICS[at.facing:lower()] or door.graphic
    door:set_param("facing", at.facing)
  end
  if house:param("sign") then
    add("house_sign", from_centre(house:param("sign")))
  end
  local vars = house.vars
  for _, thing in ipairs(made) do
    thing.vars.kept_by = house
    if thing.template.script_id == "housing.sign" then
      vars.sign = thing
    elseif thing:param("front_door") then
      vars.door_dx = vars.door_dx or thing.x - house.x
    end
  end
  vars.fittings, vars.door_dx = made, vars.door_dx or 0
  assert(vars.sign, house.template.id .. " has no sign: draw fixture:house_sign, or give it the param sign")
end

---Opens a house to the public, or locks its front doors.
---@param house Item
---@param public boolean
function doors.set_public(house, public)
  house.vars.public = public or nil
  for _, door in ipairs(house.vars.fittings) do
    if not door.deleted and door:param("front_door") then
      door.vars.lock = house.vars.key_name
      locks.set(door, not public)
    end
  end
end

---Makes every old key useless, and gives a player a new one.
---@param house Item
---@param player Mobile
function doors.change_locks(house, player)
  house.vars.key_name = locks.cut(house, player:give("house_key"))
  doors.set_public(house, house.vars.public == true)
end

local carries_key = locks.has_key

---Whether a player is behind a front door, which faces south or, in a north-south wall, east.
---@param who Mobile
---@param door Item
---@param house Item
---@return boolean
local function is_behind(who, door, house)
  local sideways = door.graphic >= GRAPHICS.southcw
  return who.is_player and houses.at(who) == house and (sideways and who.x < door.x or not sideways and who.y < door.y)
end

-- The household needs no key, and nobody is locked in.
---@diagnostic disable-next-line: duplicate-set-field
function locks.has_key(who, thing)
  local house = thing:param("front_door") and houses.of(thing)
  if house and houses.allows(house, who, "friend") or house and is_behind(who, thing, house) then
    return true
  end
  return (not house or houses.allows(house, who, "anyone")) and carries_key(who, thing)
end

-- No pick or spell works on a front door.
---@param e ItemAccessEvent
events.on("item_access", function(e)
  local house = e.action == "touch" and e.item:param("front_door") and houses.of(e.item)
  return not house or houses.allows(house, e.player, "friend") or carries_key(e.player, e.item)
end, { id = "housing.front_door" })

return doors
