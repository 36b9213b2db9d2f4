-- A pet that has been fed for a week bonds with its owner. It then dies only into a ghost, which can be raised.

local death = require("lib.combat.death")
local pets = require("pets:lib.pets")
local poison = require("lib.poison")
local regeneration = require("lib.combat.regeneration")
local show = require("lib.combat.show")
local skills = require("lib.skills")

local BONDING_SECONDS = pack.setting("bonding_days") * 86400
local GHOST_HUE = 0x385
local GLOW, SOUND = 0x376A, 0x214

local bonding = {}

---Begins the bond at a first meal, and completes it at a later one, if the owner has the skill to tame such an animal.
---@param pet Mobile
---@param owner Mobile
function bonding.after_meal(pet, owner)
  local record = pet.vars.pet
  if record.bonded or not pets.is_docile(pet) and skills.get(owner, "animal_taming") < pet:param("taming") then
    return
  end
  record.first_meal = record.first_meal or os.time()
  if os.time() - record.first_meal >= BONDING_SECONDS then
    record.bonded = true
    pet:refresh_tooltip()
    owner:tell(("You have formed a bond with %s."):format(pet.name))
  end
end

---Turns a dying pet into a ghost that follows its owner. Its load stays in its corpse.
---@param e DeathEvent
function bonding.make_ghost(e)
  local pet, owner = e.mobile, ai.master(e.mobile)
  show.cry(pet, "die")
  death.leave_corpse(e)
  poison.cure(pet)
  timer.stop("combat.recover", pet)
  pet.vars.living_hue = pet.hue
  pet.dead, pet.hue = true, GHOST_HUE -- a UO client has no ghost for an animal's body
  ai.calm(pet)
  ai.set_temperament(pet, "pet_ghost")
  ai.order(pet, owner and { kind = "follow" })
  pet:refresh_tooltip()
  if owner then
    owner:tell(("The ghost of %s stays with you. A stable master or a veterinarian can raise it."):format(pet.name))
  end
end

---Raises a pet's ghost, and returns false if it is not one.
---@param pet Mobile
---@return boolean
function bonding.revive(pet)
  if not pets.is_pet(pet) or not pet.dead then
    return false
  end
  pet.dead, pet.hue = false, pet.vars.living_hue or pet.hue
  pet.vars.living_hue = nil
  pet.hits = math.ceil(pet.max_hits / 10)
  ai.set_temperament(pet, pet:param("pet_ai") or "pet")
  regeneration.start(pet)
  pet:refresh_tooltip()
  effect.at(pet, GLOW)
  pet:sound(SOUND)
  return true
end

return bonding
