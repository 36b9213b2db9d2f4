local party = require("lib.party")

local PANEL_SECONDS, SHARES = 1, 5

-- Early, so that other handlers see the party's shares.
---@param e DeathEvent
events.on("death", function(e)
  e.shares = party.split(e.shares, e.mobile)
end, { id = "party.share", priority = 50 })

---@param e LoginEvent
events.on("login", function(e)
  if e.resumed then
    party.publish(e.player)
  end
end, { id = "party.login" })

---@param e LogoutEvent
events.on("logout", function(e)
  party.answer(e.player, false)
  party.remove(e.player)
end, { id = "party.logout" })

-- No event tells of every change to hits, so panels follow them by looking. The parties take turns, to spread the work.
local turn = 0
timer.every(PANEL_SECONDS / SHARES, function()
  turn = (turn + 1) % SHARES
  party.refresh_panels(turn, SHARES)
end)
