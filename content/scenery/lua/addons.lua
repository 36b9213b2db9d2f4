-- Add-ons: things of several tiles, which are used as one.

local fittings = require("lib.scenery.fittings")
local rolls = require("lib.scenery.rolls")

local MEND_AFTER = 10 -- seconds, by when a large reload has been carried out
local MEND_AT_ONCE = 200

on_item_scenery_fitted_create = fittings.on_create
on_item_scenery_fitted_delete = fittings.on_delete

---@param part Item
---@return Item?
local function whole_of(part)
  local whole = part.vars.whole
  return whole and not whole.deleted and not whole.inert and whole or nil
end

---@param ctx ItemContext
function on_item_scenery_part_double_click(ctx)
  local whole = whole_of(ctx.item)
  if whole then
    ctx.player:use(whole)
  end
end

---@param ctx ItemContext
function on_item_scenery_sensor_step_on(ctx)
  local whole = whole_of(ctx.item)
  local react = whole and fittings.approached[whole.template.script_id]
  if whole and react then
    react(whole, ctx.player)
  end
end

-- Once after each load, since that is when a decoration can have been edited.
timer.after(MEND_AFTER, function()
  for _, thing in ipairs(rolls.list("unseen")) do
    if not thing.hidden and thing:param("unseen") then
      thing.hidden = true
    end
  end
  local parts = {}
  for _, template in ipairs { "scenery_part", "scenery_sensor" } do
    for part in item.each(template) do
      parts[#parts + 1] = part
    end
    wait(0) -- each search of a large world is enough for one tick
  end
  for i, part in ipairs(parts) do
    if not part.deleted then
      fittings.mend(part)
    end
    if i % MEND_AT_ONCE == 0 then
      wait(0)
    end
  end
end)
