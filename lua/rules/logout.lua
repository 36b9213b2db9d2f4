-- Logging out, pulling the plug or leaving for another world does not escape a fight.

local logout = require("lib.logout")

local LONGEST_STAY = settings.get("logout.longest_stay_seconds")

---@param e SwingEvent
events.on("swing", function(e)
  logout.fought(e.attacker, e.target)
end, { id = "logout.swing", priority = -100, only = { players = true } })

---@param e DamageEvent
events.on("damaged", function(e)
  logout.fought(e.source, e.target)
end, { id = "logout.damaged", only = { players = true } })

timer.every(1, function() logout.count_down() end)

---@param e DepartureEvent
events.on("departure", function(e)
  if logout.in_a_fight(e.player) then
    e.reason = "You cannot leave this world in the heat of a fight."
    return false
  end
end, { id = "logout.refuse_departure" })

---@param e LeaveEvent
events.on("leave", function(e)
  if logout.in_a_fight(e.player) and e.seconds < LONGEST_STAY then
    return false
  end
end, { id = "logout.linger" })
