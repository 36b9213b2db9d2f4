-- What libraries written for ordinary Lua take for granted as they load. None of it reaches a file.
local stream = {}
stream.__index = stream

function stream:write(...)
  local text = table.concat({ ... }):gsub("\n$", "")
  if text ~= "" then
    print(text)
  end
  return self
end

function stream:flush()
  return self
end

local stdout = setmetatable({}, stream)

return {
  io = {
    stdout = stdout,
    stderr = setmetatable({}, stream),
    write = function(...) return stdout:write(...) end,
  },
  package = {
    config = "/\n;\n?\n!\n-", path = "", cpath = "", loaded = {},
    searchpath = function() return nil, "scripts cannot reach files" end,
  },
  debug = { traceback = function(message) return message or "" end },
  warn = function() end, -- Lua 5.4 starts with warnings off
}
