-- .stuck gets a player out by themselves. The wait, the limit and the refusals keep it from being a free recall.

local cooldown = require("lib.cooldown")
local stuck = require("lib.stuck")

timer.define("staff.stuck", function(player, from, seconds)
  stuck.count_down(player, from, seconds)
end)

command.register {
  name = "stuck",
  help = ("Takes you to safety if you stand still for %s."):format(cooldown.describe(pack.setting("stuck_seconds"))),
  role = "player",
  args = {},
  run = function(ctx)
    local refusal = stuck.begin(ctx.player)
    if refusal then
      ctx:refuse(refusal)
    end
  end,
}
