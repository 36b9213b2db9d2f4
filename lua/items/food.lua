local tools = require("lib.tools")

local FULL = settings.get("food.full")
local SECONDS_TO_DIGEST = settings.get("food.seconds_per_point")
local HITS = settings.get("food.hits_per_point")
local STAMINA = settings.get("food.stamina_per_point")
local CHEW = 0x3A

data.declare_params("item", { fills = "number: points of hunger" })

---@param ctx ItemContext
function on_item_items_food_double_click(ctx)
  local eater, food = ctx.player, ctx.item
  if not tools.ready(eater, food) then
    return ctx:refuse()
  end
  local fills = math.floor(food:param("fills") or 1)
  local digesting = math.max(0, (eater.vars.fed_until or 0) - timer.now())
  if digesting >= FULL * SECONDS_TO_DIGEST then
    return ctx:refuse("You are too full to eat.")
  end
  eater.vars.fed_until = timer.now() + digesting + fills * SECONDS_TO_DIGEST
  eater:heal(fills * HITS)
  eater.stamina = eater.stamina + fills * STAMINA
  eater:animate("eat")
  eater:sound(CHEW)
  item.consume(food)
  ctx:reply("You eat, and feel better.")
end

---@param e ArrivalEvent
events.on("arrival", function(e)
  local vars = e.player.vars
  vars.fed_until = vars.fed_until and vars.fed_until + e.clock_shift
end, { id = "food.arrival" })
