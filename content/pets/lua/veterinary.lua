-- A bandage on an animal goes by veterinary, and in skilled hands raises a pet's ghost.

local bandages = require("lib.bandages")
local bonding = require("pets:lib.bonding")
local combat = require("lib.combat")
local pets = require("pets:lib.pets")
local skills = require("lib.skills")

local TO_REVIVE = pack.setting("skill_to_revive")

local skill, obstacle, apply = bandages.skill, bandages.obstacle, bandages.apply

---@param healer Mobile
---@param patient Mobile
---@return string
---@diagnostic disable-next-line: duplicate-set-field
function bandages.skill(healer, patient)
  return pets.is_animal(patient) and "veterinary" or skill(healer, patient)
end

---@param healer Mobile
---@param patient Mobile
---@return string?
---@diagnostic disable-next-line: duplicate-set-field
function bandages.obstacle(healer, patient)
  if not (patient.dead and pets.is_pet(patient)) then
    return obstacle(healer, patient)
  elseif math.min(skills.get(healer, "veterinary"), skills.get(healer, "animal_lore")) < TO_REVIVE then
    return ("You need %g points of both Veterinary and Animal Lore to raise a pet."):format(TO_REVIVE)
  elseif not combat.can_aid(healer, patient) then
    return "You cannot help them now."
  end
end

---@param healer Mobile
---@param patient Mobile
---@diagnostic disable-next-line: duplicate-set-field
function bandages.apply(healer, patient)
  if pets.is_animal(patient) then
    skills.practice(healer, "animal_lore")
  end
  if not (patient.dead and pets.is_pet(patient)) then
    apply(healer, patient)
  elseif skills.check(healer, "veterinary", TO_REVIVE - 12, TO_REVIVE + 38) and bonding.revive(patient) then
    healer:tell("The animal lives again.")
  else
    healer:tell("You fail to raise the animal.")
  end
end
