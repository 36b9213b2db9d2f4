local chat = require("lib.chat")
local cooldown = require("lib.cooldown")
local presence = require("lib.presence")

local GLOBAL_PAUSE = settings.get("chat.pause_seconds")

events.define("chat")

command.register {
  name = "chat",
  help = "Says something to everyone online, on every world.",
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

---@param ctx CommandContext
---@return string[]
local function names_known_to(ctx)
  local names = {}
  for _, each in ipairs(session.all()) do
    if not each.player.hidden or ctx.session.role ~= "player" then
      names[#names + 1] = each.player.name
    end
  end
  return names
end

command.register {
  name = "whisper",
  help = "Says something to one player, wherever they are.",
  role = "player",
  args = { { name = "who", choices_from = names_known_to, open = true }, { name = "text", type = "text" } },
  run = function(ctx, name, text)
    local id = ctx.player.id
    local who, why_not = presence.find(name, ctx.session.role ~= "player")
    local player = presence.online(id) -- who may have left during the search
    if why_not then
      ctx:reply(why_not)
    elseif who and player then
      chat.whisper(player, who, text)
    end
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
