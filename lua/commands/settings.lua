local MOST_LINES = 40 -- more would scroll out of a client's journal

---@param value string|number|boolean
---@return string
local function shown(value)
  return type(value) == "string" and '"' .. value .. '"' or tostring(value)
end

---@param given SettingValue
---@return string
local function source(given)
  if given.source == "pack" then
    return "the pack " .. given.pack
  elseif given.source == "default" or given.line == 0 then
    return given.source
  end
  return given.source .. ":" .. given.line
end

---One line: the value in force, where it comes from, and the owner's other values that it hides.
---@param setting SettingInfo
---@return string
local function summary(setting)
  local values = setting.values
  local last = values[#values]
  local notes = source(last)
  for i = #values - 1, 2, -1 do
    if values[i].source ~= "pack" then
      notes = ("%s, hiding %s in %s"):format(notes, shown(values[i].value), source(values[i]))
    end
  end
  local rule = setting.name:match("^rules%.(.*)")
  local applied = rule and shard.rules()[rule]
  if applied ~= nil and applied ~= last.value then
    notes = ("%s, but a script's shard.set_rules has made it %s"):format(notes, shown(applied))
  end
  return ("%s = %s (%s)"):format(setting.name, shown(last.value), notes)
end

---@param setting SettingInfo
---@return string
local function allowed(setting)
  if #setting.choices > 0 then
    return "one of " .. table.concat(setting.choices, ", ")
  end
  local kinds = {
    string = "text", integer = "a whole number", number = "a number", boolean = "on or off", dice = "dice, as in 2d6+8",
  }
  return kinds[setting.type] .. (setting.min and ", at least " .. setting.min or "")
    .. (setting.max and ", at most " .. setting.max or "")
end

---@param ctx CommandContext
---@param wanted fun(setting: SettingInfo): boolean
---@param none string what to say if there are none
local function list(ctx, wanted, none)
  local count = 0
  for _, setting in ipairs(settings.list()) do
    if wanted(setting) then
      count = count + 1
      if count <= MOST_LINES or not ctx.session.player then
        ctx:reply(summary(setting))
      end
    end
  end
  if count == 0 then
    ctx:reply(none)
  elseif count > MOST_LINES and ctx.session.player then
    ctx:reply(("And %d more. Narrow the search."):format(count - MOST_LINES))
  end
end

---@param ctx CommandContext
---@param name string
---@param value string?
local function change(ctx, name, value)
  local result = settings.set(name, value, ctx.session)
  if not result.ok then
    return ctx:refuse("Nothing was changed: " .. result.error)
  end
  local setting = settings.describe(name)
  ctx:reply(setting and summary(setting) or name .. " was taken out of settings.toml.")
end

---@type table<string, fun(ctx: CommandContext, name: string, value: string?)>
local actions = {}

function actions.search(ctx, first, rest)
  local words = spelling.fold(first .. " " .. (rest or ""))
  list(ctx, function(setting)
    local text = spelling.fold(setting.name .. " " .. setting.description)
    for word in words:gmatch("%S+") do
      if not text:find(word, 1, true) then
        return false
      end
    end
    return true
  end, "No setting matches that.")
end

function actions.changed(ctx)
  list(ctx, function(setting) return #setting.values > 1 end, "Every setting has its default.")
end

function actions.show(ctx, name)
  local setting, why = settings.describe(name)
  if not setting then
    return ctx:refuse(why or "")
  end
  ctx:reply(summary(setting))
  ctx:reply((("%s It takes %s."):format(setting.description, allowed(setting)):gsub("^ ", "")))
  for _, given in ipairs(setting.values) do
    if given.source == "default" or given.source == "pack" then
      local whose = given.source == "pack" and "The default of the pack " .. given.pack or "The default"
      ctx:reply(("%s is %s (%s:%d)."):format(whose, shown(given.value), given.file, given.line))
    end
  end
end

function actions.set(ctx, name, value)
  local setting, why = settings.describe(name)
  if not setting then
    return ctx:refuse(why or "")
  elseif not value then
    return ctx:refuse(("The value is missing. %s takes %s."):format(setting.name, allowed(setting)))
  elseif setting.values[#setting.values].source == "--set" then
    return ctx:refuse("Nothing was changed, since --set wins while the shard runs with it: " .. summary(setting))
  end
  value = value:gsub("^=%s*", "")
  change(ctx, setting.name, value:match('^"(.*)"$') or value)
end

-- It takes any name, since settings.toml may have one whose pack has gone.
function actions.reset(ctx, name)
  change(ctx, name, nil)
end

---@param ctx CommandContext
local function overview(ctx)
  local groups, seen = {}, {}
  for _, setting in ipairs(settings.list()) do
    local group = setting.name:match("^[^.]*")
    groups[#groups + 1] = not seen[group] and group or nil
    seen[group] = true
  end
  ctx:reply("The groups are " .. table.concat(groups, ", ") .. ".")
  ctx:reply("Type .settings and then: search WORDS, changed, show NAME, set NAME VALUE or reset NAME.")
end

---@return string[]
local function names()
  local all = {}
  for i, setting in ipairs(settings.list()) do
    all[i] = setting.name
  end
  return all
end

command.register {
  name = "settings",
  role = "admin",
  help = "Finds, explains and changes the settings of the game and of packs.",
  args = {
    { name = "action", optional = true, choices = { "search", "changed", "show", "set", "reset" } },
    { name = "name", optional = true, choices_from = names, open = true },
    { name = "value", type = "text", optional = true },
  },
  ---@param ctx CommandContext
  ---@param action string?
  ---@param name string?
  ---@param value string?
  run = function(ctx, action, name, value)
    if not action then
      return overview(ctx)
    elseif not name and action ~= "search" and action ~= "changed" then
      return ctx:refuse("The name is missing. Find it with .settings search WORDS.")
    end
    actions[action](ctx, name or "", value)
  end,
}
