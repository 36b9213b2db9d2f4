-- An Ultima Online client's own ways to reach a guild: lines that start with \ or |, and the world map.

local guilds = require("guilds:lib.guilds")

for speech_type, action in pairs { [13] = "tell_guild", [14] = "tell_alliance" } do
  uo.claim {
    id = 0xAD, sub = speech_type, cost = 50,
    run = function(player, packet)
      packet:skip(8) -- hue, font and language
      panel.act(player, "guild", action, { text = packet:utf16() })
    end,
  }
end

-- The map asks four times a second, and keeps a marker for two seconds, so one answer a second is enough.
local ANSWER_SECONDS = 1
local answered = {}

uo.claim {
  id = 0xF0, sub = 1, cost = 5,
  run = function(player)
    local guild = guilds.of(player)
    if not guild or timer.now() < (answered[player.id] or 0) then
      return
    end
    answered[player.id] = timer.now() + ANSWER_SECONDS
    local packet = uo.packet(0xF0):u8(2):u8(1)
    for _, member in ipairs(guilds.online(guild)) do
      if member ~= player and member:visible_to(player) then
        local health = math.min(100, math.ceil(100 * member.hits / math.max(member.max_hits, 1)))
        packet:u32(member.id):u16(member.x):u16(member.y):u8(member.map):u8(health)
      end
    end
    packet:u32(0):send(player)
  end,
}
