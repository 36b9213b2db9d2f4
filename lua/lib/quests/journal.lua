-- A player's quests as they read them: in the chat, in .quests and in the browser's panel.

local book = require("lib.quests.book")
local record = require("lib.quests.record")

local journal = {}

---@class JournalObjective
---@field text string
---@field have integer
---@field need integer

---@class JournalEntry
---@field id string
---@field name string
---@field text string
---@field stage integer
---@field stages integer
---@field ready boolean
---@field objectives JournalObjective[]

---Where a player stands with one quest.
---@param player Mobile
---@param quest Quest under way
---@return JournalEntry
function journal.entry(player, quest)
  local stage, progress = record.stage(player, quest)
  ---@cast stage QuestStage
  local entry = {
    id = quest.id, name = quest.name, text = stage.text, objectives = {},
    stage = math.min(progress.stage, #quest.stages), stages = #quest.stages, ready = record.ready(player, quest),
  }
  if entry.ready and quest.ends_at then
    entry.text = ("Go to %s."):format(mobile.template(quest.ends_at).name)
  end
  for i, objective in ipairs(stage.objectives) do
    local have = record.count(player, progress, objective)
    entry.objectives[i] = { text = objective.text, have = have, need = objective.count }
  end
  return entry
end

---An objective as a line of text.
---@param objective JournalObjective
---@return string
function journal.line(objective)
  return ("%s: %d/%d"):format(objective.text, objective.have, objective.need)
end

---A player's quests, under way and done.
---@param player Mobile
---@return { active: JournalEntry[], done: { id: string, name: string }[] }
function journal.of(player)
  local all = { active = {}, done = {} }
  for i, quest in ipairs(record.active(player)) do
    all.active[i] = journal.entry(player, quest)
  end
  for _, id in ipairs(book.keys(player.vars.quests_done)) do
    local quest = book.quest(id)
    all.done[#all.done + 1] = quest and { id = id, name = quest.name }
  end
  return all
end

---Shows a player their quests in a dialog. The script waits here.
---@param player Mobile
function journal.show(player)
  local all, rows = journal.of(player), {}
  for i, entry in ipairs(all.active) do
    local said = { ("%s (%d/%d): %s"):format(entry.name, entry.stage, entry.stages, entry.text) }
    for _, objective in ipairs(entry.objectives) do
      said[#said + 1] = "- " .. journal.line(objective)
    end
    rows[i] = table.concat(said, "\n")
  end
  local count = ("%d under way, %d finished."):format(#all.active, #all.done)
  player:ask { id = "quests", title = "Quests", text = count, rows = rows }
end

---Sends a player their "quests" panel.
---@param player Mobile
function journal.publish(player)
  player:panel("quests", journal.of(player))
end

return journal
