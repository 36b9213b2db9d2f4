-- The law: what is a crime, who is a criminal or a murderer, and for how long.

local buff_bar = require("lib.buff_bar")
local credit = require("lib.combat.credit")
local party = require("lib.party")

local CRIMINAL_SECONDS = settings.get("crime.criminal_seconds")
local AGGRESSOR_SECONDS = settings.get("crime.aggressor_seconds")
local ALLIES_MAY_FIGHT = settings.get("crime.allies_may_fight")
local MURDERS_TO_BE_RED = settings.get("crime.murders_to_be_red")
local SECONDS_PER_MURDER = settings.get("crime.seconds_per_murder")

local notoriety = {}

---Whether the law protects a mobile from another, or from a stranger if that is nil. It goes by the colour of its name.
---@param who Mobile
---@param from Mobile?
---@return boolean
function notoriety.is_innocent(who, from)
  local colour = who:notoriety_to(from)
  if from and colour == "ally" and who:relation_to(from) == "ally" then
    -- Green hides what else they are, and sharing a team is no licence to kill.
    return not ALLIES_MAY_FIGHT and not from:marked(who, "aggressor") and notoriety.is_innocent(who)
  end
  return colour == "innocent" or colour == "ally"
end

---Whether a mobile is a criminal, an enemy or a murderer to another, or to a stranger if that is nil.
---@param who Mobile
---@param to Mobile?
---@return boolean
function notoriety.is_outlaw(who, to)
  local colour = who:notoriety_to(to)
  return colour == "criminal" or colour == "enemy" or colour == "murderer"
end

---Asks the handlers of "harm" whether source may hurt target, and whether that is a crime.
---@param source Mobile
---@param target Mobile
---@return boolean allowed
---@return boolean criminal
---@return boolean sport it was agreed to, or a handler excused it, so it gives no right to strike back later
function notoriety.judge(source, target)
  local culprit, criminal = credit.player_behind(source), false
  if culprit then
    local victim = credit.player_behind(target) or target
    criminal = culprit ~= victim and notoriety.is_innocent(victim, culprit)
  end
  if not events.heard("harm", source, target) then
    return true, criminal, false
  end
  ---@type HarmEvent
  local e = { source = source, target = target, criminal = criminal, sport = false }
  local allowed = events.emit("harm", e)
  return allowed, allowed and e.criminal, e.sport or criminal and not e.criminal
end

---Records a hostile act. Whoever is struck may strike back for a while, unless they began it with an assault.
---@param source Mobile
---@param target Mobile
---@param criminal boolean
function notoriety.record_attack(source, target, criminal)
  local defender = credit.player_behind(target)
  if not criminal and not defender then
    return
  end
  local attacker, victim = credit.player_behind(source) or source, defender or target
  if attacker == victim then
    return
  end
  if criminal and attacker.is_player and notoriety.crime(attacker, "assault", target) and not victim.deleted then
    -- record_death goes by the mark "criminal", and one who only hurt a pet does not answer for its master.
    victim:mark(attacker, target == victim and "criminal" or "attackable", AGGRESSOR_SECONDS)
  end
  if victim.is_player and not attacker.deleted and (attacker.is_player or notoriety.is_innocent(attacker))
    and not (attacker:marked(victim, "criminal") or attacker:marked(victim, "attackable")) then
    victim:mark(attacker, "aggressor", AGGRESSOR_SECONDS)
  end
end

---Charges a player's death to everyone who has lately assaulted them, whoever struck the last blow.
---@param victim Mobile
---@param killer Mobile?
function notoriety.record_death(victim, killer)
  local culprit = credit.player_behind(killer)
  if culprit and select(2, notoriety.judge(culprit, victim)) then
    victim:mark(culprit, "criminal", AGGRESSOR_SECONDS)
  end
  for _, assailant in ipairs(victim:marked_as("criminal")) do
    victim:mark(assailant, "criminal", 0)
    if assailant.is_player then
      notoriety.crime(assailant, "murder", victim)
    end
  end
end

---Asks the handlers of "aid" whether source may help target, and whether that is a crime.
---@param source Mobile
---@param target Mobile
---@return boolean allowed
---@return boolean criminal
function notoriety.judge_aid(source, target)
  local helper, patient = credit.player_behind(source), credit.player_behind(target) or target
  local colour = helper and helper ~= patient and patient:notoriety_to(helper)
  ---@type AidEvent
  local e = { source = source, target = target, criminal = colour == "criminal" or colour == "murderer" }
  local allowed = events.emit("aid", e)
  return allowed, allowed and e.criminal
end

---Notes on a new corpse whose it is, if the law protected them, and that one who killed them lawfully may loot it.
---@param corpse Item
---@param who Mobile
---@param killer Mobile?
function notoriety.protect_corpse(corpse, who, killer)
  local owner, victor = credit.player_behind(who), credit.player_behind(killer)
  if owner and notoriety.is_innocent(owner) then
    corpse.vars.owner = owner
    corpse.vars.victor = victor and not notoriety.is_innocent(owner, victor) and victor or nil
  end
end

---The player whom a looter would be robbing by taking from a corpse, or nil if it is no theft.
---@param corpse Item
---@param looter Mobile
---@return Mobile?
function notoriety.robbed(corpse, looter)
  local owner = corpse.vars.owner
  if not owner or owner.deleted or owner == looter or corpse.vars.victor == looter or party.may_loot(owner, looter) then
    return nil
  end
  -- They died innocent, so only what is between the two of them can make it lawful.
  local relation = owner:relation_to(looter)
  return (relation == "neutral" or relation == "innocent" or relation == "invulnerable"
    or relation == "ally" and not ALLIES_MAY_FIGHT) and owner or nil
end

---Puts on a player's buff bar how long they stay a criminal.
---@param player Mobile
function notoriety.show_sentence(player)
  local pardon = not player.deleted and timer.find("combat.pardon", player)
  if pardon then
    buff_bar.show(player, "criminal", pardon.remaining)
  else
    buff_bar.hide(player, "criminal")
  end
end

---Sets a player's notoriety from their record. One that staff or another rule gave them is left alone.
---@param player Mobile
function notoriety.refresh(player)
  notoriety.show_sentence(player)
  local now = not player.deleted and player.notoriety
  if now ~= "innocent" and now ~= "criminal" and now ~= "murderer" then
    return
  end
  if (player.vars.murders or 0) >= MURDERS_TO_BE_RED then
    player.notoriety = "murderer"
  else
    player.notoriety = timer.find("combat.pardon", player) and "criminal" or "innocent"
  end
end

---Makes a player a criminal for a while, and returns false if a handler of "crime" excuses it.
---@param player Mobile
---@param kind string "assault", "murder", "theft", "aid" or a pack's own
---@param victim Mobile?
---@return boolean
function notoriety.crime(player, kind, victim)
  if not events.emit("crime", { player = player, kind = kind, victim = victim }) then
    return false
  end
  if not timer.find("combat.pardon", player) then
    player:tell("You have committed a crime.")
  end
  timer.start { handler = "combat.pardon", key = player, after = CRIMINAL_SECONDS, args = { player } }
  if kind == "murder" then
    notoriety.count_murder(player, victim)
  end
  notoriety.refresh(player)
  return true
end

---Puts one murder on a player's record.
---@param player Mobile
---@param victim Mobile?
function notoriety.count_murder(player, victim) -- luacheck: no unused args
  player.vars.murders = (player.vars.murders or 0) + 1
  timer.start { handler = "combat.forget_murder", key = player, every = SECONDS_PER_MURDER, args = { player } }
  notoriety.refresh(player)
end

---Ends a player's time as a criminal.
---@param player Mobile
function notoriety.pardon(player)
  timer.stop("combat.pardon", player)
  notoriety.refresh(player)
end

---Takes one murder off a player's record.
---@param player Mobile
function notoriety.forget_murder(player)
  local left = player.deleted and 0 or (player.vars.murders or 0) - 1
  if left <= 0 then
    timer.stop("combat.forget_murder", player)
  end
  if not player.deleted then
    player.vars.murders = left > 0 and left or nil
    notoriety.refresh(player)
  end
end

return notoriety
