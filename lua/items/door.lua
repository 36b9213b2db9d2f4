-- An open door has swung off its tile. It keeps that tile in vars.doorway.

local SHUT = "door.shut"
local RETRY = 2 -- seconds, while someone stands in the doorway

---@param door Item
---@return boolean shut
local function shut(door)
  local doorway = door.vars.doorway
  for _, someone in ipairs(mobile.near(doorway, 0)) do
    if math.abs(someone.z - doorway.z) < 16 then
      return false
    end
  end
  door:move_to(doorway)
  door.graphic = door.template.graphic
  door.vars.doorway = nil
  timer.stop(SHUT, door)
  return true
end

---@param door Item
---@param delay number
local function shut_later(door, delay)
  timer.start { handler = SHUT, key = door, after = delay, args = { door } }
end

---@param door Item
timer.define(SHUT, function(door)
  if not door.deleted and door.vars.doorway and not shut(door) then
    shut_later(door, RETRY)
  end
end)

---@param ctx ItemContext
function on_item_items_door_double_click(ctx)
  local door = ctx.item
  if not door.on_ground then
    ctx:reply("A door must stand on the ground to open.")
  elseif not door.vars.doorway then
    local template = door.template
    local params = template.params
    door.vars.doorway = door.place
    door:move_to { x = door.x + (params.swingX or 0), y = door.y + (params.swingY or 0), z = door.z, map = door.map }
    door.graphic = template.graphic + 1
    if params.closesAfter then
      shut_later(door, params.closesAfter)
    end
  elseif not shut(door) then
    ctx:reply("Someone is standing in the doorway.")
  end
end
