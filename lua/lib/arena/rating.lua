-- Elo ratings, and each fighter's record.

local FIRST_RATING = settings.get("arena.first_rating")
local STAKE = settings.get("arena.stake")
local SPREAD = 400 -- the lead at which one is expected to win ten matches to one

---@class ArenaRecord
---@field rating integer
---@field wins integer
---@field losses integer
---@field draws integer

local rating = {}

---A player's rating and results.
---@param player Mobile
---@return ArenaRecord copy
function rating.of(player)
  local kept = player.vars.arena or { rating = FIRST_RATING, wins = 0, losses = 0, draws = 0 }
  return { rating = kept.rating, wins = kept.wins, losses = kept.losses, draws = kept.draws }
end

---@param player Mobile
---@param winner Mobile?
---@param change integer
local function note(player, winner, change)
  local record = rating.of(player)
  local column = not winner and "draws" or winner == player and "wins" or "losses"
  record.rating, record[column] = record.rating + change, record[column] + 1
  player.vars.arena = record
  pack.vars().arena_ladder = pack.vars().arena_ladder or {}
  pack.vars().arena_ladder[tostring(player.id)] = record.rating
  player:tell(("Your rating is %d (%+d)."):format(record.rating, change))
end

---Counts a match, and moves both ratings.
---@param a Mobile
---@param b Mobile
---@param winner Mobile? nil for a draw
function rating.record(a, b, winner)
  local expected = 1 / (1 + 10 ^ ((rating.of(b).rating - rating.of(a).rating) / SPREAD))
  local score = not winner and 0.5 or winner == a and 1 or 0
  local change = math.floor(STAKE * (score - expected) + 0.5)
  note(a, winner, change)
  note(b, winner, -change)
end

---The top of the ladder.
---@param count integer
---@return Mobile[] the highest rated first
function rating.best(count)
  local rows, best = {}, {}
  for id, points in pairs(pack.vars().arena_ladder or {}) do
    rows[#rows + 1] = { id = tonumber(id), points = points }
  end
  table.sort(rows, function(a, b) return a.points > b.points or a.points == b.points and a.id < b.id end)
  for _, row in ipairs(rows) do
    if #best == count then
      break
    end
    best[#best + 1] = mobile.get(row.id) -- nil once the character is deleted
  end
  return best
end

return rating
