-- Runs a typed line, and shows what it prints and returns.
-- luacheck: read globals inputs
local run, me, say = inputs()
local MOST_ENTRIES, MOST_DEPTH = 20, 2

---@param value any
---@param depth integer
---@return string
local function show(value, depth)
  if type(value) == "string" and depth > 0 then
    return ("%q"):format(value)
  elseif type(value) ~= "table" then
    return tostring(value)
  elseif depth == MOST_DEPTH then
    return "{...}"
  end
  local parts = {}
  for key, entry in pairs(value) do
    if #parts == MOST_ENTRIES then
      parts[#parts + 1] = "..."
      break
    end
    local label = key == #parts + 1 and "" or tostring(key) .. " = "
    parts[#parts + 1] = label .. show(entry, depth + 1)
  end
  return "{" .. table.concat(parts, ", ") .. "}"
end

local function print_all(...)
  local values, count = { ... }, select("#", ...)
  for i = 1, count do
    values[i] = show(values[i], 0)
  end
  if count > 0 then
    say(table.concat(values, "  "))
  end
end

print_all(run(me, print_all))
