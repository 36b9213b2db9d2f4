-- What .list can show.
local lists = {}

---@type table<string, fun(): string[]>
local sources = {}

---Adds a kind, at a file's top level.
---@param kind string
---@param names fun(): string[]
function lists.add(kind, names)
  sources[kind] = names
end

---The kinds that there are, sorted.
---@return string[]
function lists.kinds()
  local kinds = {}
  for kind in pairs(sources) do
    kinds[#kinds + 1] = kind
  end
  table.sort(kinds)
  return kinds
end

---The names of one kind, or nil if there is no such kind.
---@param kind string
---@return string[]?
function lists.names(kind)
  return sources[kind] and sources[kind]()
end

return lists
