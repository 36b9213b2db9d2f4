-- Travellers, who pay to be led to a named location.

local cooldown = require("lib.cooldown")
local followers = require("pets:lib.followers")

local GOLD_PER_TILE = pack.setting("escort_gold_per_tile")
local REST_SECONDS = pack.setting("escort_rest_seconds")
local PATIENCE = pack.setting("escort_patience_seconds")
local NEAREST_GOAL, ARRIVED, IN_SIGHT = 30, 4, 18
local LOOK_SECONDS = 2

local escorts = {}

events.define("escorted")

---Where a traveller wants to go. It is chosen once, and is nil if none of their locations is far enough on this map.
---@param who Mobile
---@return NamedLocation?
function escorts.goal(who)
  local chosen = who.vars.goal and region.location(who.vars.goal)
  if chosen then
    return chosen
  end
  local wanted, choices = {}, {}
  local ids = who:param("escort")
  for _, id in ipairs(type(ids) == "table" and ids or {}) do
    wanted[id] = true
  end
  for _, location in ipairs(region.locations()) do
    if (ids == true or wanted[location.id]) and location.map == who.map and who:distance(location) >= NEAREST_GOAL then
      choices[#choices + 1] = location
    end
  end
  chosen = #choices > 0 and dice.pick(choices) or nil
  who.vars.goal = chosen and chosen.id
  return chosen
end

---The gold that a traveller offers for the way from their home, so that a step aside changes no promise.
---@param who Mobile
---@param goal NamedLocation
---@return integer
function escorts.fare(who, goal)
  if who:param("no_rewards") then
    return 0
  end
  local home = who.home
  return math.floor(math.max(math.abs(goal.x - home.x), math.abs(goal.y - home.y)) * GOLD_PER_TILE)
end

---Has a traveller follow a player, or tells the player why not.
---@param player Mobile
---@param who Mobile
---@return boolean begun
function escorts.begin(player, who)
  local goal, rest = escorts.goal(who), cooldown.remaining(player, "pets.escort")
  if not goal or who.vars.escorted then
    player:tell("They need no guide now.")
  elseif rest > 0 then
    player:tell(("You can take on another traveller in %s."):format(cooldown.describe(rest)))
  elseif followers.has_room(player, followers.slots(who)) then
    cooldown.take(player, "pets.escort", REST_SECONDS)
    who.vars.escorted = { fare = escorts.fare(who, goal), waited = 0 }
    followers.add(player, who, "follow")
    timer.start { handler = "pets.escort", key = who, every = LOOK_SECONDS, args = { who } }
    who:say("Lead on.")
    return true
  end
  return false
end

---Ends a journey unpaid.
---@param who Mobile
function escorts.leave(who)
  timer.stop("pets.escort", who)
  followers.delete(who)
end

---Pays the guide if the traveller has arrived, and gives up on one who has long been out of sight.
---@param who Mobile
function escorts.look(who)
  local guide, goal, journey = ai.master(who), region.location(who.vars.goal), who.vars.escorted
  local together = guide and guide.session and not who.stowed and who:distance(guide) <= IN_SIGHT
  journey.waited = together and 0 or journey.waited + LOOK_SECONDS
  if guide and together and goal and who:distance(goal) <= ARRIVED then
    if journey.fare > 0 then
      guide:give("gold", journey.fare)
    end
    guide:tell(("You have brought %s to the goal, and are paid %d gold."):format(who.name, journey.fare))
    events.emit("escorted", { player = guide, traveller = who, gold = journey.fare })
    escorts.leave(who)
  elseif not goal or journey.waited >= PATIENCE then
    if guide then
      guide:tell(("You have lost %s, who goes on alone."):format(who.name))
    end
    escorts.leave(who)
  end
end

return escorts
