-- Saved lists of the few items of a kind that a rule must find without searching the world.

local rolls = {}

---Puts an item on a list, and drops those that are gone.
---@param name string
---@param thing Item
function rolls.add(name, thing)
  local kept = rolls.list(name)
  kept[#kept + 1] = thing
  pack.vars()[name] = kept
end

---The items on a list that still exist.
---@param name string
---@return Item[]
function rolls.list(name)
  local found = {}
  for _, thing in ipairs(pack.vars()[name] or {}) do
    found[#found + 1] = not thing.deleted and thing or nil
  end
  return found
end

return rolls
