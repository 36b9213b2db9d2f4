-- What staff's commands have laid on a mobile: "hidden", "invulnerable", "frozen" and "jailed".
-- It is all in one var, so that a blow between two others costs a single lookup each.

local imposed = {}

---@param who Mobile
---@param name string
---@return any
function imposed.get(who, name)
  local all = who.vars.by_staff
  return all and all[name]
end

---@param who Mobile
---@param name string
---@param value any nil lifts it
function imposed.set(who, name, value)
  local all = { [name] = value }
  for other, kept in pairs(who.vars.by_staff or {}) do
    if other ~= name then
      all[other] = kept
    end
  end
  who.vars.by_staff = next(all) and all or nil
end

return imposed
