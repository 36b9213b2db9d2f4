-- What the teleporters of every kind share: where they lead, whom they take, and what is seen and heard.

local skills = require("lib.skills")
local catalog = require("lib.skills.catalog")
local travel = require("lib.travel")

local PUFF = 0x3728

local teleporters = {}

data.declare_params("item", {
  required = "number: the points of its skill that a teleporter asks for",
  required_fixed_point = "integer: the same, in tenths",
  message_string = "string: what a teleporter tells those who lack the skill",
  delay = "string: how long a teleporter takes, in seconds or as 0:0:1",
  sound_id = "integer: a teleporter's sound",
  source_effect = "boolean: a teleporter shows a puff where the traveller was",
  dest_effect = "boolean: and where they arrive",
})

---Reads "90" or "0:1:30" as seconds.
---@param text string?
---@return number
function teleporters.seconds(text)
  local seconds = 0
  for part in (text or ""):gmatch("[%d.]+") do
    seconds = seconds * 60 + (tonumber(part) or 0)
  end
  return seconds
end

---Why a teleporter will not take a player, or nil if it will.
---@param thing Item
---@param player Mobile
---@return string?
function teleporters.refusal(thing, player)
  local named, needed = thing:param("skill"), thing:param("required") or (thing:param("required_fixed_point") or 0) / 10
  local skill = named and catalog.by_id[(named:gsub("(%l)(%u)", "%1_%2"):lower())]
  if named and (skill and skills.get(player, skill.id) or 0) < needed then
    return thing:param("message_string") or ("Only those with more skill in %s may pass."):format(named:lower())
  end
end

---Shows and sounds a journey as the teleporter's params ask.
---@param thing Item
---@param from Place
---@param to Place
function teleporters.flourish(thing, from, to)
  if thing:param("source_effect") then
    effect.at(from, PUFF)
  end
  if thing:param("dest_effect") then
    effect.at(to, PUFF)
  end
  if (thing:param("sound_id") or 0) > 0 then
    effect.sound(to, thing:param("sound_id"))
  end
end

---Takes a player to where a teleporter leads, unless they have gone by the end of its delay. It may wait.
---@param thing Item
---@param player Mobile
function teleporters.send(thing, player)
  local to, refusal = thing:param("to"), teleporters.refusal(thing, player)
  if type(to) == "string" then
    to = region.location(to)
  end
  to = to and { x = to.x, y = to.y, z = to.z, map = to.map or thing.map }
  if refusal or not (to and terrain.map(to.map)) then
    return player:tell(refusal or "That leads nowhere.")
  end
  local from, delay = player.place, teleporters.seconds(thing:param("delay"))
  if delay > 0 then
    wait(delay)
  end
  if not (thing.deleted or player.deleted) and player.session and player:distance(from) <= 1
    and travel.go(player, to, "teleporter") then
    teleporters.flourish(thing, from, player.place)
  end
end

return teleporters
