-- What starts a spell, and what ends one.

local books = require("lib.magic.books")
local catalog = require("lib.magic.catalog")
local magic = require("lib.magic")
local summons = require("lib.magic.summons")

data.declare_params("region", {
  no_travel = "boolean: no spell takes anyone in or out",
  allows_teleport = "boolean: the Teleport spell works in spite of no_travel",
})

---@param e CastRequestEvent
events.on("cast_request", function(e)
  local spell = catalog.by_number[e.number]
  if spell then
    magic.cast(e.player, spell.id)
  else
    e.player:tell("That spell is not known in this world.")
  end
end, { id = "magic.cast", priority = -100 })

---Poison does not interrupt, or it could never be cured by magic.
---@param e DamageEvent
events.on("damaged", function(e)
  if e.kind ~= "poison" then
    magic.disturb(e.target)
  end
end, { id = "magic.interrupt", only = { state = "magic.chants" } })

---@param e LoginEvent
events.on("login", function(e)
  if not e.resumed then
    summons.dismiss(e.player) -- a crash has kept the logout from doing it
  end
  books.publish(e.player)
end, { id = "magic.login" })

---@param e LogoutEvent
events.on("logout", function(e)
  magic.interrupt(e.player)
  summons.dismiss(e.player)
end, { id = "magic.logout" })

---@param e DiedEvent
events.on("died", function(e)
  summons.dismiss(e.mobile)
end, { id = "magic.died" })

-- A mark is a place in the world where it was made.
---@param e ArrivalEvent
events.on("arrival", function(e)
  e.player.vars.recall_to = nil
end, { id = "magic.arrival" })
