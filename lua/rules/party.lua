local party = require("lib.party")

local PANEL_SECONDS = 1

-- Early, so that other handlers see the party's shares.
---@param e DeathEvent
events.on("death", function(e)
  e.shares = party.split(e.shares, e.mobile)
end, 50)

---@param e LoginEvent
events.on("login", function(e)
  if e.resumed then
    party.publish(e.player)
  end
end)

---@param e LogoutEvent
events.on("logout", function(e)
  party.answer(e.player, false)
  party.remove(e.player)
end)

-- No event tells of every change to hits, so panels follow them by looking.
local shown = {}
timer.every(PANEL_SECONDS, function()
  local now, stale = {}, {}
  for id, members in pairs(state.get("party.members")) do
    local member = mobile.get(id) --[[@as Mobile]]
    now[id] = member.hits .. "/" .. member.max_hits
    if now[id] ~= shown[id] then
      stale[members[1]] = true
    end
  end
  shown = now
  for leader in pairs(stale) do
    for _, member in ipairs(party.members(leader)) do
      party.publish(member)
    end
  end
end)
