-- What players write about their characters, for anyone who sees them to read.

local lines = require("lib.lines")
local mute = require("lib.mute")

local LONGEST = settings.get("profiles.max_length")

local profile = {}

---The line under a profile, which its owner cannot change.
---@param who Mobile
---@return string
function profile.footer(who)
  return who.is_player and ("Level %d"):format(who.level) or ""
end

---Shows a player somebody's profile.
---@param player Mobile
---@param who Mobile
function profile.show(player, who)
  local name = ("%s %s %s"):format(who.prefix, who.name, who.suffix):match("^ *(.-) *$")
  player:panel("profile", {
    who = who, name = name, text = who.vars.profile or "", footer = profile.footer(who), own = who == player,
  })
end

---Replaces a player's own profile, unless they are muted.
---@param player Mobile
---@param text string
function profile.write(player, text)
  if mute.refuses(player) then
    return
  elseif lines.length(text) > LONGEST then
    player:tell(("A profile holds %d characters, so the end of yours was cut off."):format(LONGEST))
  else
    player:tell("Your profile is saved.")
  end
  player.vars.profile = text ~= "" and lines.cut(text, LONGEST) or nil
end

panel.action {
  panel = "profile", name = "read", args = { who = "mobile" }, always = true,
  run = function(player, args) profile.show(player, args.who) end,
}

panel.action {
  panel = "profile", name = "write", args = { text = "text" }, always = true, cost = 50,
  run = function(player, args) profile.write(player, args.text) end,
}

return profile
