-- Whether each of a player's stats may rise, may fall to make room for another, or stays.

local stats = require("lib.stats")

local LOCKS = { up = true, down = true, locked = true }

local stat_locks = {}

---The lock on "strength", "dexterity" or "intelligence".
---@param player Mobile
---@param stat string
---@return "up"|"down"|"locked"
function stat_locks.get(player, stat)
  return player.vars.stat_locks and player.vars.stat_locks[stat] or "up"
end

---@param player Mobile
local function publish(player)
  local shown = {}
  for stat in pairs(stats.POOLS) do
    shown[stat] = stat_locks.get(player, stat)
  end
  player:panel("stat_locks", shown)
end

---Sets the lock on a stat.
---@param player Mobile
---@param stat string
---@param lock "up"|"down"|"locked"
function stat_locks.set(player, stat, lock)
  if not stats.POOLS[stat] or not LOCKS[lock] then
    error('the stat is "strength", "dexterity" or "intelligence", and the lock "up", "down" or "locked"', 2)
  end
  player.vars.stat_locks = player.vars.stat_locks or {}
  player.vars.stat_locks[stat] = lock ~= "up" and lock or nil
  publish(player)
end

panel.action {
  panel = "stat_locks", name = "set", args = { stat = "string", lock = "string" }, always = true,
  run = function(player, args)
    if stats.POOLS[args.stat] and LOCKS[args.lock] then
      stat_locks.set(player, args.stat, args.lock)
    end
  end,
}

---@param e LoginEvent
events.on("login", function(e)
  if e.player.vars.stat_locks then
    publish(e.player)
  end
end, { id = "stat_locks.login" })

return stat_locks
