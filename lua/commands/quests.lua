local book = require("lib.quests.book")
local journal = require("lib.quests.journal")
local quests = require("lib.quests")
local record = require("lib.quests.record")
local staff = require("lib.staff")

command.register {
  name = "quests",
  help = "Lists your quests, and what each still needs.",
  role = "player",
  args = {},
  run = function(ctx)
    local all = journal.of(ctx.player)
    for _, entry in ipairs(all.active) do
      ctx:reply(("%s (%d/%d): %s"):format(entry.name, entry.stage, entry.stages, entry.text))
      for _, objective in ipairs(entry.objectives) do
        ctx:reply("- " .. journal.line(objective))
      end
    end
    ctx:reply(("Quests: %d under way, %d finished."):format(#all.active, #all.done))
  end,
}

command.register {
  name = "quest",
  help = "Starts a quest, finishes it with its rewards, or forgets it.",
  cheat = true,
  args = {
    { name = "action", choices = { "accept", "complete", "reset" } },
    { name = "quest", choices_from = function() return book.quest_ids() end },
    { name = "who", type = "player", optional = true },
  },
  ---@param action string
  ---@param id string
  ---@param who Mobile?
  run = function(ctx, action, id, who)
    local player, quest = who or ctx.player, quests.get(id) --[[@as Quest]]
    if not staff.may_act_on(ctx, player.account) then
      return
    elseif action == "accept" and record.stage(player, quest) then
      return ctx:refuse(("%s already has %s."):format(player.name, quest.name))
    end
    quests[action](player, id)
    local verb = ({ accept = "started", complete = "finished", reset = "forgotten" })[action]
    ctx:reply(("%s has %s %s."):format(player.name, verb, quest.name))
  end,
}
