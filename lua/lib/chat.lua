-- Talk that ignores distance: global chat, party chat and whispers.

local mute = require("lib.mute")
local presence = require("lib.presence")
local worlds = require("lib.worlds")

---Plain data with no handles, so that it can be stored or sent anywhere.
---@class ChatMessage
---@field channel string "global", "party", "whisper" or a pack's own
---@field world string the id of the speaker's world
---@field from integer the speaker's id there
---@field name string the speaker's name
---@field to integer[]? the ids of those who may read it; nil for everyone
---@field text string

---"chat": a player's message is about to be sent.
---@class ChatEvent
---@field player Mobile
---@field channel string
---@field text string writable

local chat = {}

---How each channel's lines look. A pack adds a channel by adding a row.
chat.STYLES = {
  global = { format = "[Chat] %s: %s", hue = 0x59 },
  party = { format = "[Party] %s: %s", hue = 0x44 },
  whisper = { format = "%s whispers: %s", hue = 0x17 },
}

---Shows a message to those of its readers who are online on this world. Every channel ends here.
---@param message ChatMessage
---@return boolean heard by anyone
function chat.deliver(message)
  local style, wanted, name, heard = chat.STYLES[message.channel], {}, message.name, false
  if message.world ~= cluster.world() then
    name = ("%s (%s)"):format(name, worlds.name(message.world))
  end
  local line = style.format:format(name, message.text)
  for _, id in ipairs(message.to or {}) do
    wanted[id] = true
  end
  for _, each in ipairs(session.all()) do
    local reader = each.player
    if reader and (not message.to or wanted[reader.id]) then
      reader:tell(line, style.hue)
      heard = true
      if message.channel == "whisper" then
        state.get("chat.whispered_by")[reader.id] = { world = message.world, id = message.from, name = message.name }
      end
    end
  end
  return heard
end

---@param player Mobile
---@param channel string "global", "party", "whisper" or a pack's own
---@param text string
---@param to integer[]?
---@return ChatMessage? message nil if the player is muted or a handler of "chat" refuses
local function compose(player, channel, text, to)
  assert(chat.STYLES[channel], "the channel must be one of chat.STYLES")
  ---@type ChatEvent
  local e = { player = player, channel = channel, text = text }
  if mute.refuses(player) or not events.emit("chat", e) then
    return nil
  end
  return { channel = channel, world = cluster.world(), from = player.id, name = player.name, to = to, text = e.text }
end

---Tells a player which worlds did not hear them, but not again until that changes.
---@param player Mobile
local function warn_of_trouble(player)
  local told, trouble = state.get("chat.told_of_trouble"), worlds.trouble()
  if trouble and trouble ~= told[player.id] then
    player:tell(trouble .. " Your words were not heard there.")
  end
  told[player.id] = trouble
end

---Speaks for a player, and returns the text as it was sent, or nil if they are muted or a handler of "chat" refuses.
---@param player Mobile
---@param channel string "global", "party", "whisper" or a pack's own
---@param text string
---@param readers Mobile[]? everyone by default, and for "global" on every world
---@return string?
function chat.send(player, channel, text, readers)
  local to = readers and {}
  for i, reader in ipairs(readers or {}) do
    to[i] = reader.id
  end
  local message = compose(player, channel, text, to)
  if not message then
    return nil
  end
  chat.deliver(message)
  if channel == "global" and not readers then
    cluster.publish("chat.global", message)
    warn_of_trouble(player)
  end
  return message.text
end

---Whispers to a player on any world, and waits to hear from another world that it arrived.
---@param player Mobile
---@param reader Whereabouts
---@param text string
function chat.whisper(player, reader, text)
  local message, name = compose(player, "whisper", text, { reader.id }), reader.name
  local heard, trouble
  if not message then
    return
  elseif reader.world == cluster.world() then
    heard = chat.deliver(message)
  else
    name = ("%s (%s)"):format(name, worlds.name(reader.world))
    local answers
    answers, trouble = worlds.ask("chat.whisper", message, reader.world)
    heard = answers[1] and answers[1].data
  end
  if not presence.online(message.from) then
    return
  elseif heard then
    player:tell(("You whisper to %s: %s"):format(name, message.text), chat.STYLES.whisper.hue)
  else
    player:tell(trouble and trouble .. " Your whisper may not have arrived." or name .. " is no longer there.")
  end
end

---The last to whisper to a player, unless they are known to have left.
---@param player Mobile
---@return Whereabouts?
function chat.last_whisperer(player)
  local who = state.get("chat.whispered_by")[player.id]
  return who and (who.world ~= cluster.world() or presence.online(who.id)) and who or nil
end

return chat
