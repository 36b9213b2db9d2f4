-- May it go there, and who goes along? rules/travel.lua asks this for every move_to, transfer and log-out.

local stranded = require("lib.stranded")

local FOLLOWER_RANGE = settings.get("travel.follower_range")

local travel = {
  ---The causes that a region's no_travel param stops.
  ---@type table<string, boolean>
  SPELLS = { recall = true, teleport = true, mark = true },
  ---The causes with which a mobile travels without its followers.
  ---@type table<string, boolean>
  ALONE = { arena = true, follow = true },
}

---Whether spells neither lead to a place nor away from it.
---@param place Place
---@param cause? string With "teleport", a region that has allows_teleport does not count.
---@return boolean
function travel.is_warded(place, cause)
  for _, each in ipairs(region.at(place)) do
    if each.params.no_travel and not (cause == "teleport" and each.params.allows_teleport) then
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

---Whether a follower's order keeps it with its master, and not at a post or with someone else.
---@param follower Mobile
---@return boolean
function travel.keeps_company(follower)
  local order = ai.order_of(follower)
  return not order or order.kind == "attack" or not order.place and order.target == ai.master(follower)
end

---Lists those who go along with a mobile that leaves a place.
---@param master Mobile
---@param from Place
---@return Mobile[]
function travel.companions(master, from)
  local found = {}
  for _, follower in ipairs(ai.followers(master)) do
    local able = not (follower.stowed or follower.frozen or follower.inert)
    if able and follower:distance(from) <= FOLLOWER_RANGE and travel.keeps_company(follower) then
      found[#found + 1] = follower
    end
  end
  return found
end

---Why a journey cannot be made, or nil if it can.
---@param e TravelEvent
---@return string?
function travel.refusal(e)
  if travel.SPELLS[e.cause] and travel.is_warded(e.from, e.cause) then
    return "Something here holds you in place."
  elseif travel.SPELLS[e.cause] and travel.is_warded(e.to, e.cause) then
    return "You cannot go there."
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

---Takes a player's companions off the map as they leave it, so that no harm comes to them meanwhile.
---@param player Mobile
function travel.stow_companions(player)
  for _, follower in ipairs(travel.companions(player, player.place)) do
    follower.vars.left_with_master = true
    follower:stow()
  end
end

---Brings back those that left with a player: where they were, unless the player is now far from there
---or the deck has sailed from under it.
---One that is refused waits for the next login.
---@param player Mobile
function travel.recall_companions(player)
  for _, follower in ipairs(ai.followers(player)) do
    if not follower.deleted and follower.vars.left_with_master then
      local own = terrain.map(follower.map) and not stranded.is(follower) and follower.place
      local spot = follower:distance(player) <= FOLLOWER_RANGE and own or terrain.standing(player, follower) or own
      if not follower.stowed or spot and follower:move_to(spot, "follow") then
        follower.vars.left_with_master = nil
      end
    end
  end
end

---Why move_to would be refused, or nil if it would not. The journey is made and undone, so every rule is asked.
---@param who Mobile
---@param place Place
---@param cause string
---@return string?
function travel.trial(who, place, cause)
  local went, refusal
  who.backpack:if_fits(function()
    went, refusal = who:move_to(place, cause)
    return false
  end)
  return not went and (refusal or "You cannot go there.") or nil
end

---Where a journey to a place would set a mobile down, or else nil and why it cannot go.
---@param who Mobile
---@param place Place
---@param cause string
---@return Place?
---@return string? refusal
function travel.landing(who, place, cause)
  local spot = terrain.map(place.map) and terrain.standing(place, who)
  if not spot then
    return nil, "You cannot go there."
  end
  local refusal = travel.trial(who, spot, cause)
  return not refusal and spot or nil, refusal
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
