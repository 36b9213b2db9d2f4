-- Private: lets one library offer another's functions under its own name, without copying them.

local facade = {}

---Makes each function of library that came from one of parts a second name for it.
---Reading either name gives the current function, and assigning either replaces it for both.
---@param library table
---@param parts table[]
function facade.link(library, parts)
  local homes, links = {}, {}
  for _, part in ipairs(parts) do
    for name, value in pairs(part) do
      if type(value) == "function" then
        homes[value] = { part = part, name = name }
      end
    end
  end
  for name, value in pairs(library) do
    links[name] = homes[value]
  end
  for name in pairs(links) do
    library[name] = nil
  end
  setmetatable(library, {
    links = links, -- the host reads the names, to point out a misspelt one
    __index = function(_, name)
      local link = links[name]
      return link and link.part[link.name]
    end,
    __newindex = function(_, name, value)
      local link = links[name]
      if link then
        link.part[link.name] = value
      else
        rawset(library, name, value)
      end
    end,
  })
end

return facade
