-- A trap goes off at whoever opens its container.

local locks = require("lib.locks")
local traps = require("lib.traps")

data.declare_params("item", {
  trap = "string: the trap on a container: magic, explosion, dart or poison",
  trap_damage = "dice: what its trap does",
  trap_level = "integer: the level of a poison trap",
  trap_difficulty = "number: in points of removing traps",
})

---@param e ItemUseEvent
events.on("item_use", function(e)
  if e.item:param("trap") and not locks.is_locked(e.item) and traps.spring(e.item, e.player) then
    return not e.player.dead
  end
end, { id = "classic.magic.traps", priority = -100 })
