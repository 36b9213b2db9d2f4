-- A murder counts only once its victim reports it. One who has yet to answer is asked again at their next login.

local keywords = require("lib.keywords")
local notoriety = require("lib.combat.notoriety")
local reputation = require("lib.society.reputation")

local KARMA = -110
local CONSIDER_SINS = 0x32

local count_murder = notoriety.count_murder

---Asks a victim about each of their killers in turn.
---@param victim Mobile
local function ask(victim)
  local killer = not victim.deleted and victim.session and victim.vars.killers and victim.vars.killers[1]
  if not killer then
    return
  end
  local answer = killer.deleted and {} or victim:ask {
    id = "classic.murder", title = "Murder", buttons = { "Report", "Forgive" },
    text = ("Will you report %s as a murderer?"):format(killer.name),
  }
  if not answer or victim.deleted then
    return
  end
  local rest = {}
  for _, other in ipairs(victim.vars.killers or {}) do
    rest[#rest + 1] = other ~= killer and other or nil
  end
  victim.vars.killers = rest[1] and rest or nil
  if answer.button == "Report" and not killer.deleted then
    count_murder(killer, victim)
    reputation.award(killer, 0, KARMA)
    killer:tell("You have been reported for a murder.")
  end
  ask(victim)
end

---@param victim Mobile
local function ask_soon(victim)
  if victim.vars.killers then
    timer.start { handler = "classic.ask_victim", key = victim, after = 1, args = { victim } }
  end
end

timer.define("classic.ask_victim", ask)
events.on("login", function(e) ask_soon(e.player) end, { id = "classic.murder_login" })

function notoriety.count_murder(player, victim)
  if not pack.setting("murders_need_reports") or not (victim and victim.is_player) then
    return count_murder(player, victim)
  end
  local killers = { player }
  for _, other in ipairs(victim.vars.killers or {}) do
    killers[#killers + 1] = other ~= player and other or nil
  end
  victim.vars.killers = killers
  ask_soon(victim)
end

keywords.on("i must consider my sins", { id = "classic.murder_sins", ghosts = true, client_ids = { CONSIDER_SINS } },
  function(e)
    e.player:tell(("Murders on your record: %d."):format(e.player.vars.murders or 0))
  end)
