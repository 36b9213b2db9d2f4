-- Work that is done for every player again and again, spread out so that a full shard does not stall one tick with it.

local TICK = 0.1

local rounds = {}

---So many players are always visited in one tick.
rounds.FEW = 50

---Calls `visit` for each player who is online, every so many seconds. With many players, a round takes several ticks.
---@param seconds number
---@param visit fun(player: Mobile)
function rounds.every(seconds, visit)
  timer.every(seconds, function()
    local players = {}
    for _, each in ipairs(session.all()) do
      players[#players + 1] = each.player
    end
    local at_once = math.max(rounds.FEW, math.ceil(#players * TICK / seconds))
    for i = 1, #players do
      local player = players[i]
      if not player.deleted and player.session then
        visit(player)
      end
      if i % at_once == 0 and i < #players then
        wait(TICK)
      end
    end
  end)
end

return rounds
