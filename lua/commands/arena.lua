local match = require("lib.arena.match")
local queue = require("lib.arena.queue")
local rating = require("lib.arena.rating")

local LADDER = 10

---@param player Mobile
---@return string
local function describe(player)
  local r = rating.of(player)
  return ("%s: rated %d, %d won, %d lost, %d drawn."):format(player.name, r.rating, r.wins, r.losses, r.draws)
end

---@type table<string, fun(ctx: CommandContext)>
local ACTIONS = {
  status = function(ctx)
    ctx:reply(describe(ctx.player))
    if not match.of(ctx.player) then
      ctx:reply(queue.has(ctx.player) and "You are in the queue." or "Type .arena join to queue for a duel.")
    end
  end,
  join = function(ctx)
    local _, why = queue.join(ctx.player)
    ctx:reply(why or "You join the arena's queue.")
  end,
  leave = function(ctx)
    if match.lose(ctx.player, "forfeit") then
      ctx:reply("You give up.")
    else
      ctx:reply(queue.leave(ctx.player) and "You leave the queue." or "You are not in the queue.")
    end
  end,
  top = function(ctx)
    local best = rating.best(LADDER)
    for place, player in ipairs(best) do
      ctx:reply(place .. ". " .. describe(player))
    end
    if #best == 0 then
      ctx:reply("Nobody has fought yet.")
    end
  end,
}

command.register {
  name = "arena",
  help = "Shows your record, joins the queue for a duel, leaves it or gives up, or lists the best fighters.",
  role = "player",
  args = { { name = "action", choices = { "status", "join", "leave", "top" }, default = "status" } },
  run = function(ctx, action)
    ACTIONS[action](ctx)
  end,
}
