-- Doors that stand side by side move together, and each kind has its sounds.

local doors = require("lib.doors")
local locks = require("lib.locks")

local WOODEN = { 0xEA, 0xF1 }

data.declare_params("item", {
  door_sounds = "integer[]: a door's sounds as it opens and as it shuts",
  single = "boolean: a door does not move with the one beside it",
})

---@param door Item
---@return boolean
local function is_scenery(door)
  local placed = door.placed
  return placed and placed.type == "decoration" or door:param("door_sounds") ~= nil
end

---@param door Item
---@return Place
local function doorway_of(door)
  return door.vars.doorway and doors.doorway(door) or door.place
end

---@param door Item
---@return Item[]
local function other_leaves(door)
  local here, found = doorway_of(door), {}
  for _, other in ipairs(door:param("single") and {} or item.near(here, 2)) do
    if other.template.id == door.template.id and not other.inert and not other:param("single") then
      local there = doorway_of(other)
      local beside = there.z == here.z and math.abs(there.x - here.x) + math.abs(there.y - here.y) == 1
      found[#found + 1] = beside and other or nil
    end
  end
  return found
end

---@param e DoorMovedEvent
events.on("door_moved", function(e)
  if not is_scenery(e.door) then
    return
  end
  local sounds = e.door:param("door_sounds") or WOODEN
  e.door:sound(sounds[e.open and 1 or 2] or sounds[1] or WOODEN[1])
  for _, other in ipairs(other_leaves(e.door)) do
    if not e.open and other.vars.doorway then
      doors.shut(other)
    elseif e.open and not other.vars.doorway
      and (not locks.is_locked(other) or e.player and locks.has_key(e.player, other)) then
      doors.open(other, e.player)
    end
  end
end, { id = "scenery.doors" })
