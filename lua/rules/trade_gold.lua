-- The gold field of the trade window. A sum moves real coins into the offer, so the trade's own checks cover it.

local GOLD = "gold"
local STACK = 60000

---The coins that lie loose in a box, and their sum.
---@param box Item
---@return integer sum
---@return Item[] stacks
local function coins(box)
  local sum, stacks = 0, {}
  for _, thing in ipairs(box.contents) do
    if thing.template.id == GOLD then
      sum, stacks[#stacks + 1] = sum + thing.amount, thing
    end
  end
  return sum, stacks
end

---@param player Mobile
local function publish(player)
  local box, other = player:wearing("trade"), player.trade_partner and player.trade_partner:wearing("trade")
  if box and other and item.template(GOLD) then
    local own = coins(box)
    player:panel("trade_gold", { box = box, own = own, other = coins(other), balance = own + player:count(GOLD) })
  end
end

---@param e TradeChangedEvent
events.on("trade_changed", function(e)
  if e.player.trade_partner then
    publish(e.player)
    publish(e.player.trade_partner)
  end
end, { id = "trade.gold", priority = -100 })

---@param player Mobile
---@param box Item
---@param amount integer
---@return boolean false if they have too little
local function offer(player, box, amount)
  for _, stack in ipairs(select(2, coins(box))) do
    stack:move_to(player.backpack)
    stack:restack()
  end
  if amount > 0 and not player:take(GOLD, amount) then
    return false
  end
  for left = amount, 1, -STACK do
    item.spawn(GOLD, box, math.min(left, STACK))
  end
  return true
end

panel.action {
  panel = "trade_gold", name = "offer", args = { box = "integer", amount = "integer" },
  run = function(player, args)
    local box = player.trade_partner and player:wearing("trade")
    if not box or box.id ~= args.box or args.amount < 0 or args.amount == coins(box) then
      return
    elseif args.amount > coins(box) + player:count(GOLD) then
      player:tell("You do not have that much gold in your backpack.")
    elseif not box:if_fits(function() return offer(player, box, args.amount) end) then
      player:tell("Your offer has no room for that.")
    end
    publish(player)
  end,
}
