local daylight = require("lib.daylight")
local sky = require("lib.sky")

command.register {
  name = "weather",
  help = "Shows the weather here, or sets it for a while.",
  cheat = true,
  args = {
    { name = "kind", optional = true, choices = { "clear", "rain", "snow", "storm" } },
    { name = "intensity", type = "integer", default = 60, min = 1, max = 100 },
  },
  run = function(ctx, kind, intensity)
    if kind then
      sky.force(ctx.player, kind, intensity)
    end
    local now = ambience.get(ctx.player)
    local strength = now.weather == "clear" and "" or (" at %d%%"):format(now.intensity)
    ctx:reply(("The weather here is %s%s."):format(now.weather, strength))
  end,
}

local named_hours = { dawn = 5, noon = 12, dusk = 21, midnight = 0 }

---@param text string
---@return number?
local function parse_hour(text)
  local hour, minute = text:match("^(%d%d?):([0-5]%d)$")
  hour = tonumber(hour or text:match("^%d%d?$") or "")
  return named_hours[text] or hour and hour < 24 and hour + (tonumber(minute or "0") / 60) or nil
end

command.register {
  name = "time",
  help = "Shows the time of day, or sets it.",
  cheat = true,
  args = { { name = "time", optional = true, open = true, choices = { "dawn", "noon", "dusk", "midnight" } } },
  run = function(ctx, text)
    if text then
      local hour = parse_hour(text)
      if not hour then
        return ctx:refuse("Give a time such as 7, 21:30, dawn, noon, dusk or midnight.")
      end
      daylight.set(hour)
      sky.show_all()
    end
    local minutes = daylight.minutes()
    ctx:reply(("It is %02d:%02d."):format(math.floor(minutes / 60), minutes % 60))
  end,
}
