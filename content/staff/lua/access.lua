-- Who may use what: the game's commands that are staff work and not cheats, .access, and the window of commands.

local menus = require("lib.menus")
local staff = require("lib.staff")

for _, name in ipairs { "where", "tp", "goto", "who", "props" } do
  command.change(name, { role = "counselor", cheat = false })
end
command.change("list", { role = "builder", cheat = false })

---@param ctx CommandContext
---@return string[]
local function command_names(ctx)
  local names = {}
  for i, info in ipairs(command.list(ctx.session)) do
    names[i] = info.name
  end
  return names
end

---@param role string
---@param name string
---@param listed boolean
---@return string? names the setting of that role with or without the name; nil if it is so already
local function relisted(role, name, listed)
  local names, found = { listed and name or nil }, false
  for other in spelling.fold(settings.get("command_roles." .. role)):gmatch("[^%s,.;]+") do
    found = found or other == name
    names[#names + 1] = other ~= name and other or nil
  end
  table.sort(names)
  return found ~= listed and table.concat(names, " ") or nil
end

---It adds before it takes away, so that a failure halfway leaves the command with the higher of the two roles.
---@param ctx CommandContext
---@param name string
---@param role string
---@return string? refusal
local function set_role(ctx, name, role)
  local changes = {}
  for _, each in ipairs(staff.ROLES) do
    local names = relisted(each, name, each == role)
    if names then
      table.insert(changes, each == role and 1 or #changes + 1, { "command_roles." .. each, names })
    end
  end
  for _, change in ipairs(changes) do
    local result = settings.set(change[1], change[2], ctx.session)
    if not result.ok then
      return result.error
    end
  end
end

command.register {
  name = "access",
  help = "Shows or sets the role that a command needs. The role default takes your choice back.",
  examples = { "access kick counselor", "access ban admin", "access kick default" },
  role = "admin",
  args = {
    { name = "command", choices_from = command_names, open = true },
    { name = "role", optional = true, choices = { "default", unpack(staff.ROLES) } },
  },
  run = function(ctx, word, role)
    local info = command.get((word:gsub("^[.[/]", "")), ctx.session)
    if not info then
      return ctx:refuse("You have no such command. Type .help for those that you can use.")
    end
    ctx:acts_on("." .. info.name)
    if role and role ~= "default" and info.cheat and not staff.at_least(role, "gm") then
      return ctx:refuse((".%s is a cheat, so it needs the role gm or admin."):format(info.name))
    end
    local refusal = role and set_role(ctx, info.name, role)
    if refusal then
      return ctx:refuse(refusal)
    end
    ctx:reply((".%s needs the role %s."):format(info.name, (command.get(info.name) or info).role))
  end,
}

---@param ctx CommandContext
---@param info CommandInfo
---@return boolean done
local function offer(ctx, info)
  local answer = ctx.player:ask {
    id = "staff.commands", title = info.usage, text = info.help,
    info.examples[1] ~= nil and "For example:\n." .. table.concat(info.examples, "\n."),
    info.usage:find(" ") ~= nil and { field = "args", label = "." .. info.name },
    buttons = { "Run", "Back" },
  }
  return not answer or answer.button == "Run" and menus.run(ctx, info.name .. " " .. (answer.args or ""))
end

command.register {
  name = "commands",
  help = "Opens a window of staff's commands, by role, from which you can run one.",
  role = "counselor",
  args = {},
  run = function(ctx)
    local sets, options = {}, {}
    for _, info in ipairs(command.list(ctx.session)) do
      local set = info.cheat and "cheat" or info.role
      sets[set] = sets[set] or {}
      table.insert(sets[set], { label = (".%s - %.70s"):format(info.name, info.help), value = info })
    end
    for _, set in ipairs { "counselor", "builder", "gm", "admin", "cheat", "player" } do
      local label = set == "cheat" and "Cheats" or ("For %ss"):format(set)
      options[#options + 1] = sets[set] and { label = label, value = set }
    end
    local set = ctx.player:choose { id = "staff.commands", title = "Commands", options = options }
    while set do
      local info = ctx.player:choose { id = "staff.commands", title = "Commands", options = sets[set], per_page = 14 }
      set = info and not offer(ctx, info) and set
    end
  end,
}
