-- Measuring, cutting and wrapping text by its characters. The string library counts bytes.

local CHARACTER = "[^\128-\191][\128-\191]*"

local lines = {}

---How many characters a text has.
---@param text string
---@return integer
function lines.length(text)
  return #text:gsub("[\128-\191]", "")
end

---The first characters of a text.
---@param text string
---@param count integer
---@return string
function lines.cut(text, count)
  if #text <= count then
    return text
  end
  local size = 0
  for character in text:gmatch(CHARACTER) do
    if count == 0 then
      break
    end
    size, count = size + #character, count - 1
  end
  return text:sub(1, size)
end

---The lines of a text.
---@param text string
---@return string[]
function lines.split(text)
  local found = {}
  for line in (text .. "\n"):gmatch("([^\n]*)\n") do
    found[#found + 1] = line
  end
  return found
end

---The lines of a text, with those longer than width broken, at a space where there is one.
---@param text string
---@param width integer
---@return string[]
function lines.wrap(text, width)
  local found = {}
  for _, line in ipairs(lines.split(text)) do
    local from = 1
    repeat
      local ahead = line:sub(from, from + 4 * width + 3)
      local piece, skipped = lines.cut(ahead, width), 0
      if #piece < #ahead then
        local words = ahead:sub(1, #piece + 1):match("^(.+) ")
        piece, skipped = words or piece, words and 1 or 0
      end
      found[#found + 1], from = piece, from + #piece + skipped
    until from > #line
  end
  return found
end

return lines
