-- Where the guards keep order.

local guards = {}

---Whether a place is guarded. The deciding region has the first word, so that a pit in a town can say "guarded": false.
---@param place Place
---@return boolean
function guards.watch(place)
  for _, each in ipairs(region.at(place)) do
    if each.params.guarded ~= nil then
      return each.params.guarded == true
    end
  end
  return false
end

return guards
