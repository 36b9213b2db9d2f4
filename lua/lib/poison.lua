-- Poison: a fixed number of doses on a named timer, so that neither a reload nor a restart changes their sum.

local buff_bar = require("lib.buff_bar")
local combat = require("lib.combat")
local gear = require("lib.combat.gear")

local DOSES = settings.get("poison.doses")
local SECONDS_APART = settings.get("poison.seconds_apart")
local HITS_PER_LEVEL = settings.get("poison.hits_per_level")

local poison = { STRONGEST = 5 }

---The strength of a mobile's poison, or 0.
---@param who Mobile
---@return integer
function poison.level(who)
  return who.vars.poison and who.vars.poison.level or 0
end

---How a poison of some level runs.
---@param _level integer
---@return integer doses
---@return number seconds between them
function poison.course(_level)
  return DOSES, SECONDS_APART
end

---The hits that one dose takes.
---@param _who Mobile
---@param level integer
---@return integer
function poison.damage(_who, level)
  return level * HITS_PER_LEVEL
end

---Poisons a mobile. It returns false if that is immune or may not be harmed, or has a stronger poison already.
---@param who Mobile
---@param level integer? from 1 (the default) to 5
---@param source Mobile? who is to blame
---@return boolean
function poison.apply(who, level, source)
  level = math.max(1, math.min(poison.STRONGEST, math.floor(level or 1)))
  if who.deleted or who.dead or source and not combat.provoke(source, who) or who.deleted
    or gear.resistance(who, "poison") >= 100 or level < poison.level(who) then
    return false
  end
  who.vars.poison = { level = level, doses = poison.course(level), source = source }
  who.poisoned = true
  poison.resume(who)
  return true
end

---Starts the doses of a mobile's poison, unless they are running. They stop while a character is out of the world.
---@param who Mobile
function poison.resume(who)
  if who.vars.poison then
    buff_bar.show(who, "poisoned")
  end
  if who.vars.poison and not timer.find("poison.dose", who) then -- or poisoning again would put the next dose off
    local _, seconds = poison.course(poison.level(who))
    timer.start { handler = "poison.dose", key = who, every = seconds, args = { who } }
    who:tell("You are poisoned.")
  end
end

---Ends a mobile's poison, and returns whether it had any.
---@param who Mobile
---@return boolean
function poison.cure(who)
  timer.stop("poison.dose", who)
  if who.deleted or not (who.vars.poison or who.poisoned) then
    return false
  end
  who.vars.poison, who.poisoned = nil, false
  buff_bar.hide(who, "poisoned")
  return true
end

---Deals one dose of a mobile's poison, and ends the poison after the last.
---@param who Mobile
function poison.dose(who)
  local venom = not who.deleted and who.poisoned and who.vars.poison
  if not venom then
    poison.cure(who)
    return
  elseif who.is_player and not who.session then
    timer.stop("poison.dose", who)
    return
  end
  venom.doses = venom.doses - 1
  local last = venom.doses <= 0
  combat.damage(who, poison.damage(who, venom.level), venom.source, "poison")
  if last and poison.cure(who) then
    who:tell("The poison wears off.")
  end
end

timer.define("poison.dose", function(who) poison.dose(who) end)
events.on("login", function(e) poison.resume(e.player) end, { id = "poison.resume" })

return poison
