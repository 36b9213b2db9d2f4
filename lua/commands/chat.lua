local chat = require("lib.chat")
local cooldown = require("lib.cooldown")

local GLOBAL_PAUSE = 2 -- seconds between one player's lines to everyone

events.define("chat")

command.register {
  name = "chat",
  help = "Says something to everyone online.",
  role = "player",
  args = { { name = "text", type = "text" } },
  run = function(ctx, text)
    if cooldown.remaining(ctx.player, "chat") > 0 then
      ctx:reply("Wait a moment before you chat again.")
    elseif chat.send(ctx.player, "global", text) then
      cooldown.take(ctx.player, "chat", GLOBAL_PAUSE)
    end
  end,
}

command.register {
  name = "whisper",
  help = "Says something to one player, wherever they are.",
  role = "player",
  args = { { name = "who", type = "player" }, { name = "text", type = "text" } },
  run = function(ctx, who, text)
    chat.whisper(ctx.player, who, text)
  end,
}

command.register {
  name = "reply",
  help = "Whispers to the last player who whispered to you.",
  role = "player",
  args = { { name = "text", type = "text" } },
  run = function(ctx, text)
    local who = chat.last_whisperer(ctx.player)
    if not who then
      return ctx:reply("There is nobody online to reply to.")
    end
    chat.whisper(ctx.player, who, text)
  end,
}
