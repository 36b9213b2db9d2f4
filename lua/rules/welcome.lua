-- What players read when they enter the world.

---@param e LoginEvent
events.on("login", function(e)
  if e.resumed then
    return e:reply("You are connected again.")
  end
  e:reply(("Welcome to %s, %s. Type .help to see what you can do."):format(shard.name(), e.player.name))
end, { id = "welcome.greet" })
