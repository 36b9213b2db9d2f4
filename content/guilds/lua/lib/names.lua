-- Which names, tags, titles and charters a guild may have.

local guilds = require("guilds:lib.guilds")

local names = { LONGEST = { name = 40, tag = 4, title = 20, charter = 200 } }

---A text with single spaces between its words.
---@param text string?
---@return string
function names.tidy(text)
  return ((text or ""):gsub("%s+", " "):gsub("^ ", ""):gsub(" $", ""))
end

---Why a text will not do, if it will not.
---@param kind "name"|"tag"|"title"|"charter"
---@param text string tidied
---@param own Guild? the guild that wants it
---@return string?
function names.objection(kind, text, own)
  local _, characters = text:gsub("[^\128-\191]", "")
  if characters > names.LONGEST[kind] then
    return ("A %s has at most %d characters."):format(kind, names.LONGEST[kind])
  elseif kind ~= "charter" and text:find("[%[%],]") then -- with those, a title could pass for another guild's tag
    return ("A %s cannot have brackets or commas in it."):format(kind)
  elseif kind == "name" or kind == "tag" then
    local holder = guilds.find(text)
    if spelling.words(text) == "" then
      return ("A guild needs a %s with a letter or a digit in it."):format(kind)
    elseif holder and not (own and holder.id == own.id) then
      return ("Another guild has that %s."):format(kind)
    end
  end
end

return names
