-- Secure trade between players. An offer lies in a box that its owner wears, so every save has it with its owner.

local locks = require("lib.locks")
local trading = require("lib.trade")

local BOX = "trade_box"
local SETTLE_SECONDS = 1 -- so that nobody accepts a change that was slipped in just before their click
local WATCH_SECONDS = 0.5

---"trade": both have accepted, and the offers are about to be swapped. Returning false refuses. What a handler
---does is undone if the trade then fails.
---@class TradeEvent
---@field player Mobile
---@field partner Mobile
---@field reason string writable: what both are told of a refusal
events.define("trade")

---By player id. Both partners have an entry.
---@type table<integer, { partner: Mobile, changed_at: number }>
local open = state.get("trade.open")

---@param player Mobile
---@return Item[]
local function offer_of(player)
  local box = player:wearing("trade")
  return box and box.contents or {}
end

---Even into a backpack that is full: it is better overfilled than spilt.
---@param from Mobile
---@param to Mobile
local function empty_box(from, to)
  for _, thing in ipairs(offer_of(from)) do
    thing:move_to(to.backpack)
    thing:restack()
  end
  local box = from:wearing("trade")
  if box then
    box:delete()
  end
end

---Ends a player's trade, if there is one, and returns both offers to their owners.
---@param player Mobile
---@param message string?
local function close(player, message)
  local trade = open[player.id]
  for _, each in ipairs { player, trade and trade.partner } do
    open[each.id] = nil
    if not each.deleted then
      each:close_trade()
      if panel.state(each, "trade_gold") then
        each:panel("trade_gold", nil)
      end
      empty_box(each, each)
      if trade and message then
        each:tell(message)
      end
    end
  end
end

---Cancels a trade that cannot go on, and returns whether it can.
---@param player Mobile
---@return boolean
local function check(player)
  local trade = open[player.id]
  if trade and player.trade_partner == trade.partner and trading.allowed(player, trade.partner) then
    return true
  end
  close(player, "The trade is cancelled.")
  return false
end

---@param a Mobile
---@param b Mobile
local function begin(a, b)
  for _, side in ipairs { { a, b }, { b, a } } do
    local player, partner = side[1], side[2]
    open[player.id] = { partner = partner, changed_at = timer.now() }
    player:wear(BOX)
    player:tell("You are trading with " .. partner.name .. ".")
  end
  a:open_trade(b)
end

---@param player Mobile
local function clear_marks(player)
  player.trade_accepted, player.trade_partner.trade_accepted = false, false
end

---@param a Mobile
---@param b Mobile
local function swap(a, b)
  local b_fits, agreed
  local e = { player = a, partner = b, reason = "That trade cannot be made." } ---@type TradeEvent
  local done = a.backpack:if_fits(function()
    b_fits = b.backpack:if_fits(function()
      agreed = events.emit("trade", e)
      empty_box(a, b)
      empty_box(b, a)
      return agreed
    end)
    return b_fits
  end)
  if done then
    return close(a, "The trade is done.")
  end
  clear_marks(a)
  if not agreed then
    a:tell(e.reason)
    return b:tell(e.reason)
  end
  local full, other = b_fits and a or b, b_fits and b or a
  full:tell("Your backpack has no room for that offer.")
  other:tell(full.name .. " has no room for your offer.")
end

---@param e ItemOfferEvent
events.on("item_offer", function(e)
  local player, other = e.player, e.target
  if not other.is_player or e.item.holder ~= player or not item.template(BOX) then
    return
  elseif not trading.allowed(player, other) then
    player:tell("You cannot trade with them now.")
    return
  elseif player.trade_partner ~= other then
    if player.trade_partner then
      player:tell("Finish your other trade first.")
      return
    elseif other.trade_partner then
      player:tell(other.name .. " is busy with another trade.")
      return
    elseif player.backpack.overfull or other.backpack.overfull then -- or each cancelled trade could add a boxful
      player:tell(player.backpack.overfull and "Your backpack is overfull." or other.name .. "'s backpack is overfull.")
      return
    end
    close(player)
    close(other)
    begin(player, other)
  end
  local box = player:wearing("trade") --[[@as Item]]
  if box:has_room_for { e.item } then
    e.item:move_to(box)
  else
    player:tell("Your offer has no room for that.")
  end
end, { id = "trade.offer" })

---@param e TradeChangedEvent
events.on("trade_changed", function(e)
  if check(e.player) then
    clear_marks(e.player)
    open[e.player.id].changed_at = timer.now()
  end
end, { id = "trade.changed" })

---@param e TradeAcceptEvent
events.on("trade_accept", function(e)
  local player = e.player
  if not check(player) then
    return
  end
  local partner = open[player.id].partner
  if e.accepted and timer.now() < open[partner.id].changed_at + SETTLE_SECONDS then
    player:tell("The offer has just changed. Look at it, then accept.")
    return
  end
  player.trade_accepted = e.accepted
  if e.accepted and partner.trade_accepted then
    swap(player, partner)
  end
end, { id = "trade.accept" })

---@param e TradeInspectEvent
events.on("trade_inspect", function(e)
  if locks.is_locked(e.item) then
    e.player:tell("That is locked.")
    return false
  end
end, { id = "trade.inspect" })

-- Whatever else lets a player into another's things, such as stealing, must not let them into an offer.
---@param e ItemAccessEvent
events.on("item_access", function(e)
  local holder = e.refusal ~= "" and e.item.holder
  if holder and holder ~= e.player and e.outermost == holder:wearing("trade") then
    e.allowed = false
  end
end, { id = "trade.refuse_access", priority = -1000 })

---@param e ItemUseEvent
events.on("item_use", function(e)
  local box, outer = e.player:wearing("trade"), e.item
  while box and outer.container do
    outer = outer.container --[[@as Item]]
  end
  if outer == box and not e.item.template.container then
    e.player:tell("You cannot use that while it is on offer.")
    return false
  end
end, { id = "trade.refuse_use", priority = 90 })

---@param e TradeCancelEvent|DisconnectEvent|LogoutEvent|LoginEvent
local function cancel(e)
  close(e.player, "The trade is cancelled.")
end
events.on("trade_cancel", cancel, { id = "trade.cancel" })
events.on("disconnect", cancel, { id = "trade.disconnect" })
events.on("logout", cancel, { id = "trade.logout" })
events.on("login", cancel, { id = "trade.login", priority = 100 }) -- after a crash, the box is still worn

-- Late, in case another handler saves the player. The offer then shares the fate of the backpack.
---@param e DeathEvent
events.on("death", function(e)
  if open[e.mobile.id] then
    close(e.mobile, "The trade is cancelled.")
  end
end, { id = "trade.death", priority = -100 })

timer.every(WATCH_SECONDS, function()
  local partners = {}
  for _, trade in pairs(open) do
    partners[#partners + 1] = trade.partner
  end
  for _, player in ipairs(partners) do
    check(player)
  end
end)
