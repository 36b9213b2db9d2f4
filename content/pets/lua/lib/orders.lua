-- The orders that a player can give, by speech or from a menu.

local combat = require("lib.combat")
local followers = require("pets:lib.followers")
local loyalty = require("pets:lib.loyalty")
local ownership = require("pets:lib.ownership")
local pets = require("pets:lib.pets")

local RANGE = pack.setting("order_range")

---@class PetOrder
---@field words string[] what follows "all" or a follower's name
---@field run fun(player: Mobile, creature: Mobile, picked: Target) for each follower that obeys
---@field label string? its entry in a follower's menu
---@field cursor TargetOptions? asks for a target first, once for all who are ordered
---@field refusal (fun(player: Mobile, picked: Target): string?)? why that target will not do
---@field fights boolean? a ghost cannot do it
---@field single boolean? it is for one follower, who cannot refuse; run may then wait
---@field all_ids integer[]? the ids in a UO client's speech.mul of this order to all
---@field named_ids integer[]? and of this order after a name

local orders = {
  ---In the order of the menu.
  ---@type PetOrder[]
  list = {},
}

---Adds an order, at a file's top level. Of two with the same words, the later is meant.
---@param order PetOrder
function orders.add(order)
  assert(type(order.words) == "table" and type(order.run) == "function",
    "an order needs a list of words and a run function")
  orders.list[#orders.list + 1] = order
end

---Whether a creature can hear a player's orders and is theirs to give them to.
---@param creature Mobile
---@param player Mobile
---@return boolean
function orders.heeds(creature, player)
  return followers.serves(creature, player) and creature:param("obeys") ~= false
    and not player.dead and player:distance(creature) <= RANGE
end

---Gives an order to some followers. It waits if the order needs a target.
---@param player Mobile
---@param creatures Mobile[]
---@param order PetOrder
function orders.give(player, creatures, order)
  local picked = order.cursor and player:target(order.cursor)
  if order.cursor and not picked then
    return
  end
  ---@cast picked Target
  local why = order.refusal and order.refusal(player, picked)
  if why then
    return player:tell(why)
  end
  for _, creature in ipairs(creatures) do
    if orders.heeds(creature, player) and not (order.fights and creature.dead)
      and (order.single or loyalty.obeys(creature, player)) then
      pets.cry(creature)
      order.run(player, creature, picked)
    end
  end
end

---@param kind "follow"|"stay"|"guard"
---@return fun(player: Mobile, creature: Mobile)
local function plain(kind)
  return function(_, creature)
    ai.calm(creature)
    ai.order(creature, { kind = kind })
  end
end

---@param picked Target
---@return string?
local function needs_mobile(_, picked)
  return not picked.mobile and "Pick a person or a creature." or nil
end

orders.add {
  words = { "follow me" }, label = "Follow", all_ids = { 0x16C }, named_ids = { 0x163 }, run = plain("follow"),
}
orders.add {
  words = { "guard", "guard me" }, label = "Guard", all_ids = { 0x166, 0x16B }, named_ids = { 0x15C }, fights = true,
  run = plain("guard"),
}
orders.add {
  words = { "kill", "attack" }, label = "Kill", all_ids = { 0x168, 0x169 }, named_ids = { 0x15D, 0x15E }, fights = true,
  cursor = { prompt = "Attack whom?", intent = "harmful" },
  refusal = function(player, picked)
    local foe = picked.mobile
    if not foe or foe == player or not combat.can_harm(player, foe) then
      return "That cannot be attacked."
    end
    return not player:sees(foe) and "You cannot see that." or nil
  end,
  run = function(_, creature, picked)
    if picked.mobile ~= creature then
      ai.set_target(creature, picked.mobile)
    end
  end,
}
orders.add { words = { "stop" }, label = "Stop", all_ids = { 0x167 }, named_ids = { 0x161 }, run = plain("stay") }
orders.add { words = { "stay" }, label = "Stay", all_ids = { 0x170 }, named_ids = { 0x16F }, run = plain("stay") }
orders.add {
  words = { "come" }, label = "Come", all_ids = { 0x164 }, named_ids = { 0x155 },
  run = function(player, creature) ai.order(creature, { kind = "stay", place = player.place }) end,
}
orders.add {
  words = { "go" }, label = "Go", cursor = { prompt = "Go where?", ground = true },
  refusal = function(_, picked) return not terrain.standing(picked) and "Nothing can stand there." or nil end,
  run = function(_, creature, picked) ai.order(creature, { kind = "stay", place = terrain.standing(picked) }) end,
}
orders.add {
  words = { "follow" }, all_ids = { 0x165 }, named_ids = { 0x15A },
  cursor = { prompt = "Follow whom?" }, refusal = needs_mobile,
  run = function(_, creature, picked)
    if picked.mobile ~= creature then
      ai.order(creature, { kind = "follow", target = picked.mobile })
    end
  end,
}
orders.add {
  words = { "transfer" }, label = "Transfer", named_ids = { 0x16E }, single = true,
  cursor = { prompt = "Give it to whom?" }, refusal = needs_mobile,
  run = function(player, creature, picked) ownership.transfer(player, creature, picked.mobile --[[@as Mobile]]) end,
}
orders.add {
  words = { "release" }, label = "Release", named_ids = { 0x16D }, single = true,
  run = function(player, creature) ownership.release(player, creature) end,
}

return orders
