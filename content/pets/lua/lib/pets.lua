-- Tamed animals. All that is known of one is in its own vars, so nothing depends on its owner being in this world.

local followers = require("pets:lib.followers")

local HUNGER_SECONDS = pack.setting("hunger_seconds")
local STRAY_SECONDS = pack.setting("stray_hours") * 3600
local ALWAYS_OBEYS = pack.setting("always_obeys_up_to")
local LITTER_SECONDS = settings.get("decay.seconds")

---What a tamed animal keeps in vars.pet.
---@class PetRecord
---@field loyalty number from 0 to 100
---@field first_meal integer? when its owner first fed it, as os.time gives it
---@field bonded boolean?

local pets = { LOYAL = 100 }

events.define("tamed")

---Whether a mobile is a tamed animal, and not a wild, hired or summoned one.
---@param who Mobile
---@return boolean
function pets.is_pet(who)
  return not who.deleted and not who.is_player and who.vars.pet ~= nil
end

---Whether a mobile is an animal, for lore and for bandages.
---@param who Mobile
---@return boolean
function pets.is_animal(who)
  return not who.is_player and (pets.is_pet(who) or not not who:param("taming") or pets.has_tag(who, "animal"))
end

---Whether the template of an item or a mobile has a tag.
---@param thing Item|Mobile
---@param tag string
---@return boolean
function pets.has_tag(thing, tag)
  for _, each in ipairs(thing.template.tags) do
    if each == tag then
      return true
    end
  end
  return false
end

---Whether an animal is so docile that its owner needs no skill.
---@param creature Mobile
---@return boolean
function pets.is_docile(creature)
  return (creature:param("taming") or 0) <= ALWAYS_OBEYS
end

---Whether a player has owned an animal.
---@param creature Mobile
---@param player Mobile
---@return boolean
function pets.knows(creature, player)
  for _, id in ipairs(creature.vars.owners or {}) do
    if id == player.id then
      return true
    end
  end
  return false
end

---Has an animal make its call.
---@param creature Mobile
function pets.cry(creature)
  local sound = creature.template.sounds.start_attack
  if sound then
    creature:sound(sound)
  end
end

---Makes an animal a player's pet, whether or not they have the skill or the room. Any bond with another ends.
---@param player Mobile
---@param creature Mobile
function pets.adopt(player, creature)
  if not pets.knows(creature, player) then
    creature.vars.owners = creature.vars.owners or {}
    creature.vars.owners[#creature.vars.owners + 1] = player.id
  end
  creature.vars.pet = { loyalty = creature.vars.pet and creature.vars.pet.loyalty or pets.LOYAL }
  followers.add(player, creature, "follow")
  timer.stop("pets.stray", creature)
  timer.start { handler = "pets.hunger", key = creature, every = HUNGER_SECONDS, args = { creature } }
  creature:refresh_tooltip()
  events.emit("tamed", { player = player, creature = creature })
end

---What an animal has in its backpack.
---@param creature Mobile
---@return Item[]
function pets.load(creature)
  local backpack = creature:wearing("backpack")
  return backpack and backpack.contents or {}
end

---Returns a pet that is on the map to the wild. It leaves its load on the ground, and a ghost fades away.
---@param creature Mobile
function pets.release(creature)
  for _, thing in ipairs(creature:param("pack_animal") and pets.load(creature) or {}) do
    thing:move_to(creature.place)
    thing.decays_at = LITTER_SECONDS > 0 and timer.now() + LITTER_SECONDS or nil
  end
  timer.stop("pets.hunger", creature)
  if creature.dead then
    return followers.delete(creature)
  end
  creature.vars.pet = nil
  followers.remove(creature)
  creature:refresh_tooltip()
  -- No spawner counts it any more, so strays would otherwise pile up for ever.
  timer.start { handler = "pets.stray", key = creature, after = STRAY_SECONDS, args = { creature } }
end

return pets
