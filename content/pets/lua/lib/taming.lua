-- Animal taming.

local followers = require("pets:lib.followers")
local pets = require("pets:lib.pets")
local skills = require("lib.skills")
local tools = require("lib.tools")
local staff = require("lib.staff")

local SECONDS = pack.setting("taming_seconds")
local PER_OWNER = pack.setting("taming_per_owner")
local MOST_OWNERS = pack.setting("most_owners")
local START_RANGE, KEEP_RANGE = 3, 7
local SPAN = 50 -- points of skill from the first chance to certainty
local COAXING = { "Easy, now.", "Nobody is going to hurt you.", "Come here, and we shall be friends." }

local taming = {}

events.define("tame")

---The least skill with which an animal can be tamed. Each owner that it has had makes it warier.
---@param creature Mobile
---@return number
function taming.difficulty(creature)
  return creature:param("taming") + PER_OWNER * #(creature.vars.owners or {})
end

---Whether a mobile is of a kind that can be tamed, and is nobody's.
---@param who Mobile
---@return boolean
function taming.is_wild(who)
  return not (who.is_player or who.inert or who.dead or ai.master(who) or pets.is_pet(who))
    and not not who:param("taming") and not who:param("no_rewards")
end

---Why a player cannot tame a creature from where they stand, or nil if they may try.
---@param player Mobile
---@param creature Mobile
---@param range integer
---@return string?
function taming.obstacle(player, creature, range)
  if player.dead then
    return "The dead cannot tame animals."
  elseif (player.hidden or player.notoriety == "invulnerable")
    and not (shard.cheats_allowed() and staff.is(player, "gm")) then
    return "Staff cannot tame while they are hidden or invulnerable."
  elseif creature.deleted or not player:reaches(creature, range) then
    return "You are too far from the animal."
  elseif pets.is_pet(creature) then
    return "That animal is tame already."
  elseif not taming.is_wild(creature) then
    return "That cannot be tamed."
  elseif pets.knows(creature, player) then
    return nil
  elseif #(creature.vars.owners or {}) >= MOST_OWNERS then
    return "That animal has had too many owners to trust another."
  elseif skills.get(player, "animal_taming") < taming.difficulty(creature) then
    return ("You need %.1f points of Animal Taming to tame that."):format(taming.difficulty(creature))
  end
end

---Rolls whether an attempt succeeds. A former owner always does, and learns nothing by it.
---@param player Mobile
---@param creature Mobile
---@return boolean
function taming.succeeds(player, creature)
  if pets.knows(creature, player) then
    return true
  end
  local least = taming.difficulty(creature) - 0.1
  skills.practice(player, "animal_lore")
  return skills.check(player, "animal_taming", least, least + SPAN)
end

---@param player Mobile
---@param creature Mobile
---@param range integer
---@return boolean
local function may_go_on(player, creature, range)
  local why = taming.obstacle(player, creature, range)
  if why then
    player:tell(why)
  end
  return not why and followers.has_room(player, followers.slots(creature))
end

---Has a player try to tame a creature. It waits. Of two who try at once, the first to succeed has it.
---@param player Mobile
---@param creature Mobile
function taming.attempt(player, creature)
  if not may_go_on(player, creature, START_RANGE) or not events.emit("tame", { player = player, creature = creature })
    or not tools.begin(player, SECONDS) then
    return
  end
  for _, words in ipairs(COAXING) do
    local hits = creature.hits
    player:say(words)
    wait(SECONDS / #COAXING)
    if player.deleted or not player.session or not may_go_on(player, creature, KEEP_RANGE) then
      return
    elseif creature.hits < hits then
      return player:tell("The animal is too angry to listen.")
    end
  end
  if taming.succeeds(player, creature) then
    pets.adopt(player, creature)
    pets.cry(creature)
    player:tell(("You have tamed %s."):format(creature.name))
  else
    player:tell("The animal shies away. You can try again.")
  end
end

return taming
