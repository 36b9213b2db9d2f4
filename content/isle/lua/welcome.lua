-- Points newcomers to the guide, while they are still near where they began.

local NEAR = 18

---@param e LoginEvent
events.on("login", function(e)
  local near = e.player:distance(terrain.start()) <= NEAR
  if near and not e.resumed and not e.player.vars.quests and not e.player.vars.quests_done then
    e:reply("Maren the guide waits by the lamps at the north edge of the square. Walk up and double-click her.")
  end
end, { id = "isle.welcome", priority = -1 })
