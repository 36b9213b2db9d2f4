local combat = require("lib.combat")
local poison = require("lib.poison")
local skills = require("lib.skills")
local tools = require("lib.tools")

local RANGE = settings.get("bandages.range")
local SECONDS_ON_SELF = settings.get("bandages.seconds_on_self")
local SECONDS_ON_OTHERS = settings.get("bandages.seconds_on_others")
local HEALS = settings.get("bandages.heals")
local HITS_PER_POINT = settings.get("bandages.hits_per_point")
local SKILL_TO_CURE = settings.get("bandages.skill_to_cure")

---@param healer Mobile
---@param patient Mobile?
---@return string? why not
local function obstacle(healer, patient)
  if not patient or patient.deleted or patient.dead or not patient:visible_to(healer) then
    return "A bandage cannot help that."
  elseif not healer:reaches(patient, RANGE) then
    return "You are too far from your patient."
  elseif not combat.can_aid(healer, patient) then
    return "You cannot help them now."
  elseif patient.poisoned and skills.get(healer, "healing") < SKILL_TO_CURE then
    return "You lack the skill to treat poison."
  elseif patient.hits >= patient.max_hits and not patient.poisoned then
    return "There is no wound to bind."
  end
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
  if not skills.check(healer, "healing", -150, 100) then
    ctx:reply("The bandage slips off.")
  elseif poison.cure(patient) then
    ctx:reply("You draw out the poison.")
  else
    local amount = dice.roll(HEALS) + math.floor(skills.get(healer, "healing") * HITS_PER_POINT)
    ctx:reply(("The bandage restores %d hits."):format(patient:heal(amount)))
  end
end
