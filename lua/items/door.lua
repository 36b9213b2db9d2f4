local doors = require("lib.doors")
local locks = require("lib.locks")

data.declare_params("item", {
  closesAfter = "number: seconds until an open door shuts",
  facing = "string: how a door swings, such as WestCW",
  swingX = "integer: tiles east that a door moves as it opens",
  swingY = "integer: tiles south that a door moves as it opens",
  swingZ = "integer: how far a door rises in place of swinging, as a portcullis does",
  slides = "boolean: a door opens without leaving its tile",
})

---@param ctx ItemContext
function on_item_items_door_double_click(ctx)
  local door = ctx.item
  if not door.on_ground then
    ctx:refuse("A door must stand on the ground to open.")
  elseif not door.vars.doorway and locks.is_locked(door) and not locks.has_key(ctx.player, door) then
    ctx:refuse("That is locked.")
  elseif not door.vars.doorway then
    doors.open(door, ctx.player)
  elseif not doors.shut(door) then
    ctx:refuse("Someone is standing in the doorway.")
  end
end
