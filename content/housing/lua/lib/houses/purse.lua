-- Houses cost more gold than anyone can carry, so the bank box pays too.

local locks = require("lib.locks")

local purse = {}

local LARGEST_STACK = 60000

---@param box Item?
---@param found Item[]
---@return Item[]
local function gold_in(box, found)
  for _, thing in ipairs(box and box.contents or {}) do
    if not thing.inert and thing.template.id == "gold" then
      found[#found + 1] = thing
    elseif not locks.is_locked(thing) then
      gold_in(thing, found)
    end
  end
  return found
end

---Takes gold from the backpack and then the bank box. If there is too little, it takes none and says so.
---@param player Mobile
---@param cost integer
---@return boolean paid
function purse.charge(player, cost)
  local stacks, total = gold_in(player:wearing("bank"), gold_in(player.backpack, {})), 0
  for _, stack in ipairs(stacks) do
    total = total + stack.amount
  end
  if total < cost then
    player:tell(("That costs %d gold, and you have %d in your backpack and the bank."):format(cost, total))
    return false
  end
  for _, stack in ipairs(stacks) do
    local part = math.min(cost, stack.amount)
    cost = cost - part
    assert(part == 0 or item.consume(stack, part), "the delete hook of gold refused, so the deal is undone")
  end
  return true
end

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
