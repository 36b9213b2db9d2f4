-- Bandages by the era's rules: dexterity sets the time, a second skill helps, and wounds make the fingers slip.

local bandages = require("lib.bandages")
local combat = require("lib.combat")
local poison = require("lib.poison")
local skills = require("lib.skills")
local using = require("lib.skills.using")

local TO_CURE, TO_RAISE, SOUND = settings.get("bandages.skill_to_cure"), 80, 0x57

---By the id of each healer at work: how often they have been hurt, and when they will be done.
---@type table<integer, { slips: integer, ends: number }>
local at_work = state.get("classic.bandaging")
local core = { obstacle = bandages.obstacle, begin = bandages.begin, apply = bandages.apply }

using.with_tool("healing", "bandage", "You need a bandage.")

---The skill that treats a patient, and the one that helps it.
---@param healer Mobile
---@param patient Mobile
---@return string first
---@return string second
local function skills_for(healer, patient)
  local first = bandages.skill(healer, patient)
  return first, first == "veterinary" and "animal_lore" or "anatomy"
end

---@param healer Mobile
---@param patient Mobile
---@diagnostic disable-next-line: duplicate-set-field
function bandages.seconds(healer, patient)
  local dexterity = healer.dexterity
  if healer == patient then
    return math.max(3, 9.4 + 0.06 * (120 - dexterity))
  end
  return (dexterity >= 100 and 3 or dexterity >= 40 and 4 or 5) + (patient.dead and 5 or 0)
end

---@param healer Mobile
---@param patient Mobile
---@diagnostic disable-next-line: duplicate-set-field
function bandages.obstacle(healer, patient)
  local first, second = skills_for(healer, patient)
  local raising = patient.dead and patient.is_player
  local needed = raising and TO_RAISE or patient.poisoned and TO_CURE or 0
  if math.min(skills.get(healer, first), skills.get(healer, second)) < needed then
    return ("You need %g points of both %s and %s to %s."):format(needed, skills.info(first).name,
      skills.info(second).name, raising and "raise the dead" or "treat poison")
  elseif raising then
    return not combat.can_aid(healer, patient) and "You cannot help them now." or nil
  end
  return core.obstacle(healer, patient)
end

---@param healer Mobile
---@param seconds number
---@diagnostic disable-next-line: duplicate-set-field
function bandages.begin(healer, seconds)
  core.begin(healer, seconds)
  at_work[healer.id] = { slips = 0, ends = timer.now() + seconds }
end

---@param e DamageEvent
events.on("damaged", function(e)
  local work = at_work[e.target.id]
  if work and work.ends > timer.now() then
    work.slips = work.slips + 1
    e.target:tell("Your fingers slip.")
  end
end, { id = "classic.healing_slips", only = { state = "classic.bandaging" } })

---@param ghost Mobile
---@param healer Mobile
local function offer_life(ghost, healer)
  local place = ghost.place
  local answer = ghost:ask {
    id = "healer.offer", title = healer.name, text = "Do you wish to live again?", buttons = { "Yes", "No" },
    timeout = 60,
  }
  if answer and answer.button == "Yes" and ghost:distance(place) > 2 then
    ghost:tell("You have strayed too far from where you were tended.")
  elseif answer and answer.button == "Yes" then
    combat.resurrect(ghost)
  end
end

---@param healer Mobile
---@param patient Mobile
---@diagnostic disable-next-line: duplicate-set-field
function bandages.apply(healer, patient)
  local slips = at_work[healer.id] and at_work[healer.id].slips or 0
  at_work[healer.id] = nil
  if patient.dead and not patient.is_player then
    return core.apply(healer, patient)
  end
  local first, second = skills_for(healer, patient)
  local points, lore = skills.get(healer, first), skills.get(healer, second)
  local chance = patient.dead and (points - 68) / 50
    or patient.poisoned and (points - 30) / 50 - (poison.level(patient) - 1) / 10 or (points + 10) / 100
  skills.check(healer, second, 0, 120)
  skills.check(healer, first, 0, 120)
  patient:sound(SOUND)
  if not dice.chance(math.max(0, math.min(1, chance - slips * 0.02))) then
    healer:tell("The bandage does no good.")
  elseif patient.dead then
    healer:tell("You call them back to life.")
    timer.after(0, function() offer_life(patient, healer) end)
  elseif poison.cure(patient) then
    healer:tell("You draw out the poison.")
  else
    local hits = dice.between(math.floor(lore / 5 + points / 5 + 3), math.floor(lore / 5 + points / 2 + 10))
      + (patient.is_player and 0 or math.floor(patient.max_hits / 100))
    healer:tell(("The bandage restores %d hits."):format(patient:heal(math.max(1, hits - 4 * slips))))
  end
end
