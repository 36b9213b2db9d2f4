-- Walks a player through an NPC's dialogue. The world moves on while a window is open, so each answer is checked anew.

local book = require("lib.quests.book")
local conditions = require("lib.quests.conditions")
local npc = require("lib.npc")
local quests = require("lib.quests")
local record = require("lib.quests.record")

local dialogue = {}

---@class DialogueOption
---@field text string?
---@field when Conditions?
---@field next string?
---@field offer string?
---@field give Goods?
---@field take Goods?
---@field set string|string[]?
---@field clear string|string[]?

---Shows what an NPC says, and returns the number of the reply.
---@param player Mobile
---@param who Mobile
---@param text string
---@param replies string[]
---@return integer?
local function say(player, who, text, replies)
  text = text:gsub("{name}", function() return player.name end)
  local options = {}
  for i, label in ipairs(replies) do
    options[i] = { label = label, value = i }
  end
  local picked = player:choose { id = "npc", title = who.name, text = text, options = options }
  if picked and (player.dead or not npc.in_reach(player, who)) then
    player:tell("The conversation is over.")
    return nil
  end
  return picked
end

---@param quest Quest
---@return string
local function pay(quest)
  local parts = { quest.exp and quest.exp .. " experience" }
  for _, template in ipairs(book.keys(quest.rewards)) do
    parts[#parts + 1] = book.item_name(template, quest.rewards[template])
  end
  parts[#parts + 1] = quest.choices and quest.choices[1] and "an item of your choice"
  return parts[1] and ("\n\nReward: %s."):format(table.concat(parts, ", ")) or ""
end

---@param player Mobile
---@param option DialogueOption
---@return boolean
local function open_to(player, option)
  return conditions.hold(player, option.when) and conditions.hold(player, { has = option.take })
    and (not option.offer or quests.available(player, book.quest(option.offer) --[[@as Quest]]))
end

---@param player Mobile
---@param who Mobile
---@param option DialogueOption
---@return boolean accepted
local function offer(player, who, option)
  local quest = book.quest(option.offer) --[[@as Quest]]
  local picked = say(player, who, (quest.offer or quest.stages[1].text) .. pay(quest), { "I will do it.", "Not now." })
  if picked ~= 1 or not open_to(player, option) then
    return false
  end
  quests.accept(player, quest)
  return true
end

---@param player Mobile
---@param who Mobile
---@param quest Quest
---@return boolean finished
local function hand_in(player, who, quest)
  local replies = {}
  for i, template in ipairs(quest.choices or {}) do
    replies[i] = ("I will take %s."):format(book.item_name(template))
  end
  local picked = say(player, who, quest.thanks or "Well done.", replies[1] and replies or { "Glad to help." })
  if picked and quests.ready(player, quest) then
    quests.complete(player, quest, picked)
    return true
  elseif picked then
    player:tell("You no longer have all that was asked for.")
  end
  return false
end

---Deals with what the player came for, and returns whether they are still listening.
---@param player Mobile
---@param who Mobile
---@return boolean
local function errands(player, who)
  local template = who.template.id
  quests.refresh(player)
  for _, objective in ipairs(quests.credit(player, "talk", template)) do
    if objective.says and not say(player, who, objective.says, { "Go on." }) then
      return false
    end
  end
  for _, quest in ipairs(record.active(player)) do
    local here = quest.ends_at and spelling.same(quest.ends_at, template)
    if here and quests.ready(player, quest) and not hand_in(player, who, quest) then
      return false
    end
  end
  return true
end

---@param player Mobile
---@param option DialogueOption
local function apply(player, option)
  for template, count in pairs(option.take or {}) do
    player:take(template, count)
  end
  quests.give(player, option.give)
  for _, flag in ipairs(book.list(option.set)) do
    player.vars.flags = player.vars.flags or {}
    player.vars.flags[flag] = true
  end
  for _, flag in ipairs(player.vars.flags and book.list(option.clear) or {}) do
    player.vars.flags[flag] = nil
  end
end

---Shows one node, and returns the name of the next.
---@param player Mobile
---@param who Mobile
---@param node { text: string, options: DialogueOption[]? }
---@param jobs NpcJob[] offered after the node's own options
---@return string?
local function visit(player, who, node, jobs)
  local options, replies = {}, {}
  for _, option in ipairs(node.options or {}) do
    if open_to(player, option) then
      options[#options + 1] = option
      replies[#options] = option.text or ("Quest: " .. book.quest(option.offer).name)
    end
  end
  for _, job in ipairs(jobs) do
    replies[#replies + 1] = job.label
  end
  replies[#replies + 1] = "Farewell."
  local picked = say(player, who, node.text, replies)
  local option, job = options[picked], picked and jobs[picked - #options]
  if job then
    npc.serve(job, player, who)
  elseif option and option.offer and not offer(player, who, option) then
    return nil
  elseif option and (option.offer or open_to(player, option)) then
    apply(player, option)
    return option.next
  end
end

---Holds a conversation, and waits until it ends.
---@param player Mobile
---@param who Mobile
---@param id string a dialogue's
function dialogue.talk(player, who, id)
  local graph = book.unquote(assert(data.get("dialogue", id), "no such dialogue").fields)
  if not errands(player, who) then
    return
  end
  local jobs = {}
  for _, job in ipairs(npc.jobs(who, player)) do
    jobs[#jobs + 1] = job.param ~= "dialogue" and job or nil
  end
  for _, first in ipairs(book.list(graph.start)) do
    if conditions.hold(player, graph.nodes[first].when) then
      local name = visit(player, who, graph.nodes[first], jobs)
      while name and conditions.hold(player, graph.nodes[name].when) do
        name = visit(player, who, graph.nodes[name], name == first and jobs or {})
      end
      return
    end
  end
  who:say("I have nothing to say to you.")
end

return dialogue
