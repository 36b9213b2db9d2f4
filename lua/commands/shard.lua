local cooldown = require("lib.cooldown")
local worlds = require("lib.worlds")

local NOTICE_HUE = 0x35
local MOST_LINES = 50
local WARNINGS = { 1800, 600, 300, 60, 30, 10, 0 } -- seconds before a shutdown

---@param text string
local function announce(text)
  for _, s in ipairs(session.all()) do
    s.player:tell(text, NOTICE_HUE)
  end
end

---@param filter string
---@return { online: integer, matches: integer, lines: string[] }
local function roll_call(filter)
  local all = session.all()
  local roll = { online = #all, matches = 0, lines = {} }
  for _, s in ipairs(all) do
    local p = s.player
    local line = ("%s (@%s, %s, %s) at %d, %d on map %d"):format(
      p.name, s.account.name, s.role, s.client, p.x, p.y, p.map)
    if spelling.fold(line):find(spelling.fold(filter), 1, true) then
      roll.matches = roll.matches + 1
      roll.lines[roll.matches] = roll.matches <= MOST_LINES and line or nil
    end
  end
  return roll
end

worlds.answer("who", roll_call, { id = "shard.who" })

command.register {
  name = "who",
  help = "Lists who is online on every world, with their accounts and places.",
  args = { { name = "filter", type = "text", default = "" } },
  ---@param filter string
  run = function(ctx, filter)
    local answers, trouble = worlds.ask("who", filter)
    table.insert(answers, 1, { world = cluster.world(), data = roll_call(filter) })
    local matches, shown = 0, 0
    for _, answer in ipairs(answers) do
      local roll, where = answer.data, #cluster.worlds() > 1 and " on " .. worlds.name(answer.world) or ""
      ctx:reply(("%d online%s."):format(roll.online, where))
      for i = 1, math.min(#roll.lines, MOST_LINES - shown) do
        ctx:reply(roll.lines[i])
        shown = shown + 1
      end
      matches = matches + roll.matches
    end
    if matches > shown then
      ctx:reply(("And %d more. Add a filter."):format(matches - shown))
    end
    if trouble then
      ctx:reply(trouble)
    end
  end,
}

-- The HTTP API's broadcasts come by this topic too.
worlds.listen("broadcast", announce, { id = "shard.broadcast" })

command.register {
  name = "broadcast",
  help = "Sends a line to everyone who is online, on every world.",
  args = { { name = "text", type = "text" } },
  run = function(ctx, text)
    announce("[Staff] " .. text)
    cluster.publish("broadcast", "[Staff] " .. text)
    if not ctx.session.player then
      local elsewhere = #cluster.worlds() > 1 and " here, and to the other worlds" or ""
      ctx:reply(("Sent to %d online%s."):format(#session.all(), elsewhere))
    end
    local trouble = worlds.trouble()
    if trouble then
      ctx:refuse(trouble)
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
      if not plan.pending then
        return ctx:refuse("No shutdown is planned.")
      end
      ctx:reply("Cancelled.")
      announce("The shutdown is cancelled.")
      plan.pending = nil
    elseif seconds and seconds <= 86400 then
      ctx:reply(seconds == 0 and "Shutting down." or "The countdown has begun. To end it: .shutdown cancel")
      plan.pending = true
      count_down(seconds)
    else
      ctx:refuse("Give whole seconds up to 86400, or cancel.")
    end
  end,
}
