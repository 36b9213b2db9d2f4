-- Forges, looms and the other places that work is done at.

local graphics = require("lib.crafting.graphics")

local RANGE = settings.get("crafting.station_range")

local stations = {
  by_id = {}, ---@type table<string, { name: string, matches: fun(graphic: integer): boolean }>
}

data.declare("station", { name = "string", objects = "any[]" })
data.declare_params("item", { station = "string: the id of the station that it serves as, whatever its graphic" })

for _, entry in ipairs(data.list("station")) do
  stations.by_id[entry.id] = { name = entry.fields.name, matches = graphics.read(entry, "objects") }
end

---Whether a player stands near one station of a kind.
---@param player Mobile
---@param id string
---@return boolean
function stations.near(player, id)
  for _, thing in ipairs(item.near(player, RANGE)) do
    if not thing.movable and thing:param("station") == id and player:reaches(thing, RANGE) then
      return true
    end
  end
  return graphics.near(player, player, RANGE, stations.by_id[id].matches)
end

---Whether a player stands near all of some stations. If not, they are told which is missing.
---@param player Mobile
---@param ids string[]
---@return boolean
function stations.serve(player, ids)
  for _, id in ipairs(ids) do
    if not stations.near(player, id) then
      player:tell(("You must stand near %s."):format(stations.by_id[id].name))
      return false
    end
  end
  return true
end

return stations
