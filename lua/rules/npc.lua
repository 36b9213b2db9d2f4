-- Lets players ask an NPC for its jobs, by a double click or from its context menu.

local npc = require("lib.npc")

---@param player Mobile
---@param who Mobile
---@param jobs NpcJob[]
---@return NpcJob?
local function pick(player, who, jobs)
  local options = {}
  for i, job in ipairs(jobs) do
    if job.main or #jobs == 1 or not npc.in_reach(player, who) then
      return job
    end
    options[i] = { label = job.label, value = i }
  end
  return jobs[player:choose { id = "npc", title = who.name, text = "What can I do for you?", options = options }]
end

---@param e MobileUseEvent
events.on("mobile_use", function(e)
  local player, who = e.player, e.target
  local jobs = npc.jobs(who, player)
  if #jobs == 0 then
    return
  end
  -- A handler that waits has allowed its event, and the paperdoll would cover the window.
  timer.after(0, function()
    local job = pick(player, who, jobs)
    if job then
      npc.serve(job, player, who)
    end
  end)
  return false
end, { id = "npc.use" })

events.on("context_menu", function(e)
  for _, job in ipairs(e.entity.is_item and {} or npc.jobs(e.entity, e.player)) do
    e:add(job.label, function(player, who) npc.serve(job, player, who) end)
  end
end, { id = "npc.menu" })
