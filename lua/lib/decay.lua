-- How long litter lasts.

local SECONDS = settings.get("decay.seconds")

local decay = {}

---How long something lasts once a player has dropped it on the ground. Its param decay_seconds comes first,
---then that of a region which it lies in, and then the setting. 0 is for ever.
---@param thing Item
---@param player Mobile who dropped it
---@return number? seconds nil if it stays
function decay.seconds(thing, player) -- luacheck: no unused args
  local seconds = tonumber(thing:param("decay_seconds"))
  for _, area in ipairs(region.at(thing)) do
    seconds = seconds or tonumber(area.params.decay_seconds)
  end
  seconds = seconds or SECONDS
  return seconds > 0 and seconds or nil
end

return decay
