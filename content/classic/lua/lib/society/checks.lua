-- Bank checks: a large sum as one light item.

local bank = require("lib.bank")

local LEAST, MOST = pack.setting("least_check"), pack.setting("most_check")
local PILE = 60000

local checks = {}

data.declare_params("item", { worth = "integer: the gold that a bank check stands for" })

---What a check is worth, or 0 for anything else.
---@param thing Item
---@return integer
function checks.worth(thing)
  return not thing.inert and thing.template.id == "bank_check" and math.max(0, thing:param("worth") or 0) or 0
end

---Sets what a check is worth, and deletes one that is worth nothing.
---@param check Item
---@param worth integer
function checks.set_worth(check, worth)
  if worth <= 0 then
    assert(check:delete(), "a delete hook refused, so the payment is undone")
  else
    check:set_param("worth", worth)
    check.name = ("a bank check for %d gold"):format(worth)
  end
end

---Turns gold in a player's bank box into a check there.
---@param player Mobile
---@param sum integer
---@return string? refusal
function checks.write(player, sum)
  local box = player:wearing("bank")
  if sum < LEAST or sum > MOST then
    return ("A check is for %d to %d gold."):format(LEAST, MOST)
  elseif not box or bank.balance(box) < sum then
    return "You do not have that much in the bank."
  end
  local done = box:if_fits(function()
    bank.withdraw(player, sum)
    checks.set_worth(item.spawn("bank_check", box), sum)
  end)
  return not done and "Your bank box has no room for a check." or nil
end

---Turns a check into gold in a box, or as much of it as there is room for, and returns how much that was.
---@param check Item
---@param box Item
---@return integer
function checks.cash(check, box)
  local cashed = 0
  while not check.deleted and checks.worth(check) > 0 do
    local pile = math.min(PILE, checks.worth(check))
    local done = box:if_fits(function()
      checks.set_worth(check, checks.worth(check) - pile)
      item.spawn("gold", box, pile):restack()
    end)
    if not done then
      break
    end
    cashed = cashed + pile
  end
  return cashed
end

return checks
