-- A vendor holds its gold as a number, which becomes coins again when it is paid out.

local purse = {}

local LARGEST_STACK = 60000

---@param player Mobile
---@return Item
function purse.bank(player)
  return player:wearing("bank") or player:wear("bank_box")
end

---Makes a sum in stacks, and hands each to put, until that returns false.
---@param sum integer
---@param place Place
---@param put fun(stack: Item): boolean
---@return integer left
function purse.mint(sum, place, put)
  while sum > 0 do
    local part = math.min(sum, LARGEST_STACK)
    local stack = item.spawn("gold", place, part)
    if not put(stack) then
      stack:delete()
      break
    end
    sum = sum - part
  end
  return sum
end

return purse
