-- This world's side of what the other worlds say and ask.
local chat = require("lib.chat")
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
