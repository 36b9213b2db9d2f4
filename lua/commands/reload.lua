command.register {
  name = "reload",
  help = "Loads the scripts and content again, as saving a file does, and confirms a reload that was held.",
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

command.register {
  name = "purge",
  role = "admin",
  help = "Removes for good what a missing pack, or a pack's missing files, had placed on the map.",
  args = { { name = "pack", type = "text", optional = true } },
  ---@param ctx CommandContext
  ---@param name string?
  run = function(ctx, name)
    local packs = pack.purgeable()
    for _, missing in ipairs(packs) do
      if name and missing == name:lower() then
        local count = pack.purge(missing)
        ctx:reply(("Things that were waiting for %s, and that now go: %d."):format(missing, count))
        return ctx:reply("What players carry stays, and so does a container with anything in it.")
      end
    end
    local others = #packs > 0 and "These can be purged: " .. table.concat(packs, ", ") .. "."
      or "No pack has left anything behind."
    ctx:reply(name and ("Nothing waits for a pack named %s. %s"):format(name, others) or others)
  end,
}
