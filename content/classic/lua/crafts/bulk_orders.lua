-- Smiths and tailors hand out bulk orders, and pay for those that have been filled.

local cooldown = require("lib.cooldown")
local formulas = require("lib.crafts.formulas")
local locks = require("lib.locks")
local npc = require("lib.npc")
local orders = require("lib.crafts.orders")
local recipes = require("lib.crafting.recipes")
local room = require("lib.vendor.room")
local skills = require("lib.skills")
local sources = require("lib.economy.sources")
local tools = require("lib.tools")

data.declare_params("mobile", { bulk_orders = "string: the id of the craft that it has bulk orders for" })

---Lists all that is in a container, at any depth, and is not locked away.
---@param box Item
---@param found Item[]
---@return Item[]
local function loose(box, found)
  for _, thing in ipairs(locks.is_locked(box) and {} or box.contents) do
    found[#found + 1] = thing
    loose(thing, found)
  end
  return found
end

---@param player Mobile
---@param deed Item
local function pay(player, deed)
  local gold, prize = orders.reward(deed:param("bulk_order"))
  room.attempt(player, function()
    if not deed:delete() or gold > 0 and not player:give("gold", gold) or prize and not player:give(prize) then
      return false
    end
    local also = prize and " and " .. item.template(prize).name or ""
    player:tell(("For the order you are given %d gold%s."):format(gold, also))
  end)
end

-- The order is given without asking, so that nobody can turn orders down until a rich one comes.
---@param player Mobile
---@param craft Craft
local function hand_out(player, craft)
  local name = "bulk order " .. craft.id
  local left = cooldown.remaining(player, name)
  if left > 0 then
    return player:tell(("There will be another order for you in %s."):format(cooldown.describe(left)))
  end
  local order = orders.draw(player, craft)
  if not order then
    return player:tell(("Come back when you know more of %s."):format(craft.name:lower()))
  end
  room.attempt(player, function()
    player:give("bulk_order_deed"):set_param("bulk_order", order)
    cooldown.take(player, name, formulas.order_wait(skills.get(player, craft.skill)), "real")
    player:tell("You are given a bulk order deed. " .. table.concat(orders.describe(order), "; "))
  end)
end

npc.job {
  id = "classic.bulk_orders", param = "bulk_orders", label = "Bulk order", keywords = { "bulk order" },
  run = function(player, who, id)
    local craft = recipes.crafts[id]
    if not craft or not craft.skill then
      error(("%s has bulk orders for %q, which is not a craft with a skill"):format(who.template.id, id), 0)
    end
    for _, thing in ipairs(loose(player.backpack, {})) do
      local order = thing:param("bulk_order")
      if order and order.craft == id and orders.is_filled(order) then
        return pay(player, thing)
      end
    end
    hand_out(player, craft)
  end,
}

---@param ctx ItemContext
local function fill(ctx)
  local picked = tools.aim_at_item(ctx, "Pick a thing that you have made, or a bag of them.")
  if not picked or picked ~= ctx.player.backpack and not tools.ready(ctx.player, picked) then
    return
  end
  local order, added = ctx.item:param("bulk_order"), 0
  for _, thing in ipairs(loose(picked, { picked })) do
    added = added + (orders.add(order, thing) and 1 or 0)
  end
  ctx.item:set_param("bulk_order", order)
  ctx.item:refresh_tooltip()
  ctx:reply(added == 0 and "The order takes only what it lists, and only handmade."
    or orders.is_filled(order) and "The order is filled. Ask for a bulk order again to be paid."
    or ("You add %d to the order."):format(added))
end

---@param ctx ItemContext
function on_item_crafts_bulk_order_double_click(ctx)
  local order = ctx.item:param("bulk_order")
  if not order then
    return ctx:refuse("The deed is blank.")
  elseif not tools.ready(ctx.player, ctx.item) then
    return ctx:refuse()
  end
  local rows, buttons = orders.describe(order), orders.is_filled(order) and { "Close" } or { "Add to it", "Close" }
  local gold, prize = orders.reward(order)
  rows[#rows + 1] = ("It pays %d gold%s."):format(gold, prize and " and " .. item.template(prize).name or "")
  local answer = ctx.player:ask { id = "bulk order", title = "A bulk order", rows = rows, buttons = buttons }
  if answer and answer.button == "Add to it" then
    fill(ctx)
  end
end

---@param e TooltipEvent
events.on("tooltip", function(e)
  local order = e.entity.is_item and e.entity:param("bulk_order")
  for _, line in ipairs(order and orders.describe(order) or {}) do
    e:add(line)
  end
end, { id = "classic.bulk_order_tooltip" })

-- So that moongate check finds an order that pays more than its materials cost in a shop.
local list = sources.list
function sources.list()
  local found = list()
  for _, entry in ipairs(data.list("bulk_material")) do
    found[#found + 1] = {
      gives = "gold", amount = entry.fields.gold * pack.setting("bulk_order_gold"),
      takes = { { template = entry.id, count = 1 } },
      how = "fill a bulk order with " .. entry.id, entry = entry, field = "gold",
    }
  end
  return found
end
