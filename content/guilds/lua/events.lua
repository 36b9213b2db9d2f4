-- The pack's events, and how guilds follow what happens to characters.

local credit = require("lib.combat.credit")
local diplomacy = require("guilds:lib.diplomacy")
local guilds = require("guilds:lib.guilds")
local window = require("guilds:lib.window")

---"guild_joined", "guild_left" and "guild_changed": it is done. "guild_disbanding": the guild is about to end.
---@class GuildEvent
---@field guild Guild
---@field player Mobile? who joined or left; nil if they are in another world

for _, name in ipairs { "guild_joined", "guild_left", "guild_changed", "guild_disbanding" } do
  events.define(name)
end

---@param e GuildEvent
events.on("guild_disbanding", function(e) diplomacy.withdraw(e.guild) end, { id = "guilds.withdraw" })

---@param e GuildEvent
events.on("guild_changed", function(e)
  for _, player in ipairs(guilds.online(e.guild)) do
    window.refresh(player)
  end
end, { id = "guilds.refresh" })

---@param e GuildEvent
events.on("guild_left", function(e)
  if e.player then
    window.refresh(e.player)
  end
end, { id = "guilds.close" })

---@param e LoginEvent|LogoutEvent
local function note_seen(e)
  guilds.apply(e.player.id)
  local _, member = guilds.of(e.player)
  if member then
    member.seen = os.time()
  end
end

events.on("login", note_seen, { id = "guilds.login" })
events.on("logout", note_seen, { id = "guilds.logout" })

events.on("character_deleted", function(e)
  local guild = guilds.of(e.player)
  if guild then
    guilds.remove(guild, e.player.id)
  end
end, { id = "guilds.deleted" })

---@param e DiedEvent
events.on("died", function(e)
  local killer = e.mobile.is_player and credit.player_behind(e.killer)
  local winners, losers = killer and guilds.of(killer), killer and guilds.of(e.mobile)
  if winners and losers and winners.wars[losers.id] then
    winners.wars[losers.id] = winners.wars[losers.id] + 1
    for _, guild in ipairs { winners, losers } do
      for _, player in ipairs(guilds.online(guild)) do
        local shown = panel.state(player, "guild")
        if shown and (shown.page == "other" or shown.page == "others") then -- another would lose what is being typed
          window.refresh(player)
        end
      end
    end
  end
end, { id = "guilds.score" })
