-- A potion does what its params say, and is kept if none of that would do anything.

local buffs = require("lib.buffs")
local poison = require("lib.poison")
local sky = require("lib.sky")
local tools = require("lib.tools")

local GULP = 0x2D6
local USUAL_RISE, USUAL_SECONDS = 10, 120

data.declare_params("item", {
  cures = "boolean: it ends poison",
  stamina = "dice: the stamina that it restores",
  mana = "dice: the mana that it restores",
  raises = "string: the stat that it raises",
  by = "number: how far it raises the stat",
  seconds = "number: how long it raises the stat",
  night_sight = "number: seconds without darkness",
})

---@param who Mobile
---@param pool "mana"|"stamina"
---@param roll string?
---@return boolean
local function restore(who, pool, roll)
  if not roll or who[pool] >= who["max_" .. pool] then
    return false
  end
  who[pool] = who[pool] + dice.roll(roll)
  return true
end

---@param ctx ItemContext
function on_item_items_potion_double_click(ctx)
  local user, potion = ctx.player, ctx.item
  if not tools.ready(user, potion) then
    return ctx:refuse()
  end
  local raises, night_sight = potion:param("raises"), potion:param("night_sight")
  local worked = potion:param("cures") and poison.cure(user)
  worked = restore(user, "stamina", potion:param("stamina")) or worked
  worked = restore(user, "mana", potion:param("mana")) or worked
  if raises then
    local rise = { [raises] = potion:param("by") or USUAL_RISE }
    buffs.apply(user, raises .. "_potion", potion:param("seconds") or USUAL_SECONDS, rise)
  end
  if night_sight then
    buffs.apply(user, "night_sight", night_sight)
  end
  if not (worked or raises or night_sight) then
    return ctx:refuse("It would do nothing for you now, so you keep it.")
  end
  ctx:reply(("You drink %s."):format(potion.name))
  user:sound(GULP)
  item.consume(potion)
end

---@param e DarknessEvent
events.on("darkness", function(e)
  if buffs.remaining(e.player, "night_sight") then
    e.level = 0
  end
end, { id = "night_sight.brighten" })

---@param e BuffEvent
events.on("buff_changed", function(e)
  if e.name == "night_sight" and e.mobile.session then
    sky.show(e.mobile)
  end
end, { id = "night_sight.refresh" })
