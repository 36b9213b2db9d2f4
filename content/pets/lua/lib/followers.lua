-- Follower slots. Whoever has a player as its master takes some, whether it was tamed, hired or summoned.

local travel = require("lib.travel")

local SLOTS = pack.setting("follower_slots")

local followers = {}

---How many slots a creature takes.
---@param creature Mobile
---@return integer
function followers.slots(creature)
  return creature:param("slots") or 1
end

---How many slots a player has.
---@param player Mobile
---@return integer
function followers.limit(player) -- luacheck: no unused args
  return SLOTS
end

---How many of them are taken. A pet in a stable takes none.
---@param player Mobile
---@return integer
function followers.used(player)
  local used = 0
  for _, creature in ipairs(ai.followers(player)) do
    if not creature.vars.stabled and not creature.inert then
      used = used + followers.slots(creature)
    end
  end
  return used
end

---Brings the count in a player's status window up to date.
---@param master Mobile?
function followers.refresh(master)
  if master and not master.deleted and master.is_player then
    master.followers, master.max_followers = followers.used(master), followers.limit(master)
  end
end

---Whether a player can lead so many slots more. If not, they are told.
---@param player Mobile
---@param slots integer
---@return boolean
function followers.has_room(player, slots)
  if slots <= 0 or followers.used(player) + slots <= followers.limit(player) then
    return true
  end
  player:tell("You have too many followers to take on another.")
  return false
end

---Makes a creature a player's follower, whether or not they have room. Its spawner makes another.
---@param player Mobile
---@param creature Mobile
---@param order "follow"|"guard"
function followers.add(player, creature, order)
  local former = ai.master(creature)
  creature:release()
  ai.calm(creature)
  ai.set_backend(creature, "ecs") -- a brain would go on hunting as it did in the wild
  ai.set_temperament(creature, creature:param("pet_ai") or "pet")
  ai.set_master(creature, player)
  ai.order(creature, { kind = order })
  followers.refresh(player)
  followers.refresh(former)
end

---Leaves a follower without a master, to behave as its template says.
---@param creature Mobile
function followers.remove(creature)
  local former = ai.master(creature)
  ai.order(creature, nil)
  ai.set_master(creature, nil)
  ai.set_temperament(creature, nil)
  ai.set_backend(creature, nil)
  ai.calm(creature)
  creature.home = creature.place
  followers.refresh(former)
end

---Deletes a follower, with all that it carries.
---@param creature Mobile
function followers.delete(creature)
  local former = ai.master(creature)
  creature:delete()
  followers.refresh(former)
end

---Whether a creature is on the map and a player's to command. Ask this again after every wait.
---@param creature Mobile
---@param player Mobile
---@return boolean
function followers.serves(creature, player)
  return not (creature.deleted or player.deleted or creature.is_player or creature.stowed or creature.inert)
    and ai.master(creature) == player
end

---Stows a follower that a kick or a shutdown has left beside its offline master, as a logout would have.
---It returns whether time stands still for the follower, which it does off the map.
---@param creature Mobile
---@return boolean
function followers.rest(creature)
  local master = ai.master(creature)
  if master and master.is_player and not master.session and not creature.stowed then
    travel.stow_companions(master)
  end
  return creature.stowed or creature.inert
end

return followers
