local cooldown = require("lib.cooldown")

local NOTICE_HUE = 0x35
local MOST_LINES = 50
local WARNINGS = { 1800, 600, 300, 60, 30, 10, 0 } -- seconds before a shutdown

---@param text string
local function announce(text)
  for _, s in ipairs(session.all()) do
    s.player:tell(text, NOTICE_HUE)
  end
end

command.register {
  name = "who",
  help = "Lists who is online, with their accounts and places.",
  args = { { name = "filter", type = "text", default = "" } },
  ---@param filter string
  run = function(ctx, filter)
    local all, matches = session.all(), 0
    ctx:reply(("%d online."):format(#all))
    for _, s in ipairs(all) do
      local p = s.player
      local line = ("%s (@%s, %s, %s) at %d, %d on map %d"):format(
        p.name, s.account.name, s.role, s.client, p.x, p.y, p.map)
      if line:lower():find(filter:lower(), 1, true) then
        matches = matches + 1
        if matches <= MOST_LINES then
          ctx:reply(line)
        end
      end
    end
    if matches > MOST_LINES then
      ctx:reply(("And %d more. Add a filter."):format(matches - MOST_LINES))
    end
  end,
}

command.register {
  name = "broadcast",
  help = "Sends a line to everyone who is online.",
  args = { { name = "text", type = "text" } },
  run = function(ctx, text)
    announce("[Staff] " .. text)
    if not ctx.session.player then
      ctx:reply(("Sent to %d online."):format(#session.all()))
    end
  end,
}

---@param left integer
local function count_down(left)
  if left == 0 then
    state.get("shutdown").pending = nil
    return shard.stop()
  end
  announce(("The shard shuts down in %s."):format(cooldown.describe(left)))
  for _, mark in ipairs(WARNINGS) do
    if mark < left then
      timer.start { handler = "shutdown", key = "countdown", after = left - mark, args = { mark } }
      return
    end
  end
end

-- A named timer outlasts a reload, but a restart too, which state does not.
timer.define("shutdown", function(left)
  if state.get("shutdown").pending then
    count_down(left)
  end
end)

command.register {
  name = "shutdown",
  help = "Saves and stops the shard, now or after a countdown; cancel ends the countdown.",
  role = "admin",
  args = { { name = "seconds", default = "0", choices = { "cancel" }, open = true } },
  ---@param word string
  run = function(ctx, word)
    local plan, seconds = state.get("shutdown"), tonumber(word:match("^%d+$") or "")
    if word == "cancel" then
      ctx:reply(plan.pending and "Cancelled." or "No shutdown is planned.")
      if plan.pending then
        announce("The shutdown is cancelled.")
      end
      plan.pending = nil
    elseif seconds and seconds <= 86400 then
      ctx:reply(seconds == 0 and "Shutting down." or "The countdown has begun. To end it: .shutdown cancel")
      plan.pending = true
      count_down(seconds)
    else
      ctx:reply("Give whole seconds up to 86400, or cancel.")
    end
  end,
}
