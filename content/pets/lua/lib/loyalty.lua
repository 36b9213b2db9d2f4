-- A pet's loyalty falls with hunger and rises with food. It decides, with its owner's skill, whether it obeys.

local bonding = require("pets:lib.bonding")
local followers = require("pets:lib.followers")
local pets = require("pets:lib.pets")
local skills = require("lib.skills")

local HUNGER_LOSS = pack.setting("hunger_loss")
local PER_FOOD = pack.setting("loyalty_per_food")
local WARN_AT = 30
local LOSS_AT_REFUSAL = 3
local MOODS = { "about to run off", "miserable", "hungry", "content", "happy", "very happy" }

local loyalty = {}

---A pet's loyalty in words.
---@param pet Mobile
---@return string
function loyalty.mood(pet)
  return MOODS[1 + math.floor(pet.vars.pet.loyalty / pets.LOYAL * (#MOODS - 1))]
end

---Adds to a pet's loyalty, or takes from it. With none left, it goes wild.
---@param pet Mobile
---@param change number
function loyalty.add(pet, change)
  local record, master = pet.vars.pet, ai.master(pet)
  record.loyalty = math.max(0, math.min(pets.LOYAL, record.loyalty + change))
  if record.loyalty == 0 then
    if master then
      master:tell(("You have lost %s, which has gone wild."):format(pet.name))
    end
    pets.release(pet)
  elseif change < 0 and record.loyalty <= WARN_AT and master then
    master:tell(("You must feed %s soon, or it will leave you."):format(pet.name))
  end
end

---Lets a pet grow hungrier, unless it is stabled, ridden, away with its owner or a ghost.
---@param pet Mobile
function loyalty.hunger(pet)
  if not (followers.rest(pet) or pet.dead) then
    loyalty.add(pet, -HUNGER_LOSS)
  end
end

---The chance, from 0 to 1, that a pet would do as a player says.
---@param pet Mobile
---@param player Mobile
---@return number
function loyalty.control_chance(pet, player)
  if pets.is_docile(pet) then
    return 1
  end
  local skill = (4 * skills.get(player, "animal_taming") + skills.get(player, "animal_lore")) / 5
  local margin = skill - pet:param("taming")
  local chance = math.min(0.99, 0.7 + margin * (margin > 0 and 0.06 or 0.14))
  return math.max(0, chance - (pets.LOYAL - pet.vars.pet.loyalty) / pets.LOYAL)
end

---Rolls whether a follower obeys an order. A pet that refuses loses loyalty, and so may go wild.
---@param creature Mobile
---@param player Mobile
---@return boolean
function loyalty.obeys(creature, player)
  if not pets.is_pet(creature) or creature.dead or dice.chance(loyalty.control_chance(creature, player)) then
    return true
  end
  player:tell(("Your order is ignored by %s."):format(creature.name))
  loyalty.add(creature, -LOSS_AT_REFUSAL)
  return false
end

---Whether an animal eats a thing.
---@param creature Mobile
---@param food Item
---@return boolean
function loyalty.eats(creature, food)
  for _, tag in ipairs(creature:param("eats") or { "food" }) do
    if pets.has_tag(food, tag) then
      return true
    end
  end
  return false
end

---Has a pet eat what it needs of a stack, which is one piece at least.
---@param pet Mobile
---@param player Mobile
---@param food Item
function loyalty.feed(pet, player, food)
  local wanted = math.max(1, math.ceil((pets.LOYAL - pet.vars.pet.loyalty) / PER_FOOD))
  local eaten = math.min(wanted, food.amount)
  if item.consume(food, eaten) then
    loyalty.add(pet, eaten * PER_FOOD)
    pet:animate("eat")
    player:tell(("You feed %s, which looks %s."):format(pet.name, loyalty.mood(pet)))
    if ai.master(pet) == player then
      bonding.after_meal(pet, player)
    end
  end
end

return loyalty
