-- What NPCs do for players. A mobile takes a job by having its param, and rules/npc.lua lets players ask for it.

---@class NpcJob
---@field param string the param that gives an NPC this job
---@field label string for menus and buttons
---@field run fun(player: Mobile, who: Mobile, value: any) value is the param's; it may wait
---@field keywords string[]? words or phrases, in lower case, that ask the nearest such NPC for it
---@field client_ids integer[]? the ids of those words in a UO client's speech.mul, as in keywords.on
---@field ghosts boolean? whether the dead may ask
---@field main boolean? a double click goes straight to it, whatever other jobs the NPC has
---@field id string? names the job, and the handler of its keywords
---@field override boolean? replaces the job of that id

local keywords = require("lib.keywords")

local npc = { RANGE = settings.get("townsfolk.range") }

---@type NpcJob[]
local jobs = {}

---Adds a job, at a file's top level. One param may give several, such as "Buy" and "Sell".
---@param job NpcJob
function npc.job(job)
  assert(type(job.param) == "string" and type(job.label) == "string" and type(job.run) == "function",
    "a job needs a param, a label and a run function")
  local at = 1
  while jobs[at] and not (job.id and jobs[at].id == job.id) do
    at = at + 1
  end
  jobs[at] = job.override and job or jobs[at] or job
  if job.keywords or job.id then -- the handler's id is what settles a clash between two jobs
    local function has_job(who)
      return not who.is_player and who:param(job.param)
    end
    local options = {
      id = job.id, override = job.override, range = npc.RANGE, ghosts = job.ghosts, filter = has_job,
      client_ids = job.client_ids,
    }
    keywords.on(job.keywords or {}, options, function(e)
      npc.serve(job, e.player, e.listener --[[@as Mobile]])
    end)
  end
end

---The jobs that a mobile would do for a player.
---@param who Mobile
---@param player Mobile
---@return NpcJob[]
function npc.jobs(who, player)
  local found = {}
  if not who.is_player and not who.inert then
    for _, job in ipairs(jobs) do
      if who:param(job.param) and (job.ghosts or not player.dead) then
        found[#found + 1] = job
      end
    end
  end
  return found
end

---Whether a player can deal with an NPC. Ask this again after every wait.
---@param player Mobile
---@param who Mobile
---@return boolean
function npc.in_reach(player, who)
  return not who.deleted and not player.deleted and player:reaches(who, npc.RANGE)
end

---Whether an NPC would still deal with a player, as after a wait. If not, the player is told why.
---@param player Mobile
---@param who Mobile
---@param ghosts boolean? whether the dead are served
---@return boolean
function npc.still_served(player, who, ghosts)
  if player.deleted then
    return false
  elseif not npc.in_reach(player, who) or who.inert then
    player:tell("You need to be closer.")
  elseif player.dead and not ghosts then
    player:tell("The living cannot hear you.")
  else
    return true
  end
  return false
end

---Does a job if the player can still have it, and tells them if not.
---@param job NpcJob
---@param player Mobile
---@param who Mobile
function npc.serve(job, player, who)
  if npc.still_served(player, who, job.ghosts) then
    job.run(player, who, who:param(job.param))
  end
end

return npc
