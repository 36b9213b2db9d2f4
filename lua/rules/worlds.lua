-- This world's side of what the other worlds say and ask.
local chat = require("lib.chat")
local cooldown = require("lib.cooldown")
local mute = require("lib.mute")
local presence = require("lib.presence")
local worlds = require("lib.worlds")

worlds.listen("worlds.answer", function(...) worlds.take_answer(...) end, { id = "worlds.answer" })

worlds.answer("presence.find", function(question)
  return presence.here(question.name, question.as_staff)
end, { id = "presence.find" })

worlds.listen("chat.global", function(message) chat.deliver(message) end, { id = "chat.global" })
worlds.answer("chat.whisper", function(message) return chat.deliver(message) end, { id = "chat.whisper" })

-- A world that was down, or had never seen the account, missed its mute. So each login asks the others.
worlds.listen("mute.changed", function(...) mute.learn(...) end, { id = "mute.changed" })
worlds.listen("mute.recall", function(...) mute.recall(...) end, { id = "mute.recall" })
events.on("login", function(e)
  if #cluster.worlds() > 1 then
    cluster.publish("mute.recall", e.session.account.name)
  end
end, { id = "mute.login" })

---@param things Item[]
---@param seconds number
local function shift_cooldowns(things, seconds)
  for _, thing in ipairs(things) do
    cooldown.shift(thing, seconds)
    shift_cooldowns(thing.contents, seconds)
  end
end

---Each world has its own clock, and an old one may be months ahead of a new one.
---@param e ArrivalEvent
events.on("arrival", function(e)
  cooldown.shift(e.player, e.clock_shift)
  shift_cooldowns(e.player.equipment, e.clock_shift)
end, { id = "cooldown.arrival" })
