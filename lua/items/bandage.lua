local bandages = require("lib.bandages")
local combat = require("lib.combat")
local tools = require("lib.tools")

local RANGE = settings.get("bandages.range")

---@param healer Mobile
---@param patient Mobile?
---@return string? why not
local function obstacle(healer, patient)
  if not patient or patient.deleted or not patient:visible_to(healer) then
    return "A bandage cannot help that."
  elseif not healer:reaches(patient, RANGE) then
    return "You are too far from your patient."
  end
  return bandages.obstacle(healer, patient)
end

---@param ctx ItemContext
function on_item_items_bandage_double_click(ctx)
  local healer, bandage = ctx.player, ctx.item
  local picked = tools.aim(ctx, { prompt = "Bandage whom?", intent = "helpful" })
  if not picked then
    return ctx:refuse()
  end
  local patient = picked.mobile --[[@as Mobile]]
  local why = obstacle(healer, patient)
  if why then
    return ctx:refuse(why)
  end
  local seconds = bandages.seconds(healer, patient)
  if not tools.begin(healer, seconds) then
    return ctx:refuse()
  end
  bandages.begin(healer, seconds)
  wait(seconds)
  if not tools.ready(healer, bandage) then
    return ctx:refuse()
  end
  why = obstacle(healer, patient)
  if why then
    return ctx:refuse(why)
  end
  item.consume(bandage)
  combat.aid(healer, patient)
  bandages.apply(healer, patient)
end
