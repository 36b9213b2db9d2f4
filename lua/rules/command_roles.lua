-- The owner's word on which role a command needs. A command that is listed twice needs the higher role.

local staff = require("lib.staff")

local roles = {}
for _, role in ipairs(staff.ROLES) do
  for name in spelling.fold(settings.get("command_roles." .. role)):gmatch("[^%s,.;]+") do
    roles[name] = role
  end
end

for name, role in pairs(roles) do
  command.set_role(name, role)
end

-- Packs load later, so only afterwards is a misspelt name known to be one.
if next(roles) then
  timer.after(0, function()
    for name, role in pairs(roles) do
      local info = command.get(name)
      if not info then
        log.warn(("The setting command_roles.%s names %s, but there is no such command."):format(role, name))
      elseif info.role ~= role then
        log.warn(("The setting command_roles.%s names %s, but a cheat needs the role gm."):format(role, name))
      end
    end
  end)
end
