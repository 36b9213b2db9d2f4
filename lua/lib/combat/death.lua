-- Dying, corpses, and coming back.

local credit = require("lib.combat.credit")
local gear = require("lib.combat.gear")
local notoriety = require("lib.combat.notoriety")
local show = require("lib.combat.show")

local MONSTER_DECAY = settings.get("death.monster_corpse_seconds")
local PLAYER_DECAY = settings.get("death.player_corpse_seconds")
local HITS_ON_RETURN = settings.get("death.hits_on_return")
local RETURN_SOUND, RETURN_GLOW = 0x214, 0x376A

local death = {}

---What a mobile leaves in its corpse, unless it is blessed.
---@param who Mobile
---@return Item[]
function death.belongings(who)
  local backpack = who:wearing("backpack")
  local all = backpack and backpack.contents or {}
  for _, worn in ipairs(who.equipment) do
    if worn ~= backpack and worn.movable and worn ~= who:wearing("bank") then
      all[#all + 1] = worn
    end
  end
  return all
end

---Makes the corpse and fills it.
---Without the base pack's corpse template there is none, and players keep their things.
---@param e DeathEvent
---@return Item?
function death.leave_corpse(e)
  local who = e.mobile
  local corpse = item.template("corpse") and item.spawn("corpse", who.place)
  if not corpse then
    return nil
  end
  corpse:become_corpse(who)
  corpse.name = "the corpse of " .. who.name
  notoriety.protect_corpse(corpse, who, e.killer)
  for _, thing in ipairs(e.keep_items and {} or death.belongings(who)) do
    if not thing:param("blessed") then
      thing:move_to(corpse)
    end
  end
  for _, id in ipairs(e.loot) do
    -- A template may name a table that no pack has. That is a warning at load, and must not make it immortal.
    local rolled, why = pcall(loot.spawn, id, corpse)
    if not rolled then
      log.warn(why)
    end
  end
  local seconds = who.is_player and PLAYER_DECAY or MONSTER_DECAY
  timer.start { handler = "combat.decay", key = corpse, after = seconds, args = { corpse } }
  return corpse
end

---@param who Mobile
---@param killer Mobile?
---@return DeathEvent
local function describe(who, killer)
  local e = { mobile = who, killer = killer, shares = {}, exp = 0, loot = {}, keep_items = false }
  if not who.is_player then
    e.shares, e.exp = credit.shares(who), who.exp
    for i, id in ipairs(who.template.loot_tables) do
      e.loot[i] = id
    end
  end
  return e
end

---Turns a player who has died into a ghost, and charges a murder to those who are to blame.
---@param player Mobile
---@param killer Mobile?
function death.make_ghost(player, killer)
  player.dead, player.war_mode, player.poisoned = true, false, false
  player.combatant = nil
  -- ClassicUO draws a ghost as a living person, so only the shroud tells others what it is.
  if item.template("death_shroud") and not player:wearing("robe") then
    player:wear("death_shroud")
  end
  gear.refresh(player)
  player:tell("You are dead. Find a healer or an ankh to live again.")
  notoriety.record_death(player, killer)
end

---Kills a mobile whatever its hits, and returns false if it was dead already or a handler of "death" saved it.
---@param who Mobile
---@param killer Mobile?
---@return boolean
function death.kill(who, killer)
  local dying = state.get("combat.dying") -- so that a handler's own blast cannot kill it twice
  if who.deleted or who.dead or dying[who.id] then
    return false
  end
  who.hits = 0
  local e = describe(who, killer)
  dying[who.id] = true
  local dies = events.emit("death", e)
  dying[who.id] = nil
  if who.deleted then
    return true
  elseif not dies then
    who.hits = math.max(who.hits, 1)
    return false
  end
  show.cry(who, "die")
  who:cancel_drag() -- or the cursor would keep an item from the corpse
  local corpse = death.leave_corpse(e)
  who.hits = 0
  if who.is_player then
    death.make_ghost(who, e.killer)
  else
    who.dead = true
    timer.stop("combat.recover", who)
  end
  for _, each in ipairs(e.shares) do
    credit.give_experience(each.player, e.exp * each.share, who)
  end
  events.emit("died", { mobile = who, killer = e.killer, shares = e.shares, corpse = corpse })
  if not who.deleted then
    ai.died(who, e.killer)
  end
  if not who.deleted and not who.is_player then
    who:delete()
  end
  return true
end

---Brings a ghost back, and returns false if it is not one or a handler of "resurrect" refuses.
---@param player Mobile
---@return boolean
function death.resurrect(player)
  ---@type ResurrectEvent
  local e = { player = player, hits = player.max_hits * HITS_ON_RETURN }
  if not player.dead or not events.emit("resurrect", e) then
    return false
  end
  player.dead, player.concealed = false, false
  player.hits = math.max(1, math.floor(e.hits))
  local shroud = player:wearing("robe")
  if shroud and shroud.template.id == "death_shroud" then
    shroud:delete()
  end
  if item.template("robe") and not player:wearing("robe") and not player:wearing("shirt") then
    player:wear("robe")
  end
  player:sound(RETURN_SOUND)
  effect.at(player, RETURN_GLOW)
  player:tell("You live again.")
  return true
end

return death
