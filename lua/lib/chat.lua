-- Talk that ignores distance: global chat, party chat and whispers.

local mute = require("lib.mute")

---Plain data with no handles, so that it can be stored or sent anywhere.
---@class ChatMessage
---@field channel "global"|"party"|"whisper"
---@field from integer the speaker's id
---@field name string the speaker's name
---@field to integer[]? the ids of those who may read it; nil for everyone
---@field text string

---"chat": a player's message is about to be sent.
---@class ChatEvent
---@field player Mobile
---@field channel string
---@field text string writable

local STYLES = {
  global = { format = "[Chat] %s: %s", hue = 0x59 },
  party = { format = "[Party] %s: %s", hue = 0x44 },
  whisper = { format = "%s whispers: %s", hue = 0x17 },
}

local chat = {}

---Shows a message to those of its readers who are online. Every channel ends here.
---@param message ChatMessage
function chat.deliver(message)
  local style, wanted = STYLES[message.channel], {}
  local line = style.format:format(message.name, message.text)
  for _, id in ipairs(message.to or {}) do
    wanted[id] = true
  end
  for _, each in ipairs(session.all()) do
    local reader = each.player
    if reader and (not message.to or wanted[reader.id]) then
      reader:tell(line, style.hue)
      if message.channel == "whisper" then
        state.get("chat.whispered_by")[reader.id] = message.from
      end
    end
  end
end

---Speaks for a player, and returns the text as it was sent, or nil if they are muted or a handler of "chat" refuses.
---@param player Mobile
---@param channel "global"|"party"|"whisper"
---@param text string
---@param readers Mobile[]? everyone by default
---@return string?
function chat.send(player, channel, text, readers)
  assert(STYLES[channel], 'the channel must be "global", "party" or "whisper"')
  ---@type ChatEvent
  local e = { player = player, channel = channel, text = text }
  if mute.refuses(player) or not events.emit("chat", e) then
    return nil
  end
  local to = readers and {}
  for i, reader in ipairs(readers or {}) do
    to[i] = reader.id
  end
  chat.deliver { channel = channel, from = player.id, name = player.name, to = to, text = e.text }
  return e.text
end

---@param player Mobile
---@param reader Mobile
---@param text string
function chat.whisper(player, reader, text)
  local sent = chat.send(player, "whisper", text, { reader })
  if sent then
    player:tell(("You whisper to %s: %s"):format(reader.name, sent), STYLES.whisper.hue)
  end
end

---The last to whisper to a player, if they are online.
---@param player Mobile
---@return Mobile?
function chat.last_whisperer(player)
  local id = state.get("chat.whispered_by")[player.id]
  local who = id and mobile.get(id)
  return who and who.session and who or nil
end

return chat
