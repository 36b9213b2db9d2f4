-- Begging gets a tenth of a townsperson's gold, up to 10 coins, or 14 for the famous.

local creatures = require("lib.skills.creatures")
local hiding = require("lib.skills.hiding")
local pockets = require("lib.skills.pockets")
local reputation = require("lib.society.reputation")
local skills = require("lib.skills")
local using = require("lib.skills.using")

local KARMA, LOWEST_KARMA = -10, -3000
local PLEAS = { "Could you spare a coin?", "I have not eaten since yesterday.", "A little gold for a poor traveller?" }

skills.on_use("begging", function(player)
  local picked = using.pick(player, "Beg from whom?", 2)
  local who = picked and picked.mobile
  if not picked then
    return
  elseif not (who and creatures.kind(who) == "person" and pockets.has(who)) then
    return player:tell("Only townsfolk give to beggars.")
  end
  using.delay(player)
  hiding.reveal(player)
  player:animate("bow")
  player:say(dice.pick(PLEAS))
  pockets.fill(who)
  local karma = reputation.karma(player)
  local most = 10 + math.min(4, math.floor(reputation.fame(player) / 2500))
  local alms = math.min(math.floor(who:count("gold") / 10), most)
  if karma < LOWEST_KARMA and dice.chance(math.min(1, 0.5 - karma / 8570)) then
    who:say("I know your sort. Be off.")
  elseif not skills.check(player, "begging", 0, 100) then
    who:say("Not today.")
  elseif alms > 0 and who:take("gold", alms) then
    who:say("Here, take this.")
    player:give("gold", alms)
    player:tell(("You are given %d gold."):format(alms))
    reputation.award(player, 0, KARMA)
  else
    who:say("I have nothing left to give.")
  end
end)
