command.register {
  name = "reload",
  help = "Loads the scripts and content again, as saving a file does.",
  args = {},
  run = function(ctx)
    local result = shard.reload()
    ctx:reply(result.summary)
    for _, problem in ipairs(result.problems) do
      ctx:reply(problem)
    end
  end,
}
