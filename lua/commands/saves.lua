local MOST_LINES = 40 -- of a history; more would scroll out of a client's journal

command.register {
  name = "save",
  help = "Saves the world now, and says when it is on the disk.",
  args = {},
  run = function(ctx)
    local result = save.now()
    if not result.ok then
      return ctx:refuse("The save failed, and will be tried again: " .. result.error)
    end
    ctx:reply("The world is saved.")
  end,
}

---@param ctx CommandContext
---@return integer? id
local function pick_item(ctx)
  local picked = ctx.player:target { prompt = "Trace which item?" }
  if picked and not picked.item then
    ctx:refuse("Only items have a history.")
  end
  return picked and picked.item and picked.item.id
end

command.register {
  name = "trace",
  help = "Shows the history of something that you pick, or of a serial, even a destroyed one.",
  args = { { name = "serial", type = "integer", optional = true, min = 0x40000000, max = 0x7FFFFFFF } },
  ---@param ctx CommandContext
  ---@param serial integer?
  run = function(ctx, serial)
    serial = serial or pick_item(ctx)
    if not serial then
      return
    end
    local result, label = save.trace(serial), ("0x%08X"):format(serial)
    local lines = result.lines
    if not result.ok then
      return ctx:refuse("The ledger cannot be read: " .. result.error)
    elseif #lines == 0 then
      return ctx:reply("The ledger has nothing on " .. label .. ".")
    end
    local first = math.max(#lines - MOST_LINES + 1, 1)
    ctx:reply("History of " .. label .. (first > 1 and (", the last %d of %d:"):format(MOST_LINES, #lines) or ":"))
    for i = first, #lines do
      ctx:reply(lines[i])
    end
  end,
}
