-- Staff's windows act by running commands, so that each press is checked and audited like a typed line.

local menus = {}

---Runs a command line for the caller, and shows them what it replies.
---@param ctx CommandContext
---@param line string
---@param subject? Item|Mobile
---@return boolean ok
function menus.run(ctx, line, subject)
  local result = ctx:run(line, subject)
  for _, reply in ipairs(result.replies) do
    ctx:reply(reply)
  end
  return result.ok
end

return menus
