-- Players' bank boxes, and the gold in them.

local bank = {}

---The box that a banker would open for a player. If the banker will not serve them, it says why and this is nil.
---@param player Mobile
---@param banker Mobile
---@return Item?
function bank.box(player, banker)
  if player.notoriety == "criminal" then
    banker:say("I keep no accounts for criminals.")
    return nil
  end
  return player:wearing("bank") or player:wear("bank_box")
end

---How much gold a thing in a bank box counts as, not counting what is inside it.
---@param thing Item
---@return integer
function bank.worth(thing)
  return not thing.inert and thing.template.id == "gold" and thing.amount or 0
end

---Takes some of a thing's worth from it.
---@param thing Item
---@param sum integer no more than bank.worth
function bank.spend(thing, sum)
  assert(item.consume(thing, sum), "a delete hook refused, so the payment is undone")
end

---@param container Item
---@param found Item[]
---@return Item[]
local function money_in(container, found)
  for _, thing in ipairs(container.contents) do
    found[#found + 1] = bank.worth(thing) > 0 and thing or nil
    money_in(thing, found)
  end
  return found
end

---The gold in a box, at any depth.
---@param box Item?
---@return integer
function bank.balance(box)
  local sum = 0
  for _, thing in ipairs(box and money_in(box, {}) or {}) do
    sum = sum + bank.worth(thing)
  end
  return sum
end

---Takes gold from a player's bank box. If there is too little it takes none, and returns false.
---@param player Mobile
---@param sum integer
---@return boolean
function bank.withdraw(player, sum)
  local box = player:wearing("bank")
  if bank.balance(box) < sum then
    return false
  end
  for _, thing in ipairs(box and money_in(box, {}) or {}) do
    local part = math.min(sum, bank.worth(thing))
    if part > 0 then
      bank.spend(thing, part)
      sum = sum - part
    end
  end
  return true
end

---Takes gold from a player's backpack, and the rest from their bank box. If there is too little it takes none.
---@param player Mobile
---@param sum integer
---@return boolean
function bank.pay(player, sum)
  local carried = math.min(sum, player:count("gold"))
  return bank.withdraw(player, sum - carried) and (carried == 0 or player:take("gold", carried))
end

---bank.pay, which also tells a player who has too little.
---@param player Mobile
---@param sum integer
---@return boolean paid
function bank.charge(player, sum)
  local paid = bank.pay(player, sum)
  if not paid then
    local total = player:count("gold") + bank.balance(player:wearing("bank"))
    player:tell(("That costs %d gold, and you have %d in your backpack and the bank."):format(sum, total))
  end
  return paid
end

return bank
