-- What a bandage can help, and what it does. items/bandage.lua takes the time and uses it up.

local buff_bar = require("lib.buff_bar")
local combat = require("lib.combat")
local poison = require("lib.poison")
local skills = require("lib.skills")

local HEALS = settings.get("bandages.heals")
local HITS_PER_POINT = settings.get("bandages.hits_per_point")
local SECONDS_ON_SELF = settings.get("bandages.seconds_on_self")
local SECONDS_ON_OTHERS = settings.get("bandages.seconds_on_others")
local SKILL_TO_CURE = settings.get("bandages.skill_to_cure")

local bandages = {}

---The id of the skill that treats a patient.
---@param healer Mobile
---@param patient Mobile
---@return string
function bandages.skill(healer, patient) -- luacheck: no unused args
  return "healing"
end

---Why a bandage would do nothing for a patient who is within reach, or nil if it may help.
---@param healer Mobile
---@param patient Mobile
---@return string?
function bandages.obstacle(healer, patient)
  if patient.dead then
    return "A bandage cannot help that."
  elseif not combat.can_aid(healer, patient) then
    return "You cannot help them now."
  elseif patient.poisoned and skills.get(healer, bandages.skill(healer, patient)) < SKILL_TO_CURE then
    return "You lack the skill to treat poison."
  elseif patient.hits >= patient.max_hits and not patient.poisoned then
    return "There is no wound to bind."
  end
end

---How long it takes to bandage a patient.
---@param healer Mobile
---@param patient Mobile
---@return number
function bandages.seconds(healer, patient)
  return patient == healer and SECONDS_ON_SELF or SECONDS_ON_OTHERS
end

---Tells a healer that they have begun.
---@param healer Mobile
---@param seconds number how long it will take
function bandages.begin(healer, seconds)
  buff_bar.show(healer, "bandaging", seconds)
  healer:tell("You begin to bind the wounds.")
end

---Treats a patient with a bandage that has been used up, and tells the healer how it went.
---@param healer Mobile
---@param patient Mobile
function bandages.apply(healer, patient)
  local skill = bandages.skill(healer, patient)
  if not skills.check(healer, skill, -150, 100) then
    healer:tell("The bandage slips off.")
  elseif poison.cure(patient) then
    healer:tell("You draw out the poison.")
  else
    local amount = dice.roll(HEALS) + math.floor(skills.get(healer, skill) * HITS_PER_POINT)
    healer:tell(("The bandage restores %d hits."):format(patient:heal(amount)))
  end
end

return bandages
