-- A moongate leads to the place in "to", or to a choice of the locations in "destinations". Each is a var or a param.
-- With "world" it leads to the world of that id: to "to", or else to where its new characters begin.

local travel = require("lib.travel")

local HUM = 0x1FE

data.declare_params("item", {
  to = "place|string: where it leads, or the id of a location",
  destinations = "string[]: the locations that a moongate offers",
  world = "string: the world that a moongate leads to",
})

---@param gate Item
---@param name string
---@return any
local function setting(gate, name)
  return gate.vars[name] or gate:param(name)
end

---@param player Mobile
---@param gate Item
---@return Place?
local function destination(player, gate)
  local to = setting(gate, "to")
  if type(to) == "string" then
    local location = region.location(to)
    to = location and location.place
  end
  if to then
    return { x = to.x, y = to.y, z = to.z, map = to.map or gate.map }
  end
  local options = {}
  for _, id in ipairs(setting(gate, "destinations") or {}) do
    local location = region.location(id)
    if location then
      options[#options + 1] = { label = location.name, value = location.place }
    end
  end
  if #options == 0 then
    player:tell("This gate leads nowhere.")
    return nil
  end
  return player:choose { id = "moongate", title = "Where to?", options = options }
end

---@param player Mobile
---@param gate Item
---@return boolean
local function stands_at(player, gate)
  if gate.deleted or not gate.on_ground or not player:reaches(gate.place, 1) then
    player:tell("You are too far from the gate.")
    return false
  end
  return true
end

---"gate_travel": a player is about to go through a moongate within this world. It can be cancelled.
---@class GateTravelEvent
---@field player Mobile
---@field gate Item
---@field to Place writable

events.define("gate_travel")

---"gate_travelled": a player has gone through a moongate within this world.
---@class GateTravelledEvent
---@field player Mobile
---@field gate Item

events.define("gate_travelled")

---@param player Mobile
---@param gate Item
---@param world_id string
local function cross(player, gate, world_id)
  local to = setting(gate, "to")
  local place = type(to) == "string" and { location = to } or to and { x = to.x, y = to.y, z = to.z, map = to.map }
  local result = cluster.transfer(player, world_id, place)
  if not result.ok and not player.deleted then
    player:tell(result.error)
  end
end

---@param ctx ItemContext
local function enter(ctx)
  local player, gate = ctx.player, ctx.item
  local world_id = setting(gate, "world")
  if world_id and world_id ~= cluster.world() then
    if stands_at(player, gate) then
      cross(player, gate, world_id)
    end
    return
  end
  local to = stands_at(player, gate) and destination(player, gate)
  local e = { player = player, gate = gate, to = to }
  if to and stands_at(player, gate) and events.emit("gate_travel", e) and travel.go(player, e.to, "gate") then
    player:sound(HUM)
    events.emit("gate_travelled", { player = player, gate = gate })
  end
end

on_item_items_moongate_step_on = enter
on_item_items_moongate_double_click = enter
