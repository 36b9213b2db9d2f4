-- How fame and karma are won and lost, and where a title is shown.

local credit = require("lib.combat.credit")
local reputation = require("lib.society.reputation")

local FAME_LOST = pack.setting("fame_lost_at_death")

---@param e DiedEvent
events.on("died", function(e)
  local who = e.mobile
  if who.deleted then
    return
  end
  local fame, karma = reputation.fame(who), reputation.karma(who)
  if who.is_player then
    reputation.set(who, fame * (1 - FAME_LOST), karma)
  elseif not credit.player_behind(who) and (fame ~= 0 or karma ~= 0) then
    for _, each in ipairs(e.shares) do
      reputation.award(each.player, fame / 100 * each.share, -karma / 100 * each.share)
    end
  end
end, { id = "classic.fame_died" })

---@param e PaperdollEvent
events.on("paperdoll", function(e)
  if e.mobile.is_player then
    e.title = reputation.title(e.mobile)
  end
end, { id = "classic.fame_paperdoll" })

command.register {
  name = "reputation", role = "player", args = {},
  help = "Shows your title, fame, karma and murders.",
  run = function(ctx)
    local me = ctx.player
    ctx:reply(("%s. Fame: %d. Karma: %d. Murders: %d."):format(
      reputation.title(me), reputation.fame(me), reputation.karma(me), me.vars.murders or 0))
  end,
}
