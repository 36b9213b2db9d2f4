-- Discordance weakens a creature by 1% for each 5 points, for as long as the bard stays near and in the open.

local bard = require("lib.skills.bard")
local buffs = require("lib.buffs")
local fighter = require("lib.fighting.fighter")
local skills = require("lib.skills")

local LINGERS, LOOKS_EVERY, GLOW = 15, 5, 0x376A

---@param who Mobile
---@param player Mobile
---@param changes table<string, integer>
timer.define("classic.discord", function(who, player, changes)
  if who.deleted or not buffs.remaining(who, "discord") then
    timer.stop("classic.discord", who)
  elseif not player.deleted and player.session and not player.concealed and not player.dead
    and player:distance(who) <= bard.range(player, "discordance") then
    buffs.apply(who, "discord", LINGERS, changes)
    effect.at(who, GLOW)
  end
end)

skills.on_use("discordance", function(player)
  local who = bard.pick(player, "discordance", "Unsettle whom?")
  if who and buffs.remaining(who, "discord") then
    player:tell("It is in discord already.")
  elseif who and bard.perform(player, "discordance", bard.difficulty(who) - 10, 25) then
    local percent = math.max(1, math.floor(skills.get(player, "discordance") / 5))
    local changes = {
      discord = percent, dexterity = -who.dexterity * percent / 100, intelligence = -who.intelligence * percent / 100,
    }
    buffs.apply(who, "discord", LINGERS, changes)
    timer.start { handler = "classic.discord", key = who, every = LOOKS_EVERY, args = { who, player, changes } }
    effect.at(who, GLOW)
    player:tell(("Your music saps the strength of %s."):format(who.name))
  end
end)

local derive = fighter.derive
---The change to its dexterity is what has its numbers worked out again.
---@param who Mobile
---@diagnostic disable-next-line: duplicate-set-field
function fighter.derive(who)
  local f, share = derive(who), 1 - buffs.total(who, "discord") / 100
  f.attack, f.defense, f.scale = f.attack * share, f.defense * share, f.scale * share
  return f
end
