-- A murderer who comes back to life loses some of every skill and stat.

local skills = require("lib.skills")
local stats = require("lib.stats")

local FROM = settings.get("crime.murders_to_be_red")
local LEAST_STAT, LEAST_SKILL = 10, 35

---The percentage that a player would lose now: 5 for five murders, and 1 more for each further five, up to 15.
---@param player Mobile
---@return number
local function loss(player)
  local murders = player.vars.murders or 0
  return pack.setting("murderers_lose_stats") and murders >= FROM and math.max(5, math.min(15, 4 + murders / 5)) or 0
end

---@param e DiedEvent
events.on("died", function(e)
  local who = e.mobile
  if not who.deleted and who.is_player and who.dead and loss(who) > 0 then
    who:tell(("If you come back to life while you are a murderer, you lose %g%% of your skills and stats.")
      :format(loss(who)))
  end
end, { id = "classic.stat_loss_warning" })

-- Last, when no other handler has refused.
---@param e ResurrectEvent
events.on("resurrect", function(e)
  local player, percent = e.player, loss(e.player)
  if percent == 0 then
    return
  end
  for stat in pairs(stats.POOLS) do
    local had = stats.unclamped(player, stat)
    local left = math.floor(had * (100 - percent) / 100)
    stats.add(player, stat, left >= LEAST_STAT and left - had or 0)
  end
  for _, id in ipairs(skills.names()) do
    local left = skills.get(player, id) * (100 - percent) / 100
    if left > LEAST_SKILL then
      skills.set(player, id, left)
    end
  end
  player:tell(("Your murders cost you %g%% of your skills and stats."):format(percent))
end, { id = "classic.stat_loss", priority = -1000 })
