-- Speaking to one's guild or alliance, at any distance.

local chat = require("lib.chat")
local diplomacy = require("guilds:lib.diplomacy")
local guilds = require("guilds:lib.guilds")

chat.STYLES.guild = { format = "[Guild] %s: %s", hue = 0x44 }
chat.STYLES.alliance = { format = "[Alliance] %s: %s", hue = 0x57 }

---@param player Mobile
---@param channel "guild"|"alliance"
---@param text string
local function say(player, channel, text)
  local guild, readers = guilds.of(player), {}
  if not guild then
    return player:tell("You are not in a guild.")
  elseif channel == "alliance" and not guild.alliance then
    return player:tell("Your guild is in no alliance.")
  end
  for _, each in ipairs(channel == "alliance" and diplomacy.alliance(guild) or { guild }) do
    for _, reader in ipairs(guilds.online(each)) do
      readers[#readers + 1] = reader
    end
  end
  if text:find("%S") then
    chat.send(player, channel, text, readers)
  end
end

for name, channel in pairs { g = "guild", a = "alliance" } do
  command.register {
    name = name, role = "player", help = ("Says something to your %s."):format(channel),
    args = { { name = "text", type = "text" } },
    run = function(ctx, text) say(ctx.player, channel, text) end,
  }
  panel.action {
    panel = "guild", name = "tell_" .. channel, args = { text = "string" }, always = true, cost = 50,
    run = function(player, args) say(player, channel, args.text) end,
  }
end
