command.register {
  name = "reload",
  help = "Loads the scripts and content again, as saving a file does.",
  args = {},
  run = function(ctx)
    ctx:reply("Reloading...")
    shard.reload() -- the shard tells all staff how it went
  end,
}
