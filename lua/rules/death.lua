-- What ghosts may not do, where they come back to life, and what becomes of corpses.

local combat = require("lib.combat")
local notoriety = require("lib.combat.notoriety")

local DEAD = "You are dead and cannot do that."

data.declare_params("item", {
  blessed = "boolean: it stays with a player who dies",
  ghosts_may_use = "boolean: the dead can use it",
})
data.declare_params("region", { resurrects = "boolean: a ghost that enters comes back to life" })

timer.define("combat.decay", function(corpse)
  if not corpse.deleted then
    corpse:delete()
  end
end)

---@param e ItemUseEvent
events.on("item_use", function(e)
  if e.player.dead and e.item.template.script_id ~= "items.door" and not e.item:param("ghosts_may_use") then
    e.player:tell(DEAD)
    return false
  end
end, { id = "death.refuse_use", priority = 100 })

---@param e ItemLiftEvent
events.on("item_lift", function(e)
  if e.player.dead then
    e.player:tell(DEAD)
    return false
  end
end, { id = "death.refuse_lift", priority = 100 })

---@param e ItemLiftEvent
events.on("item_lift", function(e)
  local outer = e.item
  while outer.container do
    outer = outer.container --[[@as Item]]
  end
  local owner = outer.corpse_body and notoriety.robbed(outer, e.player)
  if owner then
    combat.crime(e.player, "theft", owner)
  end
end, { id = "death.looting", priority = -100 })

---@param e RegionEnterEvent
events.on("region_enter", function(e)
  if e.player.dead and e.region.params.resurrects then
    combat.resurrect(e.player)
  end
end, { id = "death.shrine" })
