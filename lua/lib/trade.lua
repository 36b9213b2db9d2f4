-- Who may trade with whom.

local RANGE = settings.get("trade.range")

local trade = {}

---Whether two players may begin a trade, or go on with one. Each open trade is asked twice a second.
---@param a Mobile
---@param b Mobile
---@return boolean
function trade.allowed(a, b)
  local there = a.session ~= nil and a.session.connected and b.session ~= nil and b.session.connected
  return there and not (a.dead or b.dead or a.hidden or b.hidden) and a:visible_to(b) and b:visible_to(a)
    and a:reaches(b, RANGE) and b:reaches(a, RANGE)
end

return trade
