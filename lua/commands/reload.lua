command.register {
  name = "reload",
  help = "Loads the scripts and content again, as saving a file does.",
  args = {},
  run = function(ctx)
    local result = shard.reload()
    -- The shard itself tells the staff who are in the game, and its terminal.
    if not ctx.session.player and ctx.session.client ~= "terminal" then
      for _, problem in ipairs(result.problems) do
        ctx:reply(problem)
      end
      if not result.ok then
        return ctx:refuse(result.summary)
      end
      ctx:reply(result.summary)
    end
  end,
}
