-- Starts, advances and ends players' quests. Nothing here waits, so each change is saved whole.

local book = require("lib.quests.book")
local conditions = require("lib.quests.conditions")
local facade = require("lib.facade")
local journal = require("lib.quests.journal")
local levels = require("lib.levels")
local record = require("lib.quests.record")

local HUE = 0x35

---"quest_accepted" and "quest_completed".
---@class QuestEvent
---@field player Mobile
---@field quest string its id

local quests = { get = book.quest, done = record.done, available = conditions.available, ready = record.ready }
facade.link(quests, { book, conditions, record })

---Gives a player items, and tells them of each.
---@param player Mobile
---@param goods Goods?
function quests.give(player, goods)
  for _, template in ipairs(book.keys(goods)) do
    local count = goods and goods[template]
    player:give(template, count)
    player:tell(("You receive %s."):format(book.item_name(template, count)))
  end
end

---@param player Mobile
---@param stage QuestStage
local function take_collected(player, stage)
  for _, objective in ipairs(stage.objectives) do
    if objective.kind == "collect" and not objective.keep then
      player:take(objective.targets[1], objective.count)
    end
  end
end

---@param player Mobile
---@param quest Quest
---@param number integer
local function begin_stage(player, quest, number)
  local stage = quest.stages[number]
  player.vars.quests = player.vars.quests or {}
  player.vars.quests[quest.id] = { stage = number, counts = {} }
  player:tell(("%s: %s"):format(quest.name, stage.text), HUE)
  quests.give(player, stage.give)
  for _, here in ipairs(region.at(player)) do
    quests.credit(player, "reach", here.id)
  end
  quests.refresh(player)
end

---Moves on from a stage that has just been met.
---@param player Mobile
---@param quest Quest
local function settle(player, quest)
  if not record.stage_met(player, quest) then
    return
  end
  local stage, progress = record.stage(player, quest)
  if progress.stage < #quest.stages then
    take_collected(player, stage --[[@as QuestStage]])
    begin_stage(player, quest, progress.stage + 1)
  elseif quest.ends_at then
    player:tell(("%s: %s"):format(quest.name, journal.entry(player, quest).text), HUE)
  else
    quests.complete(player, quest)
  end
end

---The objectives of a kind in a player's current stages.
---@param player Mobile
---@param kind string
---@return { quest: Quest, objective: Objective }[]
function quests.objectives(player, kind)
  local found = {}
  for _, quest in ipairs(record.active(player)) do
    for _, objective in ipairs(record.stage(player, quest).objectives) do
      if objective.kind == kind then
        found[#found + 1] = { quest = quest, objective = objective }
      end
    end
  end
  return found
end

---Records an objective's new count, if its stage is still the current one and the count has changed.
---@param player Mobile
---@param quest Quest
---@param objective Objective
---@param count fun(before: integer): integer
---@return boolean changed
local function tally(player, quest, objective, count)
  local stage, progress = record.stage(player, quest)
  for _, current in ipairs(stage and stage.objectives or {}) do
    if current == objective then
      local key = record.key(objective)
      local before = progress.counts[key] or 0
      local have = math.min(count(before), objective.count)
      if have == before then
        return false
      end
      progress.counts[key] = have
      player:tell(journal.line { text = objective.text, have = have, need = objective.count }, HUE)
      settle(player, quest)
      journal.publish(player)
      return true
    end
  end
  return false
end

---Counts a deed towards every objective that wants it, and returns those.
---@param player Mobile
---@param kind "kill"|"talk"|"reach"|"use"|"craft"
---@param target string the id of a template or a region
---@param amount integer? how many it counts for: 1 by default
---@return Objective[]
function quests.credit(player, kind, target, amount)
  local counted = {}
  for _, open in ipairs(quests.objectives(player, kind)) do
    for _, wanted in ipairs(open.objective.targets) do
      local matches = spelling.same(wanted, target)
      if matches and tally(player, open.quest, open.objective, function(n) return n + (amount or 1) end) then
        counted[#counted + 1] = open.objective
      end
    end
  end
  return counted
end

---Looks in a player's backpack for what their quests collect. Items arrive in too many ways for an event to tell.
---@param player Mobile
function quests.refresh(player)
  local wanted = quests.objectives(player, "collect")
  state.get("quests.collectors")[tostring(player.id)] = wanted[1] and player.session and player or nil
  for _, open in ipairs(wanted) do
    local have = player:count(open.objective.targets[1])
    tally(player, open.quest, open.objective, function() return have end)
  end
end

---Starts a quest from its first stage. Whether the player may have it is for quests.available to say.
---@param player Mobile
---@param quest Quest|string
function quests.accept(player, quest)
  quest = book.resolve(quest)
  player:tell(("Quest accepted: %s."):format(quest.name), HUE)
  events.emit("quest_accepted", { player = player, quest = quest.id })
  begin_stage(player, quest, 1)
  journal.publish(player)
end

---Drops a quest that is under way.
---@param player Mobile
---@param quest Quest|string
function quests.abandon(player, quest)
  quest = book.resolve(quest)
  if player.vars.quests then
    player.vars.quests[quest.id] = nil
  end
  journal.publish(player)
end

---Forgets that a player ever had a quest.
---@param player Mobile
---@param quest Quest|string
function quests.reset(player, quest)
  quest = book.resolve(quest)
  if player.vars.quests_done then
    player.vars.quests_done[quest.id] = nil
  end
  quests.abandon(player, quest)
end

---Takes what was collected, and pays. Whether it has been earned is for quests.ready to say.
---@param player Mobile
---@param quest Quest|string
---@param choice integer? which of its choices; the first by default
function quests.complete(player, quest, choice)
  quest = book.resolve(quest)
  local stage = record.stage(player, quest)
  if stage then
    take_collected(player, stage)
  end
  player.vars.quests_done = player.vars.quests_done or {}
  player.vars.quests_done[quest.id] = record.today()
  quests.abandon(player, quest)
  player:tell(("Quest complete: %s."):format(quest.name), HUE)
  player:sound(0x5B5)
  quests.give(player, quest.rewards)
  local chosen = quest.choices and quest.choices[choice or 1]
  quests.give(player, chosen and { [chosen] = 1 })
  if quest.exp then
    levels.give_exp(player, quest.exp)
  end
  events.emit("quest_completed", { player = player, quest = quest.id })
end

return quests
