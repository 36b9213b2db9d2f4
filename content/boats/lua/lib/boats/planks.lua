-- Getting on and off a boat: by its planks, and by spells.

local boats = require("lib.boats")
local compass = require("lib.boats.compass")
local fittings = require("lib.boats.fittings")
local idle = require("lib.boats.idle")
local locks = require("lib.locks")
local travel = require("lib.travel")

local HIGHEST_BANK = 20

local planks = {}

---The deck just inside a plank.
---@param boat Item
---@param plank Item
---@return Place?
function planks.deck(boat, plank)
  return terrain.standing(compass.step(plank, fittings.outward(boat, plank), -1))
end

---The nearest dry ground that a player can see from a plank, straight out from it if there is a choice.
---@param boat Item
---@param plank Item
---@param player Mobile
---@return Place?
function planks.shore(boat, plank, player)
  local outward, map = fittings.outward(boat, plank), assert(terrain.map(boat.map))
  for tiles = 1, pack.setting("plank_range") do
    for _, side in ipairs { outward, outward + 2, outward - 2, outward + 4 } do
      for aside = 0, 2 * tiles do
        local across = math.ceil(aside / 2) * (aside % 2 == 0 and 1 or -1)
        local at = compass.step(compass.step(plank, side, tiles), side + 2, across)
        local spot = at.x >= 0 and at.y >= 0 and at.x < map.width and at.y < map.height and terrain.standing(at)
        if spot and math.abs(spot.z - boat.z) <= HIGHEST_BANK and not multi.at(spot) and player:sees(spot) then
          return spot
        end
      end
    end
  end
end

---Lands a player and their followers, by whichever of some planks is nearest to the shore.
---@param boat Item
---@param player Mobile
---@param choice Item[]
function planks.go_ashore(boat, player, choice)
  local best, least = nil, math.huge
  for _, plank in ipairs(choice) do
    local spot = planks.shore(boat, plank, player)
    if spot and plank:distance(spot) < least then
      best, least = spot, plank:distance(spot)
    end
  end
  if player.frozen then
    player:tell("You cannot move.")
  elseif not best then
    player:tell("There is no shore within reach of the plank.")
  elseif travel.go(player, best, "plank") and not boat.deleted then
    boat.vars.shore = best
  end
end

---@param boat Item
---@param plank Item
---@param who Mobile
---@return boolean
local function admits(boat, plank, who)
  local admitted = not locks.is_locked(plank) or boats.has_key(boat, who)
  if not admitted then
    who:tell("The plank is locked.")
  end
  return admitted
end

---A double click boards from outside, and from the deck runs the plank out or draws it in.
---@param boat Item
---@param plank Item
---@param player Mobile
function planks.use(boat, plank, player)
  if boats.at(player) == boat then
    if plank.vars.open and mobile.near(plank, 0)[1] then
      return player:tell("Someone is standing on the plank.")
    end
    fittings.set_open(boat, plank, not plank.vars.open)
    player:tell(plank.vars.open and "You run out the plank. Walk onto it to go ashore." or "You draw in the plank.")
  elseif player.frozen then
    player:tell("You cannot move.")
  elseif admits(boat, plank, player) then
    local deck = planks.deck(boat, plank)
    if not deck then
      player:tell("There is no room on the deck.")
    elseif travel.go(player, deck, "plank") and not boat.deleted then
      idle.refresh(boat)
      player:tell('You are aboard. Double-click the tiller man to steer, or say "raise anchor" and "forward".')
    end
  end
end

---Whether a mobile that has stepped onto a plank may. A player who walks straight out along it goes ashore.
---@param boat Item
---@param plank Item
---@param who Mobile
---@return boolean
function planks.step_on(boat, plank, who)
  local heading = compass.NUMBERS[who.facing]
  if not plank.vars.open then
    return false
  elseif multi.at(compass.step(who, heading, -1)) ~= boat then
    return admits(boat, plank, who)
  elseif who.is_player then
    planks.go_ashore(boat, who, { plank })
  end
  return true
end

---@param e TravelEvent
events.on("travel", function(e)
  local cause = e.cause
  if cause == "mark" and boats.at(e.from) or cause == "gate" and (boats.at(e.from) or boats.at(e.to)) then
    e.reason = "A boat does not stay in one place, so that spell cannot hold to it."
    return false
  end
  local boat = travel.SPELLS[cause] and boats.at(e.to)
  if boat and boats.at(e.from) ~= boat and not boats.has_key(boat, e.mobile) then
    e.reason = "You need a boat's key to go aboard by magic."
    return false
  end
end, { id = "boats.travel" })

if pack.version("classic") then
  local runes = require("classic:lib.spells.runes")
  local marked = runes.destination

  -- Recall takes a boat's key as it does a rune.
  ---@param thing Item
  ---@return RuneMark?
  ---@diagnostic disable-next-line: duplicate-set-field
  function runes.destination(thing)
    local boat = fittings.boat_of_key(thing)
    local deck = boat and planks.deck(boat, boat.vars.planks[1])
    return boat and deck and { name = boats.name(boat), place = deck, world = cluster.world() } or marked(thing)
  end
end

return planks
