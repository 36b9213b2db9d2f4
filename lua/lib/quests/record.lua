-- Where a player stands with each quest. This only reads; lib.quests makes the changes.

local book = require("lib.quests.book")

local record = {}

---@class QuestProgress
---@field stage integer
---@field counts table<string, integer> by objective.key, so that reordering a stage's objectives loses nothing

---The shard's date, as a number such as 20260301.
---@return integer
function record.today()
  return tonumber(os.date("%Y%m%d")) --[[@as integer]]
end

---Private: what an objective's count is saved under.
---@param objective Objective
---@return string
function record.key(objective)
  return objective.kind .. " " .. objective.targets[1]
end

---Returns nothing unless the quest is under way. An edit may have removed the stage that was saved.
---@param player Mobile
---@param quest Quest
---@return QuestStage? stage
---@return QuestProgress progress
function record.stage(player, quest)
  local progress = (player.vars.quests or {})[quest.id]
  return progress and quest.stages[math.min(progress.stage, #quest.stages)], progress
end

---The quests under way. One whose pack is gone is kept, but not listed.
---@param player Mobile
---@return Quest[]
function record.active(player)
  local active = {}
  for _, id in ipairs(book.keys(player.vars.quests)) do
    active[#active + 1] = book.quest(id)
  end
  return active
end

---How much of an objective a player has done.
---@param player Mobile
---@param progress QuestProgress
---@param objective Objective
---@return integer
function record.count(player, progress, objective)
  local have = objective.kind == "collect" and player:count(objective.targets[1])
    or progress.counts[record.key(objective)]
  return math.min(have or 0, objective.count)
end

---Whether a player has met every objective of their current stage.
---@param player Mobile
---@param quest Quest
---@return boolean
function record.stage_met(player, quest)
  local stage, progress = record.stage(player, quest)
  for _, objective in ipairs(stage and stage.objectives or {}) do
    if record.count(player, progress, objective) < objective.count then
      return false
    end
  end
  return stage ~= nil
end

---Whether all that is left is to hand it in.
---@param player Mobile
---@param quest Quest|string
---@return boolean
function record.ready(player, quest)
  quest = book.resolve(quest)
  return record.stage(player, quest) == quest.stages[#quest.stages] and record.stage_met(player, quest)
end

---Whether a player has ever finished a quest.
---@param player Mobile
---@param id string
---@return integer? day when it was last finished
function record.done(player, id)
  return (player.vars.quests_done or {})[id]
end

return record
