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
  if next(all) then -- lua/rules/staff_holds.lua lifts it all if this pack is switched off
    timer.start { handler = "staff_holds.lift", key = who, every = 5, args = { who } }
  else
    timer.stop("staff_holds.lift", who)
  end
end

return imposed
