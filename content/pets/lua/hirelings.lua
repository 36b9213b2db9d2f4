-- Hiring a fighter, and paying them.

local cooldown = require("lib.cooldown")
local followers = require("pets:lib.followers")
local hirelings = require("pets:lib.hirelings")
local npc = require("lib.npc")

data.declare_params("mobile", { wage = "integer: the gold for which it can be hired, for each period of work" })

npc.job {
  param = "wage", id = "pets.hire", label = "Hire", keywords = { "hire" }, client_ids = { 0x162 },
  run = function(player, who, wage)
    local answer = player:ask {
      id = "pets.hire", title = who.name, buttons = { "Hire", "Not now" },
      text = ("I will fight for you at %d gold for every %s."):format(wage, cooldown.describe(hirelings.SECONDS)),
    }
    if answer and answer.button == "Hire" and npc.still_served(player, who) then
      hirelings.hire(player, who)
    end
  end,
}

timer.define("pets.wage", function(who)
  if hirelings.is_hired(who) then
    hirelings.work(who)
  else
    timer.stop("pets.wage", who)
  end
end)

---@param e ItemOfferEvent
events.on("item_offer", function(e)
  local who = e.target
  if not e.item.deleted and followers.serves(who, e.player) and hirelings.is_hired(who)
    and e.item.template.id == "gold" then
    hirelings.pay(who, e.item)
  end
end, { id = "pets.pay_hireling" })

---@param e DiedEvent
events.on("died", function(e)
  local purse = hirelings.is_hired(e.mobile) and e.mobile.vars.hired.purse or 0
  if purse > 0 and e.corpse then
    item.spawn("gold", e.corpse, purse)
  end
end, { id = "pets.hireling_purse" })
