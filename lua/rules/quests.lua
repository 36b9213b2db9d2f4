-- Declares quests and dialogues, and tells the quests what players do.

local buttons = require("lib.buttons")
local check = require("lib.quests.check")
local dialogue = require("lib.dialogue")
local journal = require("lib.quests.journal")
local npc = require("lib.npc")
local party = require("lib.party")
local quests = require("lib.quests")

local PARTY_RANGE = settings.get("party.quest_range")
local COLLECT_SECONDS = 1

data.declare_params("mobile", { dialogue = "string: the id of what it says" })

data.declare("quest", {
  name = "string", stages = "any", offer = "string?", thanks = "string?", requires = "any?", daily = "boolean?",
  scripted = "boolean?", ends_at = "mobile?", exp = "integer?", rewards = "any?", choices = "item[]?",
})
data.declare("dialogue", { start = "any", nodes = "any" })
check()

events.define("quest_accepted")
events.define("quest_completed")

if data.ids("quest")[1] then
  buttons.answer("quests", function(player) journal.show(player) end)
end

npc.job {
  id = "quests.talk", param = "dialogue", label = "Talk", keywords = { "hail", "quest" }, main = true,
  run = function(...) dialogue.talk(...) end,
}

---Those who hurt a creature, and their party's living members nearby.
---@param e DiedEvent
---@return Mobile[]
local function victors(e)
  local found, seen = {}, {}
  local function add(player)
    if not seen[player] then
      seen[player], found[#found + 1] = true, player
    end
  end
  for _, share in ipairs(e.shares) do
    add(share.player)
    for _, member in ipairs(party.members(share.player)) do
      if member.session and not member.dead and member:distance(e.mobile) <= PARTY_RANGE then
        add(member)
      end
    end
  end
  return found
end

---Leaves in a corpse one of each item that a player is to collect from such a creature.
---@param player Mobile
---@param template string
---@param corpse Item
local function drop_for(player, template, corpse)
  for _, open in ipairs(quests.objectives(player, "collect")) do
    local wanted = open.objective.targets[1]
    for _, source in ipairs(open.objective.from) do
      if spelling.same(source, template) and player:count(wanted) < open.objective.count then
        item.spawn(wanted, corpse)
      end
    end
  end
end

---@param e DiedEvent
events.on("died", function(e)
  if e.mobile.is_player or e.mobile.inert then
    return
  end
  local template = e.mobile.template.id
  for _, player in ipairs(victors(e)) do
    quests.credit(player, "kill", template)
    if e.corpse then
      drop_for(player, template, e.corpse)
    end
  end
end, { id = "quests.kill" })

---@param e RegionEnterEvent
events.on("region_enter", function(e)
  quests.credit(e.player, "reach", e.region.id)
end, { id = "quests.reach" })

---@param e ItemUsedEvent
events.on("item_used", function(e)
  quests.credit(e.player, "use", e.template)
end, { id = "quests.use" })

events.on("crafted", function(e)
  quests.credit(e.player, "craft", e.item.template.id, e.amount)
end, { id = "quests.craft" })

---@param e LoginEvent
events.on("login", function(e)
  quests.refresh(e.player)
  journal.publish(e.player)
end, { id = "quests.login" })

timer.every(COLLECT_SECONDS, function()
  local collectors = state.get("quests.collectors")
  for key, player in pairs(collectors) do
    if player.deleted then
      collectors[key] = nil
    else
      quests.refresh(player)
    end
  end
end)
