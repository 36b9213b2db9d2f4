-- Points newcomers to the guide, while they are still near where they began.

local NEAR = 8

---@param e LoginEvent
events.on("login", function(e)
  local near = e.player:distance(terrain.start()) <= NEAR
  if near and not e.resumed and not e.player.vars.quests and not e.player.vars.quests_done then
    e:reply("Elin the guide stands a few steps away. Double-click her.")
  end
end, { id = "britannia.welcome", priority = -1 })
