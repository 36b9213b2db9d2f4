-- Buried treasure: its kinds, and the chest and guardians that come up.

local locks = require("lib.locks")
local traps = require("lib.traps")

local STAYS_SECONDS = pack.setting("treasure_seconds")
local USUAL_GUARDIANS, GUARDIAN_RANGE = 4, 3

---"treasure_found": a player has dug up a chest.
---@class TreasureFoundEvent
---@field player Mobile
---@field chest Item
---@field treasure string the id of its entry

local hoards = {}

events.define("treasure_found")
data.declare("treasure", {
  cartography = "number", lock_difficulty = "number", trap_damage = "dice", trap_difficulty = "number", loot = "loot",
  guardians = "mobile[]", guardian_count = "integer?", magic_proof = "boolean?",
})

---Somewhere to stand within some tiles of a place and in sight of it, or else the place itself.
---@param centre Item
---@param tiles integer
---@return Place
function hoards.spot_near(centre, tiles)
  local map = assert(terrain.map(centre.map))
  for _ = 1, 10 do
    local x, y = centre.x + dice.between(-tiles, tiles), centre.y + dice.between(-tiles, tiles)
    local spot = x >= 0 and y >= 0 and x < map.width and y < map.height
      and terrain.standing { x = x, y = y, z = centre.z, map = centre.map }
    if spot and not multi.at(spot) and centre:sees(spot) then
      return spot
    end
  end
  return centre.place
end

---Deletes the creatures of a list that are still alive and wild.
---@param creatures Mobile[]
function hoards.dismiss(creatures)
  for _, creature in ipairs(creatures) do
    if not (creature.deleted or creature.dead or creature.stowed or ai.master(creature)) then
      creature:delete()
    end
  end
end

timer.define("classic.treasure.guardians_leave", function(guardians) hoards.dismiss(guardians) end)

---Brings up a locked, trapped chest, and sets its guardians on the finder.
---@param player Mobile
---@param treasure table its entry
---@param place Place
---@return Item chest
function hoards.unearth(player, treasure, place)
  local f, chest, guardians = treasure.fields, item.spawn("treasure_chest", place), {}
  loot.spawn(f.loot, chest)
  chest.vars.lock = ("treasure:%d"):format(chest.id) -- a lock in its vars does not shut again
  chest:set_param("lock_difficulty", f.lock_difficulty)
  chest:set_param("magic_proof", f.magic_proof)
  locks.set(chest, true)
  traps.arm(chest, "explosion", f.trap_damage, f.trap_difficulty)
  chest.decays_at = timer.now() + STAYS_SECONDS
  for i = 1, f.guardians[1] and (f.guardian_count or USUAL_GUARDIANS) or 0 do
    guardians[i] = mobile.spawn(dice.pick(f.guardians), hoards.spot_near(chest, GUARDIAN_RANGE))
    ai.provoke(guardians[i], player)
  end
  timer.start { handler = "classic.treasure.guardians_leave", after = STAYS_SECONDS, args = { guardians } }
  events.emit("treasure_found", { player = player, chest = chest, treasure = treasure.id })
  return chest
end

return hoards
