-- Keeps the count of followers true, and lets them go when their master is deleted.

local followers = require("pets:lib.followers")
local ownership = require("pets:lib.ownership")
local summons = require("lib.magic.summons")

data.declare_params("mobile", {
  slots = "integer: how many follower slots it takes; 1 by default",
  obeys = "boolean: false for a follower that takes no orders",
  pet_ai = "string: its temperament while it is a follower; pet by default",
})

events.on("login", function(e) followers.refresh(e.player) end, { id = "pets.count", priority = -100 })

-- A reload may have switched this pack on, or changed the number of slots.
timer.after(0, function()
  for _, each in ipairs(session.all()) do
    followers.refresh(each.player)
  end
end)

---@param e DiedEvent
events.on("died", function(e)
  local master = not e.mobile.is_player and ai.master(e.mobile)
  if master then
    timer.after(0, function() followers.refresh(master) end) -- it is deleted after this event
  end
end, { id = "pets.count_deaths" })

---Those off the map are deleted with their master, by rules/travel.lua.
---@param e CharacterDeletedEvent
events.on("character_deleted", function(e)
  for _, creature in ipairs(ai.followers(e.player)) do
    if not creature.stowed then
      ownership.let_go(creature)
    end
  end
end, { id = "pets.master_deleted" })

local call, vanish = summons.call, summons.vanish

---@param master Mobile
---@param template string
---@param seconds number
---@diagnostic disable-next-line: duplicate-set-field
function summons.call(master, template, seconds)
  local freed = 0
  for _, creature in ipairs(summons.of(master)) do
    freed = freed + followers.slots(creature)
  end
  if not master.is_player or followers.has_room(master, (mobile.template(template).params.slots or 1) - freed) then
    call(master, template, seconds)
    followers.refresh(master)
  end
end

---@param creature Mobile
---@diagnostic disable-next-line: duplicate-set-field
function summons.vanish(creature)
  local master = not creature.deleted and ai.master(creature) or nil
  vanish(creature)
  followers.refresh(master)
end
