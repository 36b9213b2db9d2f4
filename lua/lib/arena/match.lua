-- One duel, from the ring's corners to the way home. A match is in state, so a reload keeps it and a restart voids it.
-- The way home is in each fighter's vars, which outlast both.

local poison = require("lib.poison")
local rating = require("lib.arena.rating")
local travel = require("lib.travel")

local COUNTDOWN = settings.get("arena.countdown_seconds")
local TIME_LIMIT = settings.get("arena.match_seconds")
local PET_RANGE = 24

---@class ArenaMatch
---@field ring string the id of its region
---@field fighters Mobile[]
---@field starts number by timer.now
---@field begun boolean?
---@field loser Mobile? set once it is decided
---@field how string? "defeat" or "forfeit"

---"arena_result": a match has been recorded.
---@class ArenaResultEvent
---@field fighters Mobile[]
---@field winner Mobile? nil for a draw
---@field how "defeat"|"forfeit"|"draw"

local match = {}

---The matches that are under way.
---@return table<string, ArenaMatch> by ring
function match.all()
  return state.get("arena.matches")
end

---The match that a player is in.
---@param player Mobile?
---@return ArenaMatch?
function match.of(player)
  local ring = player and state.get("arena.fighters")[player.id]
  return ring and match.all()[ring]
end

---Heals two fighters, puts them in a ring's corners and starts the countdown.
---@param ring Region
---@param fighters Mobile[]
function match.start(ring, fighters)
  match.all()[ring.id] = { ring = ring.id, fighters = fighters, starts = timer.now() + COUNTDOWN }
  for i, player in ipairs(fighters) do
    local corner, rival = ring.params.arena_corners[i], fighters[3 - i]
    state.get("arena.fighters")[player.id] = ring.id
    player.vars.arena_return = { place = player.place, hits = player.hits, mana = player.mana, stam = player.stamina }
    player.hits, player.mana, player.stamina = player.max_hits, player.max_mana, player.max_stamina
    if not travel.go(player, { x = corner[1], y = corner[2], z = corner[3], map = ring.map }, "arena") then
      match.lose(player, "forfeit")
    end
    player:tell(("You face %s, rated %d, in %d seconds."):format(rival.name, rating.of(rival).rating, COUNTDOWN))
  end
end

---Puts a fighter back where and as they were. It does nothing for anyone else.
---@param player Mobile
function match.send_home(player)
  local home = player.vars.arena_return
  if not home then
    return
  end
  for _, other in ipairs(mobile.near(player, PET_RANGE)) do
    if ai.master(other) == player then
      ai.calm(other)
    end
  end
  poison.cure(player)
  player.war_mode, player.combatant = false, nil
  player.hits, player.mana, player.stamina = home.hits, home.mana, home.stam
  if terrain.map(home.place.map) then
    travel.go(player, home.place, "arena_return")
  end
  player.vars.arena_return = nil
end

---Decides a player's match against them, unless it is decided. It returns false if they are in none.
---The match ends at its next step, so that the rest of the blow that decided it still falls under the arena's rules.
---@param player Mobile
---@param how "defeat"|"forfeit"
---@return boolean
function match.lose(player, how)
  local current = match.of(player)
  if current and not current.loser then
    current.loser, current.how = player, how
  end
  return current ~= nil
end

---@param current ArenaMatch
local function finish(current)
  local a, b, loser, how = current.fighters[1], current.fighters[2], current.loser, current.how or "draw"
  local winner = loser and (loser == a and b or a)
  match.all()[current.ring] = nil
  for _, player in ipairs { a, b } do
    state.get("arena.fighters")[player.id] = nil
    if not player.deleted then
      match.send_home(player)
    end
  end
  -- When both are gone at once, as at a shutdown, neither ran from the other.
  if a.deleted or b.deleted or how == "forfeit" and not a.session and not b.session then
    return
  end
  local news = winner and ("%s wins%s."):format(winner.name, how == "forfeit" and " by forfeit" or "")
  for _, player in ipairs { a, b } do
    player:tell(news or "Time is up: the match is a draw.")
  end
  rating.record(a, b, winner)
  events.emit("arena_result", { fighters = { a, b }, winner = winner, how = how })
end

---Begins or ends a match when it is time to. Each match gets a step every second.
---@param current ArenaMatch
function match.step(current)
  if current.loser or timer.now() >= current.starts + TIME_LIMIT then
    finish(current)
  elseif not current.begun and timer.now() >= current.starts then
    current.begun = true
    for _, player in ipairs(current.fighters) do
      player:tell("Fight!")
    end
  end
end

return match
