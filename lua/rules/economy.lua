-- `moongate check` reads every recipe, and looks for faults in the economy.

local economy = require("lib.economy")

data.audit(function()
  local mistakes, faults = economy.audit()
  for _, mistake in ipairs(mistakes) do
    data.reject(mistake.entry, mistake.message, mistake.field)
  end
  for _, fault in ipairs(faults) do
    data.warn(fault.entry, fault.message, fault.field)
  end
end)
