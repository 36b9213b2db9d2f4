-- A double click on your animal mounts it, and one on yourself dismounts.

local followers = require("pets:lib.followers")
local mounts = require("pets:lib.mounts")

data.declare_params("mobile", { mount = "integer: the graphic of the item that its rider wears, such as 0x3E9F" })

---@param e MobileUseEvent
events.on("mobile_use", function(e)
  local player, target = e.player, e.target
  if target == player and player.vars.mount then
    mounts.dismount(player, true)
    return false
  elseif not target.is_player and target:param("mount") then
    mounts.mount(player, target)
    return false
  end
end, { id = "pets.ride", priority = 10 })

---@param e ContextMenuEvent
events.on("context_menu", function(e)
  local target = e.entity --[[@as Mobile]]
  if target == e.player and target.vars.mount then
    e:add("Dismount", function(player) mounts.dismount(player, true) end)
  elseif not target.is_item and target:param("mount") and followers.serves(target, e.player) and not target.dead then
    e:add("Ride", function(player) mounts.mount(player, target) end)
  end
end, { id = "pets.ride_menu", priority = 10 })

---@param e DiedEvent
events.on("died", function(e)
  if e.mobile.is_player then
    mounts.check(e.mobile)
  end
end, { id = "pets.rider_died" })

events.on("login", function(e) mounts.check(e.player) end, { id = "pets.rider_login" })
events.on("equipment_changed", function(e) mounts.check(e.player) end, { id = "pets.rider_equipment" })

-- A reload may have switched this pack on, and riders may have got down while it was off.
timer.after(0, function()
  for _, each in ipairs(session.all()) do
    mounts.check(each.player)
  end
end)

---No animal crosses to another world. On foot, it waits for its master as the other followers do.
---@param e DepartureEvent
events.on("departure", function(e)
  if mounts.dismount(e.player) then
    e.player:tell("Your mount cannot come along. It will wait for you in this world.")
  end
end, { id = "pets.rider_departure", priority = -900 })
