-- Bankers, who open a box that is the same in every town and is left alone by death.

local npc = require("lib.npc")

data.declare_params("mobile", { banker = "boolean: it opens players' bank boxes" })

---@param player Mobile
---@param banker Mobile
---@return Item? box nil if the banker will not serve them
local function box_of(player, banker)
  if player.notoriety == "criminal" then
    banker:say("I keep no accounts for criminals.")
    return nil
  end
  return player:wearing("bank") or player:wear("bank_box")
end

---@param container Item
---@return integer
local function gold_in(container)
  local sum = 0
  for _, thing in ipairs(container.contents) do
    sum = sum + (not thing.inert and thing.template.id == "gold" and thing.amount or gold_in(thing))
  end
  return sum
end

npc.job {
  param = "banker",
  id = "bank.open",
  label = "Open my bank box",
  keywords = { "bank" },
  run = function(player, banker)
    local box = box_of(player, banker)
    if box then
      player:open(box)
    end
  end,
}

npc.job {
  param = "banker",
  id = "bank.balance",
  label = "Tell me my balance",
  keywords = { "balance" },
  run = function(player, banker)
    local box = box_of(player, banker)
    if box then
      player:tell(("You have %d gold in the bank."):format(gold_in(box)))
    end
  end,
}
