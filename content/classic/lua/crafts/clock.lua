local daylight = require("lib.daylight")

---@param ctx ItemContext
function on_item_crafts_clock_double_click(ctx)
  local minutes = daylight.minutes()
  ctx:reply(("It is %d:%02d."):format(math.floor(minutes / 60), minutes % 60))
end
