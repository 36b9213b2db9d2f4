-- May it go there, and who goes along? rules/travel.lua asks this for every move_to and every transfer.

local FOLLOWER_RANGE = settings.get("travel.follower_range")
local ABANDON = settings.get("travel.abandon_followers")

local travel = {
  ---The causes that a region's no_travel param stops.
  ---@type table<string, boolean>
  SPELLS = { recall = true, teleport = true },
  ---The causes with which a mobile travels without its followers.
  ---@type table<string, boolean>
  ALONE = { arena = true, follow = true },
}

---Whether spells neither lead to a place nor away from it.
---@param place Place
---@return boolean
function travel.is_warded(place)
  for _, each in ipairs(region.at(place)) do
    if each.params.no_travel then
      return true
    end
  end
  return false
end

---Whether a follower's order keeps it from going along with its master.
---@param follower Mobile
---@param master Mobile
---@return boolean
function travel.is_posted(follower, master)
  local order = ai.order_of(follower)
  return order ~= nil and order.kind ~= "attack" and order.target ~= master
end

---Lists those who go along with a mobile that leaves a place.
---@param master Mobile
---@param from Place
---@return Mobile[]
function travel.companions(master, from)
  local found = {}
  for _, follower in ipairs(ai.followers_near(master, from, FOLLOWER_RANGE)) do
    if not follower.frozen and not follower.inert and not travel.is_posted(follower, master) then
      found[#found + 1] = follower
    end
  end
  return found
end

---Why a journey cannot be made, or nil if it can.
---@param e TravelEvent
---@return string?
function travel.refusal(e)
  if travel.SPELLS[e.cause] and travel.is_warded(e.from) then
    return "Something here holds you in place."
  elseif travel.SPELLS[e.cause] and travel.is_warded(e.to) then
    return "You cannot go there."
  elseif e.cause == "transfer" and not ABANDON then
    for _, follower in ipairs(travel.companions(e.mobile, e.from)) do
      if follower ~= e.mobile.vars.summoned then
        return "Your followers cannot come with you to another world."
      end
    end
  end
end

---Sends a mobile's companions after it. One that can neither stand nor swim there stays behind.
---@param e TravelledEvent
function travel.bring_companions(e)
  for _, follower in ipairs(travel.ALONE[e.cause] and {} or travel.companions(e.mobile, e.from)) do
    local spot = not follower.deleted and terrain.standing(e.to, follower)
    if spot then
      follower:move_to(spot, "follow")
    end
  end
end

---move_to, which also tells a player why they cannot go.
---@param who Mobile
---@param place Place
---@param cause string
---@return boolean went
function travel.go(who, place, cause)
  local went, refusal = who:move_to(place, cause)
  if refusal and not who.deleted then
    who:tell(refusal)
  end
  return went
end

return travel
