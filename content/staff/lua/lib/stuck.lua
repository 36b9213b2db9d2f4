-- The rules of .stuck.

local cooldown = require("lib.cooldown")
local imposed = require("lib.imposed")
local logout = require("lib.logout")
local places = require("lib.places")
local travel = require("lib.travel")

local SECONDS, PER_DAY = pack.setting("stuck_seconds"), pack.setting("stuck_per_day")
local PLACE = pack.setting("stuck_place")
local DAY = 86400
local ASK = " To call staff, type .page and what has happened."

local stuck = {}

---Where a stuck player is taken.
---@param player Mobile
---@return Place
function stuck.destination(player)
  local known = PLACE ~= "" and places.find(PLACE, player.map)
  if known == nil then
    log.warn(("packs.staff.stuck_place is %s, but there is no such place."):format(PLACE))
  end
  return known and known.place or terrain.start()
end

---@param account Account
---@return integer[] times of its uses in the last day, oldest first
local function recent(account)
  local times = {}
  for _, at in ipairs(account.vars.stuck_at or {}) do
    times[#times + 1] = at > os.time() - DAY and at or nil
  end
  return times
end

---Why a player cannot be moved now, or nil if they can.
---@param player Mobile
---@return string?
function stuck.refusal(player)
  local used = recent(assert(player.account))
  if PER_DAY == 0 then
    return "This shard moves nobody by itself." .. ASK
  elseif imposed.get(player, "jailed") or imposed.get(player, "frozen") then
    return "Staff are holding you here." .. ASK
  elseif #used >= PER_DAY then
    local left = used[#used - PER_DAY + 1] + DAY - os.time()
    return ("You can do that again in %s."):format(cooldown.describe(left)) .. ASK
  elseif logout.in_a_fight(player) or player.notoriety == "criminal" and not player.dead then
    return "You cannot do that so soon after a fight or a crime."
  elseif player.load > player.max_weight and not player.dead then
    return "You carry too much to be moved. Put something down first."
  end
end

---Starts the wait.
---@param player Mobile
---@return string? refusal
function stuck.begin(player)
  local refusal = timer.find("staff.stuck", player) and "You are waiting already. Stand still." or stuck.refusal(player)
  if not refusal then
    player:tell(("Stand still for %s, and you will be taken to safety."):format(cooldown.describe(SECONDS)))
    stuck.count_down(player, player.place, SECONDS)
  end
  return refusal
end

---Goes on with the wait, a second at a time, and moves the player at its end.
---@param player Mobile
---@param from Place
---@param seconds number still to wait
function stuck.count_down(player, from, seconds)
  if not player.session then
    return
  end
  local refusal = player:distance(from) > 0 and "You have moved, so you stay where you are." or stuck.refusal(player)
  if refusal then
    player:tell(refusal)
  elseif seconds > 0 then
    timer.start { handler = "staff.stuck", key = player, after = 1, args = { player, from, seconds - 1 } }
  elseif travel.go(player, stuck.destination(player), "stuck") then
    local account = assert(player.account)
    local used = recent(account)
    used[#used + 1] = os.time()
    account.vars.stuck_at = used
    log.info(("%s (@%s) was stuck at %s."):format(player.name, account.name, places.describe(from)))
    player:tell("You have been taken to safety.")
  end
end

return stuck
