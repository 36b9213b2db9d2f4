-- Hits, mana and stamina come back with time. A monster has a timer only while it is hurt, so the rest cost nothing.

local credit = require("lib.combat.credit")

local SHARE = {
  hits = settings.get("regeneration.hits"),
  mana = settings.get("regeneration.mana"),
  stamina = settings.get("regeneration.stamina"),
}
local RESTING = settings.get("regeneration.resting_monsters")

local regeneration = { SECONDS = settings.get("regeneration.seconds") }

---@param maximum integer
---@param share number
---@return integer
local function portion(maximum, share)
  return math.max(1, math.floor(maximum * share))
end

---@param who Mobile
---@return boolean
local function is_whole(who)
  return who.hits >= who.max_hits and who.mana >= who.max_mana and who.stamina >= who.max_stamina
end

---What a mobile recovers in one pulse.
---@param who Mobile
---@return number hits
---@return number mana
---@return number stamina
function regeneration.amounts(who)
  local resting = not who.is_player and not ai.target(who)
  return portion(who.max_hits, SHARE.hits * (resting and RESTING or 1)),
    portion(who.max_mana, SHARE.mana),
    portion(who.max_stamina, SHARE.stamina)
end

---Gives a mobile one pulse of recovery. Each player who is online gets one every few seconds.
---@param who Mobile
function regeneration.pulse(who)
  if who.dead or is_whole(who) then
    return
  end
  local hits, mana, stamina = regeneration.amounts(who)
  if events.heard("regenerate", who) then
    ---@type RegenerateEvent
    local e = { mobile = who, hits = hits, mana = mana, stamina = stamina }
    if not events.emit("regenerate", e) or who.deleted or who.dead then
      return
    end
    hits, mana, stamina = e.hits, e.mana, e.stamina
  end
  who:heal(math.max(0, math.floor(hits)))
  who.mana = who.mana + math.floor(mana)
  who.stamina = who.stamina + math.floor(stamina)
end

---Has a monster recover until it is whole. Players who are online always do.
---@param monster Mobile
function regeneration.start(monster)
  if not timer.find("combat.recover", monster) then
    timer.start { handler = "combat.recover", key = monster, every = regeneration.SECONDS, args = { monster } }
  end
end

---Gives a monster one pulse, and ends its recovery once it is whole.
---@param monster Mobile
function regeneration.recover(monster)
  if not monster.deleted and not monster.inert then
    regeneration.pulse(monster)
  end
  if monster.deleted or monster.inert then
    timer.stop("combat.recover", monster)
  elseif is_whole(monster) then
    timer.stop("combat.recover", monster)
    credit.forget(monster)
  else
    regeneration.start(monster) -- the timer in an older save fires only once
  end
end

return regeneration
