-- Who is a criminal or a murderer, and for how long.

local credit = require("lib.combat.credit")

local CRIMINAL_SECONDS = settings.get("crime.criminal_seconds")
local MURDERS_TO_BE_RED = settings.get("crime.murders_to_be_red")
local SECONDS_PER_MURDER = settings.get("crime.seconds_per_murder")

local notoriety = {}

---Whether the law protects a mobile.
---@param who Mobile
---@return boolean
function notoriety.is_innocent(who)
  return who.notoriety == "innocent" or who.notoriety == "ally"
end

---Asks the handlers of "harm" whether source may hurt target, and whether that is a crime.
---@param source Mobile
---@param target Mobile
---@return boolean allowed
---@return boolean criminal
function notoriety.judge(source, target)
  local culprit, victim = credit.player_behind(source), credit.player_behind(target) or target
  local criminal = culprit ~= nil and culprit ~= victim and notoriety.is_innocent(victim)
  ---@type HarmEvent
  local e = { source = source, target = target, criminal = criminal }
  local allowed = events.emit("harm", e)
  return allowed, allowed and e.criminal
end

---Sets a player's notoriety from their record. One that staff or another rule gave them is left alone.
---@param player Mobile
function notoriety.refresh(player)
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
---@param kind string "assault", "murder", "theft" or a pack's own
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
    player.vars.murders = (player.vars.murders or 0) + 1
    timer.start { handler = "combat.forget_murder", key = player, every = SECONDS_PER_MURDER, args = { player } }
  end
  notoriety.refresh(player)
  return true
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
