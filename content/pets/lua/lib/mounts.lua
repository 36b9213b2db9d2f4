-- Riding. The animal is stowed, and the rider wears an item on the mount layer, which clients draw as that animal.

local followers = require("pets:lib.followers")

local RANGE = 2

local mounts = {
  ---The mount graphics of bodies that one template shares, so that a grey horse stays grey under its rider.
  ---@type table<integer, integer>
  GRAPHICS = { [0xE2] = 0x3EA0, [0xE4] = 0x3EA1, [0xCC] = 0x3EA2 },
  ---The bodies that can sit on an animal.
  ---@type table<integer, boolean>
  RIDERS = { [0x190] = true, [0x191] = true, [0x25D] = true, [0x25E] = true, [0x3DB] = true },
}

events.define("mount")

---The animal that a player rides, or nil.
---@param player Mobile
---@return Mobile?
function mounts.of(player)
  local creature = player.vars.mount
  return creature and not creature.deleted and creature.stowed and creature or nil
end

---Why a player cannot ride an animal now, or nil if they can.
---@param player Mobile
---@param creature Mobile
---@return string?
function mounts.obstacle(player, creature)
  if not creature:param("mount") or creature.dead then
    return "That cannot be ridden."
  elseif not followers.serves(creature, player) then
    return ai.master(creature) and "That is not your animal." or "You must tame it before you can ride it."
  elseif player.dead or not mounts.RIDERS[player.body] then
    return "You cannot ride in that form."
  elseif player:wearing("mount") then
    return "You are already riding."
  elseif not player:reaches(creature, RANGE) then
    return "You are too far away to mount."
  elseif creature.poisoned or creature.frozen then
    return "The animal is too unwell to carry you."
  end
end

---Puts a player on their animal, or tells them why not.
---@param player Mobile
---@param creature Mobile
---@return boolean mounted
function mounts.mount(player, creature)
  local why = mounts.obstacle(player, creature)
  if why then
    player:tell(why)
  end
  if why or not events.emit("mount", { player = player, creature = creature }) then
    return false
  end
  local seat = player:wear("mount")
  seat.graphic = mounts.GRAPHICS[creature.body] or creature:param("mount")
  seat.hue, seat.name = creature.hue, creature.name
  ai.calm(creature)
  ai.order(creature, { kind = "follow" })
  creature:stow()
  player.vars.mount = creature
  return true
end

---Takes a player off their animal, which appears where they stand. If the rules of travel keep it from there, it
---comes back at their next login, or with `willing` they stay on it and are told why.
---@param player Mobile
---@param willing boolean?
---@return boolean dismounted
function mounts.dismount(player, willing)
  local creature, seat = mounts.of(player), player:wearing("mount")
  if creature then
    local placed, why = creature:move_to(player.place, "dismount")
    if not placed and willing then
      player:tell(why or "You cannot dismount here.")
      return false
    end
    creature.vars.left_with_master = not placed or nil
    creature.facing = player.facing
  end
  local was_riding = player.vars.mount ~= nil
  player.vars.mount = nil
  if seat and was_riding and seat.template.id == "mount" then
    seat:delete()
  end
  return was_riding
end

---Ends a ride that cannot go on: the rider has died, or a script has taken away the animal or the item.
---@param player Mobile
function mounts.check(player)
  if player.vars.mount and (player.dead or not mounts.of(player) or not player:wearing("mount")) then
    mounts.dismount(player)
  end
end

return mounts
