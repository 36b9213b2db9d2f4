---@param ctx CommandContext
---@return string[]
local function names(ctx)
  local list = {}
  for i, info in ipairs(command.list(ctx.session)) do
    list[i] = info.name
  end
  return list
end

command.register {
  name = "help",
  help = "Lists the commands that you can use, or explains one.",
  role = "player",
  args = { { name = "name", optional = true, choices_from = names, open = true } },
  ---@param name? string
  run = function(ctx, name)
    local wanted = name and spelling.fold(name):gsub("^[.[/]", "")
    local found = false
    for _, info in ipairs(command.list(ctx.session)) do
      if wanted == nil or wanted == info.name then
        found = true
        ctx:reply(info.help == "" and info.usage or info.usage .. " - " .. info.help)
      end
    end
    if not found then
      ctx:refuse("You have no such command. Type .help for those that you can use.")
    end
  end,
}
