-- Points newcomers to the guide.

---@param e LoginEvent
events.on("login", function(e)
  if not e.resumed and not e.player.vars.quests and not e.player.vars.quests_done then
    e:reply("Maren the guide waits by the lamps at the north edge of the square. Walk up and double-click her.")
  end
end, { id = "isle.welcome", priority = -1 })
