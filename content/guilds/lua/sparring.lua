-- Those who share a guild or an alliance have agreed to fight each other, if the setting says so.

local guilds = require("guilds:lib.guilds")
local notoriety = require("lib.combat.notoriety")

if not pack.setting("members_may_fight") then
  return
end

---@param a Mobile
---@param b Mobile?
---@return boolean
local function comrades(a, b)
  if not b or a:relation_to(b) ~= "ally" then
    return false
  end
  local ours, theirs = guilds.of(a), guilds.of(b)
  return ours ~= nil and theirs ~= nil and team.relation(ours.team, theirs.team) == "ally"
end

local is_innocent, robbed = notoriety.is_innocent, notoriety.robbed

function notoriety.is_innocent(who, from)
  return is_innocent(who, from) and not comrades(who, from)
end

function notoriety.robbed(corpse, looter)
  local owner = robbed(corpse, looter)
  return owner and not comrades(owner, looter) and owner or nil
end
