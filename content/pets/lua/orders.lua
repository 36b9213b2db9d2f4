-- Hears orders such as "all follow me" and "Bess stay", and offers them in a follower's menu.

local orders = require("pets:lib.orders")

---@param words string
---@return PetOrder?
local function by_words(words)
  for i = #orders.list, 1, -1 do
    for _, phrase in ipairs(orders.list[i].words) do
      if spelling.words(phrase) == words then
        return orders.list[i]
      end
    end
  end
end

---A UO client recognises orders in its own language.
---@param sent integer[]
---@param field "all_ids"|"named_ids"
---@return PetOrder?
local function by_id(sent, field)
  for _, order in ipairs(#sent > 0 and orders.list or {}) do
    for _, id in ipairs(order[field] or {}) do
      for _, other in ipairs(sent) do
        if id == other then
          return order
        end
      end
    end
  end
end

---What is said after a name, or nil if the words do not start with it.
---@param said string
---@param name string
---@return string?
local function after(said, name)
  return said:sub(1, #name + 1) == name .. " " and said:sub(#name + 2) or nil
end

---@param said string
---@param sent integer[]
---@param creature Mobile
---@return PetOrder?
local function addressed_to(said, sent, creature)
  local name = spelling.words(creature.name)
  local rest = after(said, name) or after(said, (name:gsub("^an? ", "")))
  return rest and (by_words(rest) or by_id(sent, "named_ids"))
end

---@param e SpeechEvent
events.on("speech", function(e)
  local player, hearers = e.player, {}
  for _, creature in ipairs(e.kind ~= "emote" and ai.followers(player) or {}) do
    hearers[#hearers + 1] = orders.heeds(creature, player) and player:distance(creature) <= e.range and creature or nil
  end
  if #hearers == 0 then
    return
  end
  local said, sent = spelling.words(e.text), e.keywords
  local order = by_words(after(said, "all") or "") or by_id(sent, "all_ids")
  if order and order.single then
    return player:tell("That order is for one follower. Say its name first.")
  elseif not order then
    local named = {}
    table.sort(hearers, function(a, b) return player:distance(a) < player:distance(b) end)
    for _, creature in ipairs(hearers) do
      local own = addressed_to(said, sent, creature)
      if own and (not order or own == order and not own.single) then
        order, named[#named + 1] = own, creature
      end
    end
    hearers = named
  end
  if order then
    orders.give(player, hearers, order)
  end
end, { id = "pets.orders", priority = -100 })

---@param e ContextMenuEvent
events.on("context_menu", function(e)
  local creature = e.entity --[[@as Mobile]]
  for _, order in ipairs(not creature.is_item and orders.heeds(creature, e.player) and orders.list or {}) do
    if order.label and not (order.fights and creature.dead) then
      e:add(order.label, function(player) orders.give(player, { creature }, order) end)
    end
  end
end, { id = "pets.order_menu" })
