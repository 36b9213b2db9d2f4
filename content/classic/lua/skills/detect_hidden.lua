-- Detecting Hidden finds hidden people and trapped containers, within a tile for each 10 points.

local hiding = require("lib.skills.hiding")
local skills = require("lib.skills")
local using = require("lib.skills.using")

local SIGHT, LUCK = 12, 10

skills.on_use("detect_hidden", function(player)
  local spot = using.aim(player, { prompt = "Search where?", ground = true })
  if not spot then
    return
  elseif not player:reaches(spot.item or spot.mobile or spot, SIGHT) then
    return player:tell("You cannot get a good look from here.")
  end
  using.delay(player, 0.6)
  local points, found = skills.get(player, "detect_hidden"), false
  local tiles = math.floor(points / (skills.check(player, "detect_hidden", 0, 100) and 10 or 20))
  for _, other in ipairs(mobile.near(spot, tiles)) do
    if other.concealed and other ~= player and not (other.dead or other.hidden) and other:sees(spot)
      and points + dice.between(-LUCK, LUCK) >= skills.get(other, "hiding") + dice.between(-LUCK, LUCK) then
      hiding.reveal(other)
      player:tell(("You find %s."):format(other.name))
      found = true
    end
  end
  for _, box in ipairs(spot.item and not spot.item.on_ground and { spot.item } or item.near(spot, tiles)) do
    if box:param("trap") and not box.hidden and points >= (box:param("trap_difficulty") or 0) then
      player:tell(("There is a trap on %s."):format(box.name))
      found = true
    end
  end
  if not found then
    player:tell("You find nothing there.")
  end
end)
