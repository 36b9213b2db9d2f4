-- A stabled pet is stowed and keeps its master, so any stable master can bring it out.

local bank = require("lib.bank")
local bonding = require("pets:lib.bonding")
local followers = require("pets:lib.followers")
local pets = require("pets:lib.pets")
local skills = require("lib.skills")

local STALLS = pack.setting("stalls")
local RANGE = pack.setting("order_range")

local stables = { FEE = pack.setting("stable_fee"), REVIVAL_FEE = pack.setting("revival_fee") }

---How many pets a player can stable. There is a stall more at 160, 200 and 240 points in the three animal skills.
---@param player Mobile
---@return integer
function stables.stalls(player)
  local points = skills.get(player, "animal_taming") + skills.get(player, "animal_lore")
    + skills.get(player, "veterinary")
  return STALLS + math.max(0, math.min(3, math.floor((points - 120) / 40)))
end

---Lists a player's stabled pets.
---@param player Mobile
---@return Mobile[]
function stables.list(player)
  local found = {}
  for _, creature in ipairs(ai.followers(player)) do
    found[#found + 1] = creature.vars.stabled and creature or nil
  end
  return found
end

---Why a creature cannot be stabled, or nil if it can.
---@param player Mobile
---@param creature Mobile
---@return string?
function stables.obstacle(player, creature)
  if not pets.is_pet(creature) or not followers.serves(creature, player) then
    return "Only your own tame animals can be stabled."
  elseif not player:reaches(creature, RANGE) then
    return "Bring the animal closer first."
  elseif creature.dead then
    return "A ghost must be raised before it can be stabled."
  elseif ai.target(creature) or creature.poisoned then
    return "An animal that is fighting or poisoned cannot be stabled."
  elseif creature:param("pack_animal") and #pets.load(creature) > 0 then
    return "Unload the animal first."
  elseif #stables.list(player) >= stables.stalls(player) then
    return ("All your %d stalls are taken."):format(stables.stalls(player))
  end
end

---Stables a pet for the fee, or tells the player why not.
---@param player Mobile
---@param creature Mobile
---@return boolean stabled
function stables.leave(player, creature)
  local why = stables.obstacle(player, creature)
  if why then
    player:tell(why)
  end
  if why or not bank.charge(player, stables.FEE) then
    return false
  end
  creature.vars.stabled, creature.vars.pet.loyalty = true, pets.LOYAL
  creature:stow()
  followers.refresh(player)
  local text = 'You stable %s for %d gold. Say "claim" to any stable master to get it back.'
  player:tell(text:format(creature.name, stables.FEE))
  return true
end

---Brings a stabled pet out to its owner, or tells them why not.
---@param player Mobile
---@param creature Mobile
---@return boolean claimed
function stables.claim(player, creature)
  if creature.deleted or not creature.vars.stabled or ai.master(creature) ~= player
    or not followers.has_room(player, followers.slots(creature)) then
    return false
  end
  local placed, why = creature:move_to(player.place, "stable")
  if not placed then
    player:tell(why or "The animal cannot come out here.")
    return false
  end
  creature.vars.stabled = nil
  ai.order(creature, { kind = "follow" })
  followers.refresh(player)
  player:tell(("You claim %s."):format(creature.name))
  return true
end

---Sells a player a new pet, or tells them why not.
---@param player Mobile
---@param template string
---@param price integer
---@return Mobile?
function stables.sell(player, template, price)
  if followers.has_room(player, mobile.template(template).params.slots or 1) and bank.charge(player, price) then
    local creature = mobile.spawn(template, player.place)
    pets.adopt(player, creature)
    player:tell(("You buy %s for %d gold."):format(creature.name, price))
    return creature
  end
end

---Raises, for the fee each, the ghosts of a player's pets that are near. It returns false if there is none.
---@param player Mobile
---@return boolean
function stables.revive(player)
  local any = false
  for _, creature in ipairs(ai.followers(player)) do
    if creature.dead and pets.is_pet(creature) and player:reaches(creature, RANGE) then
      any = true
      if bank.charge(player, stables.REVIVAL_FEE) and bonding.revive(creature) then
        player:tell(("You pay %d gold, and %s lives again."):format(stables.REVIVAL_FEE, creature.name))
      end
    end
  end
  return any
end

return stables
