-- Nobody logs in to find that they cannot move. Staff stay where they have put themselves.

local stranded = require("lib.stranded")

data.declare_params("region", { no_refuge = "boolean: it has no way out, so nobody who is stranded is put there" })

---@param e LoginEvent
events.on("login", function(e)
  local player = e.player
  if not e.resumed and player.account.role == "player" and stranded.is(player)
    and player:move_to(stranded.refuge(player), "stranded") then
    player:tell("There is no longer room to stand where you were, so you have been moved.")
  end
end, { id = "stranded.login", priority = -100 })
