-- Giving a pet to another player, and letting any follower go.

local escorts = require("pets:lib.escorts")
local followers = require("pets:lib.followers")
local hirelings = require("pets:lib.hirelings")
local logout = require("lib.logout")
local loyalty = require("pets:lib.loyalty")
local pets = require("pets:lib.pets")
local summons = require("lib.magic.summons")

local RANGE = pack.setting("order_range")
local OFFER_SECONDS = 60

local ownership = {}

---Lets a follower that is on the map go, in the way that suits its kind.
---@param creature Mobile
function ownership.let_go(creature)
  if pets.is_pet(creature) then
    pets.release(creature)
  elseif hirelings.is_hired(creature) then
    hirelings.dismiss(creature)
  elseif creature.vars.escorted then
    escorts.leave(creature)
  elseif summons.is_summoned(creature) then
    summons.vanish(creature)
  else
    followers.remove(creature)
  end
end

---Asks a player whether they mean to let a follower go, and does so. It waits.
---@param player Mobile
---@param creature Mobile
function ownership.release(player, creature)
  local answer = player:ask {
    id = "pets.release", title = creature.name, buttons = { "Release", "Keep" },
    text = "Do you want to let this follower go?",
  }
  if answer and answer.button == "Release" and followers.serves(creature, player) then
    player:tell(("You release %s."):format(creature.name))
    ownership.let_go(creature)
  end
end

---Why a pet cannot pass from one player to another now, or nil if it can.
---@param giver Mobile
---@param pet Mobile
---@param taker Mobile
---@return string?
function ownership.transfer_obstacle(giver, pet, taker)
  if not followers.serves(pet, giver) or not pets.is_pet(pet) or pet.dead then
    return "Only a living, tame animal of your own can be given away."
  elseif taker.deleted or not taker.session or taker == giver or taker.dead or giver.dead then
    return "A pet can pass only from one living player to another."
  elseif not giver:reaches(taker, RANGE) or not giver:reaches(pet, RANGE) then
    return "The pet and its new owner must both be near."
  elseif ai.target(pet) or logout.in_a_fight(giver) or logout.in_a_fight(taker) then
    return "A pet cannot change hands in a fight."
  elseif loyalty.control_chance(pet, taker) <= 0 then
    return ("The animal would not obey %s."):format(taker.name)
  elseif followers.used(taker) + followers.slots(pet) > followers.limit(taker) then
    return ("%s has too many followers."):format(taker.name)
  end
end

---Offers a pet to another player, and hands it over with its load if they accept. It waits.
---@param giver Mobile
---@param pet Mobile
---@param taker Mobile
function ownership.transfer(giver, pet, taker)
  local why = ownership.transfer_obstacle(giver, pet, taker)
  if why then
    return giver:tell(why)
  end
  giver:tell(("You offer %s to %s."):format(pet.name, taker.name))
  local answer = taker:ask {
    id = "pets.transfer", title = "A gift", timeout = OFFER_SECONDS, buttons = { "Accept", "Decline" },
    -- The kind too, since a rat can be named "a dragon".
    text = ("%s offers you %s, which is %s."):format(giver.name, pet.name, pet.template.name),
  }
  if giver.deleted then
    return
  elseif not answer or answer.button ~= "Accept" then
    return giver:tell("Your offer was not taken.")
  end
  why = ownership.transfer_obstacle(giver, pet, taker)
  if not why then
    pets.adopt(taker, pet)
  end
  local outcome = why or ("%s now owns %s."):format(taker.name, pet.name)
  giver:tell(outcome)
  taker:tell(outcome)
end

return ownership
