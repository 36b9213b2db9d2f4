-- The life of a pet: hunger, meals, training and death.

local bonding = require("pets:lib.bonding")
local credit = require("lib.combat.credit")
local loyalty = require("pets:lib.loyalty")
local pets = require("pets:lib.pets")
local training = require("pets:lib.training")

data.declare_params("mobile", { eats = "string[]: the tags of the items that it eats as a pet; food by default" })

ai.temperament {
  name = "pet_ghost",
  extends = "pet",
  tree = { ai.when("has_master and master_beyond 2", "follow"), "idle" },
}

timer.define("pets.hunger", function(pet)
  if pets.is_pet(pet) then
    loyalty.hunger(pet)
  else
    timer.stop("pets.hunger", pet)
  end
end)

timer.define("pets.stray", function(creature)
  if not (creature.deleted or creature.stowed or ai.master(creature) or pets.is_pet(creature)) then
    creature:delete()
  end
end)

---@param e ItemOfferEvent
events.on("item_offer", function(e)
  local pet = e.target
  if e.item.deleted or not pets.is_pet(pet) or pet.dead then
    return
  elseif loyalty.eats(pet, e.item) then
    loyalty.feed(pet, e.player, e.item)
  elseif not pet:param("pack_animal") then
    e.player:tell("The animal does not eat that.")
  end
end, { id = "pets.feed", priority = 10 })

---Sparring with one's own side teaches nothing.
---@param e DamageEvent
events.on("damaged", function(e)
  local pet = e.source
  local owner = pet and credit.player_behind(pet)
  if pet and owner and owner ~= pet and pets.is_pet(pet) and credit.player_behind(e.target) ~= owner then
    training.count_blow(pet, owner)
  end
end, { id = "pets.training", only = { players = true } })

---A pet is worth nothing dead, or buying and killing them would be a trade.
---@param e DeathEvent
events.on("death", function(e)
  if pets.is_pet(e.mobile) then
    e.exp, e.loot = 0, {}
    if e.mobile.vars.pet.bonded then
      bonding.make_ghost(e)
      return false
    end
  end
end, { id = "pets.death", priority = -100 })

---@param e TooltipEvent
events.on("tooltip", function(e)
  local who = e.entity --[[@as Mobile]]
  if not who.is_item and pets.is_pet(who) then
    e:add(who.dead and "(ghost)" or who.vars.pet.bonded and "(bonded)" or "(tame)")
  end
end, { id = "pets.tooltip" })
