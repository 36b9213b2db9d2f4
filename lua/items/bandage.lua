local bandages = require("lib.bandages")
local combat = require("lib.combat")
local tools = require("lib.tools")

local RANGE = settings.get("bandages.range")
local SECONDS_ON_SELF = settings.get("bandages.seconds_on_self")
local SECONDS_ON_OTHERS = settings.get("bandages.seconds_on_others")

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
  local seconds = patient == healer and SECONDS_ON_SELF or SECONDS_ON_OTHERS
  local why = obstacle(healer, patient)
  if why or not tools.begin(healer, seconds) then
    return ctx:refuse(why)
  end
  ctx:reply("You begin to bind the wounds.")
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
