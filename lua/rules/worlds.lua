-- This world's side of what the other worlds say and ask.
local chat = require("lib.chat")
local cooldown = require("lib.cooldown")
local mute = require("lib.mute")
local presence = require("lib.presence")
local worlds = require("lib.worlds")

worlds.listen("worlds.answer", worlds.take_answer)

worlds.answer("presence.find", function(question)
  return presence.here(question.name, question.as_staff)
end)

worlds.listen("chat.global", chat.deliver)
worlds.answer("chat.whisper", chat.deliver)

-- A world that was down, or had never seen the account, missed its mute. So each login asks the others.
worlds.listen("mute.changed", mute.learn)
worlds.listen("mute.recall", mute.recall)
events.on("login", function(e)
  if #cluster.worlds() > 1 then
    cluster.publish("mute.recall", e.session.account.name)
  end
end)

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
end)
