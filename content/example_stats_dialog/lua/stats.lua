local skills = require("lib.skills")

---@param e DiedEvent
events.on("died", function(e)
  if e.mobile.is_player then
    e.mobile.vars.times_died = (e.mobile.vars.times_died or 0) + 1
  end
  for _, share in ipairs(e.shares) do
    share.player.vars.foes_slain = (share.player.vars.foes_slain or 0) + 1
  end
end, { id = "example_stats_dialog.count" })

command.register {
  name = "mystats",
  role = "player",
  help = "Shows your figures.",
  run = function(ctx)
    local me = ctx.player
    repeat
      local answer = me:ask {
        id = "mystats", -- a second one replaces the first
        title = me.name,
        ("Level %d, with %d experience"):format(me.level, me.exp),
        ("Strength %d, dexterity %d, intelligence %d"):format(me.strength, me.dexterity, me.intelligence),
        ("Skills: %.1f of %d"):format(skills.total(me), skills.TOTAL_CAP),
        ("Kills: %d, deaths: %d"):format(me.vars.foes_slain or 0, me.vars.times_died or 0),
        buttons = { "Refresh", "Close" },
      }
    until not answer or answer.button == "Close"
  end,
}
