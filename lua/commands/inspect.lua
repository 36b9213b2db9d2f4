local MOST_HANDLERS = 10 -- of a profile; more would scroll out of a client's journal

command.register {
  name = "lua",
  help = "Runs Lua and shows the result. Your character is me.",
  role = "admin",
  cheat = true,
  args = { { name = "code", type = "text" } },
  ---@param code string
  run = function(ctx, code)
    inspect.eval(ctx.session, code)
  end,
}

---@param ctx CommandContext
local function show_profile(ctx)
  local timings, packs, totals = inspect.profile(), {}, {}
  if #timings == 0 then
    return ctx:reply("No handler has run since the last reload or reset.")
  end
  ctx:reply("Time by handler, since the last reload or reset:")
  for i, t in ipairs(timings) do
    if i <= MOST_HANDLERS then
      ctx:reply(("%.2f ms %s (%s:%d): runs %d, failures %d, longest %.2f ms"):format(
        t.total * 1000, t.handler, t.file, t.line, t.runs, t.failures, t.longest * 1000))
    end
    if not totals[t.pack] then
      packs[#packs + 1] = t.pack
    end
    totals[t.pack] = (totals[t.pack] or 0) + t.total
  end
  table.sort(packs, function(a, b)
    return totals[a] > totals[b]
  end)
  ctx:reply("Time by pack:")
  for _, name in ipairs(packs) do
    ctx:reply(("%.2f ms %s"):format(totals[name] * 1000, name == "" and "lua/" or name))
  end
end

command.register {
  name = "profile",
  help = "Shows the time that scripts take, by handler and by pack, or starts counting again.",
  args = { { name = "action", optional = true, choices = { "reset" } } },
  ---@param action? string
  run = function(ctx, action)
    if not action then
      return show_profile(ctx)
    end
    inspect.reset_profile()
    ctx:reply("The profile starts again.")
  end,
}

---@param bound BoundFunction
---@return string
local function place(bound)
  return ("%s:%d%s"):format(bound.file, bound.line, bound.off and " (switched off)" or "")
end

---@param ctx CommandContext
---@param id string
---@param script_id string
local function show_hooks(ctx, id, script_id)
  if script_id == "" then
    return ctx:reply(("The item %s has no scriptId, and so no hooks."):format(id))
  end
  local hooks = inspect.hooks(script_id)
  ctx:reply(("The item %s has the scriptId %s%s"):format(id, script_id, #hooks == 0 and ", but no hooks." or ":"))
  for _, hook in ipairs(hooks) do
    ctx:reply(hook.name .. ": " .. place(hook))
  end
end

---@param ctx CommandContext
---@param event string
local function show_handlers(ctx, event)
  local handlers = inspect.handlers(event)
  ctx:reply(("The event %s %s"):format(event, #handlers == 0 and "has no handlers." or "runs, in this order:"))
  for _, handler in ipairs(handlers) do
    local id = handler.id ~= "" and ", id " .. handler.id or ""
    ctx:reply(("priority %d: %s%s"):format(handler.priority, place(handler), id))
  end
end

---@return string[]
local function event_names()
  return inspect.events()
end

command.register {
  name = "hooks",
  help = "Shows the functions bound to something that you pick, a template or an event.",
  args = { { name = "name", optional = true, choices_from = event_names, open = true } },
  ---@param name? string
  run = function(ctx, name)
    if not name then
      local picked = ctx.player:target { prompt = "Show the hooks of which item?" }
      if picked and picked.item then
        show_hooks(ctx, picked.item.template.id, picked.item.template.script_id)
      elseif picked then
        ctx:refuse("Only items have hooks.")
      end
      return
    end
    local template, is_event = item.template(name), false
    for _, event in ipairs(inspect.events()) do
      is_event = is_event or event == name
    end
    if template then
      show_hooks(ctx, name, template.script_id)
    end
    if is_event then
      show_handlers(ctx, name)
    elseif not template then
      ctx:refuse("No item template or event has that name. The events: " .. table.concat(inspect.events(), ", ") .. ".")
    end
  end,
}
