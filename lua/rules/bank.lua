-- Bankers, who open a box that is the same in every town and is left alone by death.

local bank = require("lib.bank")
local npc = require("lib.npc")

data.declare_params("mobile", { banker = "boolean: it opens players' bank boxes" })

npc.job {
  param = "banker",
  id = "bank.open",
  label = "Open my bank box",
  keywords = { "bank" },
  run = function(player, banker)
    local box = bank.box(player, banker)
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
    local box = bank.box(player, banker)
    if box then
      player:tell(("You have %d gold in the bank."):format(bank.balance(box)))
    end
  end,
}
