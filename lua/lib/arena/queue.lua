-- Who waits for a duel, and whom they meet.

local match = require("lib.arena.match")
local rating = require("lib.arena.rating")

local FIRST_GAP = settings.get("arena.first_gap")
local GAP_PER_SECOND = settings.get("arena.gap_per_second")
local DANGER_RANGE = 12

local queue = {}

---@type Region[]?
local rings

---The regions that have "arena_corners". The list is kept until the next reload.
---@return Region[]
function queue.rings()
  if not rings then
    rings = {}
    for _, id in ipairs(region.ids()) do
      local each = region.get(id) --[[@as Region]]
      local inherited = each.parent and each.parent.params.arena_corners
      rings[#rings + 1] = each.params.arena_corners and not inherited and each or nil
    end
  end
  return rings
end

---The arena must not be a way out of trouble.
---@param player Mobile
---@return string? why they cannot fight now
local function obstacle(player)
  if player.dead then
    return "The dead cannot fight."
  elseif player.notoriety == "criminal" then
    return "The arena is closed to criminals."
  end
  local busy = player.combatant or player.poisoned or player.frozen
  for _, other in ipairs(mobile.near(player, DANGER_RANGE)) do
    busy = busy or other.combatant == player or ai.target(other) == player
  end
  return busy and "Get out of danger first." or nil
end

---Whether a player is waiting for a duel.
---@param player Mobile
---@return boolean
function queue.has(player)
  return state.get("arena.queue")[player.id] ~= nil
end

---Puts a player in the queue, or says why not.
---@param player Mobile
---@return boolean ok
---@return string? why
function queue.join(player)
  local why = #queue.rings() == 0 and "This world has no arena."
    or match.of(player) and "You are in a match."
    or queue.has(player) and "You are already in the queue."
    or obstacle(player)
  if why then
    return false, why
  end
  state.get("arena.queue")[player.id] = timer.now()
  return true
end

---Takes a player out of the queue.
---@param player Mobile
---@return boolean whether they were in it
function queue.leave(player)
  local was = queue.has(player)
  state.get("arena.queue")[player.id] = nil
  return was
end

---The longest waiter who has a fair rival, and the closest such rival. Those in trouble keep their place.
---@return Mobile[]?
local function next_pair()
  local ready = {}
  for id, since in pairs(state.get("arena.queue")) do
    local player = mobile.get(id)
    if player and not obstacle(player) then
      ready[#ready + 1] = { player = player, since = since, rating = rating.of(player).rating }
    end
  end
  table.sort(ready, function(a, b) return a.since < b.since or a.since == b.since and a.player.id < b.player.id end)
  for i, first in ipairs(ready) do
    local rival, best = nil, FIRST_GAP + GAP_PER_SECOND * (timer.now() - first.since)
    for j = #ready, i + 1, -1 do
      local gap = math.abs(first.rating - ready[j].rating)
      if gap <= best then
        rival, best = ready[j].player, gap
      end
    end
    if rival then
      return { first.player, rival }
    end
  end
end

---Starts a match in each free ring for which there is a pair.
function queue.step()
  for _, ring in ipairs(queue.rings()) do
    local pair = not match.all()[ring.id] and next_pair()
    if pair then
      queue.leave(pair[1])
      queue.leave(pair[2])
      match.start(ring, pair)
    end
  end
end

return queue
