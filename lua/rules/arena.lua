-- A duel costs no life, gear or good name, and nobody else may take part.

local credit = require("lib.combat.credit")
local match = require("lib.arena.match")
local queue = require("lib.arena.queue")

local FIRST = 1000 -- the priority of rules that must be asked before any pack's

data.declare_params("region", { arena_corners = "integer[][]: where two duellists start, as [[x, y], [x, y]]" })

events.define("arena_result")

for _, ring in ipairs(queue.rings()) do
  local corners = ring.params.arena_corners
  for i = 1, 2 do
    if not (corners[i] and corners[i][2]) then
      error(('the arena_corners of region "%s" must be two points, as in [[10, 20], [18, 20]]'):format(ring.id))
    end
  end
end

timer.every(1, function()
  local running = {}
  for _, current in pairs(match.all()) do
    running[#running + 1] = current
  end
  for _, current in ipairs(running) do
    match.step(current)
  end
  queue.step()
end)

---@param e HarmEvent
events.on("harm", function(e)
  local ours, theirs = match.of(credit.player_behind(e.source)), match.of(credit.player_behind(e.target))
  if ours or theirs then
    e.criminal, e.sport = false, true
    return ours ~= nil and theirs ~= nil and ours.ring == theirs.ring and ours.begun == true and not ours.loser
  end
end, { id = "arena.harm", priority = FIRST, only = { players = true } })

---@param e AidEvent
events.on("aid", function(e)
  local patient = credit.player_behind(e.target)
  return not match.of(patient) or credit.player_behind(e.source) == patient
end, { id = "arena.aid", priority = FIRST })

---@param e DeathEvent
events.on("death", function(e)
  return not match.lose(e.mobile, "defeat")
end, { id = "arena.death", priority = FIRST })

---@param e RegionExitEvent
events.on("region_exit", function(e)
  local current = match.of(e.player)
  if current and current.ring == e.region.id then
    match.lose(e.player, "forfeit")
  end
end, { id = "arena.left_ring" })

-- A dropped duellist may come back and fight on.
---@param e DisconnectEvent
events.on("disconnect", function(e)
  queue.leave(e.player)
  if not e.dropped then
    match.lose(e.player, "forfeit")
  end
end, { id = "arena.disconnect" })

---@param e DepartureEvent
events.on("departure", function(e)
  if e.player.vars.arena_return then
    e.reason = "You cannot leave this world during a match."
    return false
  end
end, { id = "arena.refuse_departure" })

---@param e LogoutEvent
events.on("logout", function(e)
  queue.leave(e.player)
  match.lose(e.player, "forfeit")
end, { id = "arena.logout" })

---@param e LoginEvent
events.on("login", function(e)
  if e.player.vars.arena_return and not match.of(e.player) then
    match.send_home(e.player)
    e:reply("Your match in the arena was called off.")
  end
end, { id = "arena.login" })
