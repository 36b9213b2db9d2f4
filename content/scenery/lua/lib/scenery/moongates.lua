-- The public moongates: where they stand, and who may go where.

local logout = require("lib.logout")

---@class MoongateStop
---@field id string
---@field name string
---@field facet string the page of the menu that it is on
---@field at Place
---@field murderers boolean? they may go there

local moongates = {}

---The stops that lie on the shard's maps, in the packs' order.
---@return MoongateStop[]
function moongates.stops()
  local found = {}
  for _, entry in ipairs(data.list("moongate_stop")) do
    local stop = entry.fields
    stop.id, stop.at.map = entry.id, stop.at.map or 0
    local map = terrain.map(stop.at.map)
    if map and stop.at.x < map.width and stop.at.y < map.height then
      stop.at = terrain.standing(stop.at) or stop.at -- the ground differs between versions of the maps
      found[#found + 1] = stop
    end
  end
  return found
end

---Why a player may not use a public moongate now, or nil if they may.
---@param player Mobile
---@return string?
function moongates.refusal(player)
  if player.notoriety == "criminal" then
    return "The gate does not open for a criminal."
  elseif logout.in_a_fight(player) then
    return "The gate does not open for someone in a fight."
  end
end

---Whether a stop is on a player's menu.
---@param player Mobile
---@param stop MoongateStop
---@return boolean
function moongates.offers(player, stop)
  return stop.murderers or player.notoriety ~= "murderer"
end

---Puts a gate at each stop that has none, and takes away those of stops that are gone.
function moongates.place()
  local before, now = pack.vars().moongates or {}, {}
  for _, stop in ipairs(moongates.stops()) do
    local gate = before[stop.id]
    if not gate or gate.deleted then
      gate = item.spawn("public_moongate", stop.at)
    elseif gate:distance(stop.at) > 0 then
      gate:move_to(stop.at)
    end
    now[stop.id] = gate
  end
  for id, gate in pairs(before) do
    if not now[id] and not gate.deleted then
      gate:delete()
    end
  end
  if next(before) or next(now) then
    pack.vars().moongates = now
  end
end

return moongates
