-- Points newcomers to the guide.

---@param e LoginEvent
events.on("login", function(e)
  if not e.resumed and not e.player.vars.quests and not e.player.vars.quests_done then
    e:reply("Elin the guide stands a few steps away. Double-click her.")
  end
end, { id = "britannia.welcome", priority = -1 })
