-- The quest arrow, which points a player to one place until it is cleared or they dismiss it.

---"arrow_dismissed": a player has put their arrow away.
---@class ArrowDismissedEvent
---@field player Mobile

local arrow = {}

events.define("arrow_dismissed")

---It shows only while they are on its map.
---@param player Mobile
local function publish(player)
  if not player.deleted then
    local to = player.vars.arrow
    player:panel("arrow", to and to.map == player.map and to or nil)
  end
end

---Points a player's arrow at a place. It is saved, and does not follow a mobile that moves.
---@param player Mobile
---@param place Place
---@param label string? which the browser shows under it
function arrow.point(player, place, label)
  player.vars.arrow = { x = math.floor(place.x), y = math.floor(place.y), map = place.map or player.map, label = label }
  publish(player)
end

---Takes a player's arrow away.
---@param player Mobile
function arrow.clear(player)
  player.vars.arrow = nil
  publish(player)
end

panel.action {
  panel = "arrow", name = "dismiss",
  run = function(player)
    arrow.clear(player)
    events.emit("arrow_dismissed", { player = player })
  end,
}

---@param e LoginEvent
events.on("login", function(e)
  if e.player.vars.arrow then
    publish(e.player)
  end
end, { id = "arrow.login" })

---@param e TravelEvent
events.on("travel", function(e)
  local who = e.mobile
  if e.from.map ~= e.to.map and who.vars.arrow then
    timer.after(0, function() publish(who) end)
  end
end, { id = "arrow.travel", priority = -1000 })

-- The place is in the world where it was given.
---@param e ArrivalEvent
events.on("arrival", function(e)
  e.player.vars.arrow = nil
end, { id = "arrow.arrival" })

return arrow
