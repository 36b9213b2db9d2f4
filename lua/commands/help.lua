---@param ctx CommandContext
---@return string[]
local function names(ctx)
  local list = {}
  for i, info in ipairs(command.list(ctx.session)) do
    list[i] = info.name
  end
  return list
end

---@param info CommandInfo
---@return string
local function summary(info)
  return info.help == "" and info.usage or info.usage .. " - " .. info.help
end

---@param ctx CommandContext
---@param info CommandInfo
local function explain(ctx, info)
  ctx:reply(summary(info))
  if info.examples[1] then
    ctx:reply("For example: ." .. table.concat(info.examples, "  |  ."))
  end
  if info.role ~= "player" then
    ctx:reply(("It needs the role %s%s."):format(info.role, info.cheat and ", and is a cheat" or ""))
  end
end

command.register {
  name = "help",
  help = "Lists the commands that you can use, explains one, or finds those about a word.",
  role = "player",
  args = { { name = "name", type = "text", optional = true, choices_from = names, open = true } },
  ---@param name? string
  run = function(ctx, name)
    local wanted = spelling.fold(name or ""):gsub("^[.[/]", "")
    local exact, found = command.get(wanted, ctx.session), false
    if exact then
      return explain(ctx, exact)
    end
    for _, info in ipairs(command.list(ctx.session)) do
      if wanted == info.role or spelling.fold(info.name .. " " .. info.help):find(wanted, 1, true) then
        found = true
        ctx:reply(summary(info))
      end
    end
    if not found then
      ctx:refuse("You have no such command. Type .help for those that you can use.")
    end
  end,
}
